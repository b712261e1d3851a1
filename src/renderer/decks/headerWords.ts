import { LANGUAGES } from '../../locales/languages';

const COLUMN_WORDS =
  `word words term terms front back side card question answer definition meaning translation vocabulary fact note notes
  example column pair text hint spelling palabra palabras término traducción definición significado pregunta respuesta anverso reverso
  dato nota vocabulario mot mots terme traduction définition réponse recto verso fait vocabulaire wort wörter begriff vokabel vokabeln
  übersetzung bedeutung frage antwort vorderseite rückseite notiz palavra palavras termo tradução definição pergunta resposta frente
  vocabulário`.split(/\s+/);

const TAUGHT_LANGUAGES = 'ar cy da de el en es fi fr ga he hi it ja ko la nl no pl pt ru sv tr uk zh'.split(' ');

const languageNames = TAUGHT_LANGUAGES.flatMap((code) =>
  [...LANGUAGES, code].map((inLanguage) =>
    new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code)?.toLowerCase(),
  ),
);
const HEADER_WORDS = new Set([...COLUMN_WORDS, ...languageNames]);

/** Whether a cell reads like a column's name, such as "Word", "Side B" or "French translation". */
export function isHeaderCell(cell: string): boolean {
  const words = cell.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  return words.length > 0 && words.every((word) => HEADER_WORDS.has(word));
}
