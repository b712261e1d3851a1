import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../games/problem';
import { SEED } from '../../games/testing';
import { decodeText } from './decodeText';
import { defaultColumns, pairsFrom, readTable } from './wordList';

function read(text) {
  const table = readTable(text);
  return pairsFrom(table.rows.slice(table.headingRows), defaultColumns(table)).map(({ faces }) =>
    faces.map((face) => face.text),
  );
}

const PAIRS = [
  ['cheese', 'Käse'],
  ['well, yes', 'na ja'],
  ['the tea', 'le thé'],
];
const CLEAN = 'cheese,Käse\n"well, yes",na ja\nthe tea,le thé\n';
const SEMICOLONS = 'cheese;Käse\r\nwell, yes;na ja\r\nthe tea;le thé\r\n';

test.each([
  ['commas', CLEAN],
  ['semicolons', SEMICOLONS],
  ['tabs', SEMICOLONS.replaceAll(';', '\t')],
  ['bars', SEMICOLONS.replaceAll(';', ' | ')],
  ['dashes', SEMICOLONS.replaceAll(';', ' – ')],
  ['colons', SEMICOLONS.replaceAll(';', ': ')],
  ['bullets', SEMICOLONS.replace(/^(?=\w)/gm, '- ')],
  ['a word processor’s bullets', `Week 12\n${SEMICOLONS.replace(/^(?=\w)/gm, '•\t')}`],
  ['a word processor’s numbers', '1.\tcheese – Käse\n2.\twell, yes – na ja\n3.\tthe tea – le thé'],
  ['a column of row numbers', 'No.;English;German\n1;cheese;Käse\n2;well, yes;na ja\n3;the tea;le thé'],
  ['a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\``],
  [
    'a Markdown table',
    `| English | German |\n|---|:---:|\n${PAIRS.map((pair) => `| ${pair.join(' | ')} |`).join('\n')}`,
  ],
  ['equals signs', SEMICOLONS.replaceAll(';', ' = ')],
  ['a title with a comma, above a gap', `Class 4b,Week 3\n\nEnglish,German\n${CLEAN}`],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a header', `ENGLISH,Deutsch\n${CLEAN}`],
  ['a title and a header', `Week 12, words;\n;\nWord;Translation\n${SEMICOLONS}`],
  ['a bare title', `Week 12\n${SEMICOLONS}`],
  ['a separator line', `sep=;\n${SEMICOLONS}`],
  ['empty rows', `\n\n${CLEAN.replaceAll('\n', '\n,\n \n')}`],
  ['empty columns', SEMICOLONS.replace(/^(.+)$/gm, ';$1;;')],
  ['stray spaces', ' cheese ,\u00a0Käse\n "well, yes" , "na  ja"\nthe tea, le thé '],
  ['decomposed accents', CLEAN.normalize('NFD')],
])('%s', (_, text) => expect(read(text)).toEqual(PAIRS));

test.each([
  ['UTF-8', Buffer.from(SEMICOLONS)],
  ['UTF-8 with its mark', Buffer.from(`\ufeff${SEMICOLONS}`)],
  ['Windows-1252', Buffer.from(SEMICOLONS, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${SEMICOLONS}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(SEMICOLONS, 'utf16le')],
])('a file in %s', (_, bytes) => expect(read(decodeText(bytes))).toEqual(PAIRS));

test('short files keep their letters', () => {
  expect(decodeText(Buffer.from('6f6575662c9c756620800a', 'hex'))).toBe('oeuf,œuf €\n');
  for (const text of ['cat,кот', '猫,ねこ', 'the cat,le thé de la']) expect(decodeText(Buffer.from(text))).toBe(text);
});

test('a file that is not text says how to save it', () => {
  expect(() => decodeText(Buffer.from('504b0304140000000800', 'hex'))).toThrow('wordsEncoding');
});

test.each([
  'cat\ndog\nwell, yes',
  'Words\ncat\ndog\nwell, yes',
  'Week 12\n\ncat\ndog\nwell, yes',
  'Week 12\nWord\ncat\ndog\nwell, yes',
])('one column pairs each word with itself: %j', (text) =>
  expect(read(text)).toEqual([
    ['cat', 'cat'],
    ['dog', 'dog'],
    ['well, yes', 'well, yes'],
  ]),
);

test('of more columns, any can be picked', () => {
  const { rows, width } = readTable('1,cat,Katze,It purrs');
  expect(width).toBe(4);
  expect(pairsFrom(rows, { first: 2, second: 1, fact: 3 })).toEqual([
    { faces: [{ text: 'Katze' }, { text: 'cat' }], fact: 'It purrs' },
  ]);
});

test.each([
  ['a,b\n"c,d\ne,f', 'wordsQuote {"line":2}'],
  [`a,b\n\nc,${'d'.repeat(121)}`, 'wordsTooLong {"line":3'],
  ['a,b\n'.repeat(501), 'tooManyPairs'],
  [`${'a,'.repeat(60)}\n`.repeat(2), 'wordsColumns'],
  ['a'.repeat(3e6), 'fileTooLarge'],
])('bad list %#: the cause is named', (text, cause) => expect(() => read(text)).toThrow(cause));

test('any bytes give pairs or a named problem', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'\n\t",; a').map((text) => [...Buffer.from(text)]),
    fc.array(fc.nat(255), { maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      try {
        return read(decodeText(Uint8Array.from(pieces.flat()))).every((pair) => pair.length === 2);
      } catch (error) {
        return error instanceof Problem;
      }
    }),
    { seed: SEED, numRuns: 500 },
  );
});

test.each([
  [
    'Week 3, decimals\n1/2\t0,5\n1/4\t0,25',
    [
      ['1/2', '0,5'],
      ['1/4', '0,25'],
    ],
  ],
  ['"x, ""y""",z', [['x, "y"', 'z']]],
  [
    '"a; b",c\n"d; e",f',
    [
      ['a; b', 'c'],
      ['d; e', 'f'],
    ],
  ],
  ['apple,\npear,\nplum,hard\nfig,', ['apple', 'pear', 'plum', 'fig'].map((word) => [word, word])],
])('%j keeps its words', (text, pairs) => expect(read(text)).toEqual(pairs));

test('a typed list loses its numbering, and dates keep theirs', () => {
  expect(read('1. dog - Hund\n2. cat - Katze').flat()).toEqual(['dog', 'Hund', 'cat', 'Katze']);
  expect(read('1. Mai;May Day\n3. Oktober;Unity Day').flat()).toEqual(['1. Mai', 'May Day', '3. Oktober', 'Unity Day']);
});

test('one line of many words is a list of words', () => {
  expect(read('a, b, c, d, e')).toEqual([...'abcde'].map((word) => [word, word]));
});

test('numbers and signs that are cards stay', () => {
  expect(read('1,one\n2,two').flat()).toEqual(['1', 'one', '2', 'two']);
  expect(read('+\tplus\n-\tminus\n*\ttimes\n=\tequals').flat()).toEqual([
    '+',
    'plus',
    '-',
    'minus',
    '*',
    'times',
    '=',
    'equals',
  ]);
  expect(readTable('1.\tfirst\n2.\tsecond', 'tab').rows[0].cells).toEqual(['1.', 'first']);
});
