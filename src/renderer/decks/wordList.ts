import Papa from 'papaparse';
import { LIMITS, MEGABYTE } from '../../bridge/limits';
import { range } from '../../games/lists';
import type { Pair } from '../../games/memory/deck';
import { Problem } from '../../games/problem';
import { isHeaderCell } from './headerWords';

/** In order of trust: words hold commas far more often than tabs. */
export const SEPARATORS = { tab: '\t', semicolon: ';', comma: ',', bar: '|', none: '\x1f' };
export type Separator = keyof typeof SEPARATORS;

export interface Row {
  /** From 1, as a spreadsheet numbers it. */
  line: number;
  cells: string[];
}

export interface WordTable {
  separator: Separator;
  rows: Row[];
  width: number;
  /** How many rows at the top look like a title or a header. */
  headingRows: number;
}

export interface Columns {
  first: number;
  second: number;
  fact: number | null;
}

const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

function split(text: string, separator: Separator): { rows: Row[]; brokenLine?: number } {
  const delimiter = SEPARATORS[separator];
  // A space after the separator would hide the quote that opens a cell.
  const source = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  const rows = data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }))
    .filter((row) => filled(row) > 0);
  const broken = errors.find(({ type }) => type === 'Quotes');
  return { rows, brokenLine: broken && (broken.row ?? 0) + 1 };
}

/** The separator that splits the most rows, if that is at least half of them. */
function guessSeparator(text: string): Separator {
  const shares = (['tab', 'semicolon', 'comma', 'bar'] as const).map((separator) => {
    const { rows } = split(text, separator);
    return { separator, share: rows.filter(({ cells }) => cells.length > 1).length / Math.max(1, rows.length) };
  });
  const best = shares.reduce((a, b) => (b.share > a.share ? b : a));
  return best.share >= 0.5 ? best.separator : 'none';
}

function countHeadingRows(rows: Row[], width: number): number {
  const isHeader = (row: Row | undefined) =>
    row !== undefined && row.cells.filter(isHeaderCell).length >= Math.min(2, width);
  const bodyStart = rows.findIndex((row) => filled(row) > 1);
  // In a single column, a title gives itself away only by the gap or the header below it.
  const [first, second, third] = rows;
  const standsApart = first && second && second.line > first.line + 1 && third?.line === second.line + 1;
  const titles = bodyStart >= 0 ? bodyStart : Number(Boolean(standsApart) || (isHeader(second) && !isHeader(first)));
  const header = rows.slice(0, titles + 3).findIndex((row, index) => index >= titles && isHeader(row));
  const isBelowTitles =
    header === titles ||
    (header > titles && width > 1 && rows.slice(titles, header).every((row) => filled(row) < width));
  return isBelowTitles ? header + 1 : titles;
}

export function readTable(input: string, chosen?: Separator): WordTable {
  if (input.length > LIMITS.wordListBytes) throw new Problem('fileTooLarge', { max: LIMITS.wordListBytes / MEGABYTE });
  const text = input.replace(/\r\n?/g, '\n').replace(/^\ufeff?(?:"?sep=."?(?=\n))?/i, '');
  const separator = chosen ?? guessSeparator(text);
  const { rows, brokenLine } = split(text, separator);
  if (brokenLine) throw new Problem('wordsQuote', { line: brokenLine });

  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  if (used.size > LIMITS.wordListColumns) throw new Problem('wordsColumns', { max: LIMITS.wordListColumns });
  const columns = [...used].sort((a, b) => a - b);
  const narrowed = rows.map(({ line, cells }) => ({ line, cells: columns.map((column) => cells[column] ?? '') }));
  const headingRows = countHeadingRows(narrowed, columns.length);

  // A title can stand in a column of its own.
  const kept = range(columns.length).filter((column) => narrowed.slice(headingRows).some(({ cells }) => cells[column]));
  const table = narrowed.map((row, index) => ({
    line: row.line,
    cells:
      index < headingRows && filled(row) === 1
        ? row.cells.filter(Boolean)
        : kept.map((column) => row.cells[column] ?? ''),
  }));
  return { separator, rows: table, width: kept.length, headingRows };
}

export const defaultColumns = ({ width }: WordTable): Columns => ({ first: 0, second: width > 1 ? 1 : 0, fact: null });

export function pairsFrom(rows: Row[], { first, second, fact }: Columns): Pair[] {
  if (rows.length > LIMITS.pairs) throw new Problem('tooManyPairs', { max: LIMITS.pairs });
  return rows.map(({ line, cells }) => {
    const cell = (column: number | null, max: number): string => {
      const text = (column === null ? '' : cells[column]) ?? '';
      if (text.length > max) throw new Problem('wordsTooLong', { line, max });
      return text;
    };
    return {
      faces: [{ text: cell(first, LIMITS.faceText) }, { text: cell(second, LIMITS.faceText) }],
      fact: cell(fact, LIMITS.fact),
    };
  });
}
