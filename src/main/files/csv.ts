import Papa from 'papaparse';

/** The mark tells Excel that this is UTF-8, and a leading quote keeps a name such as `=1+1` from running as a formula. */
export const formatCsv = (header: string[], rows: unknown[][]): string =>
  `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: /^\s*[=+\-@\t\r]/ })}\r\n`;
