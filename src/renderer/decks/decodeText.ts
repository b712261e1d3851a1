import { detect } from 'jschardet';
import { Problem } from '../../games/problem';

/** What spreadsheets save, from the library's names to TextDecoder's. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'windows-1252': 'windows-1252',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

export function decodeText(bytes: Uint8Array): string {
  if (bytes.length === 0) return '';
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(ENCODINGS) });
  const text = new TextDecoder(ENCODINGS[encoding?.toLowerCase() ?? '']).decode(bytes);
  if (/[\0\ufffd\ufffe]/.test(text)) throw new Problem('wordsEncoding');
  return text;
}
