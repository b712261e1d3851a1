import { problem } from './en.json';

const messages: Record<string, string> = problem;

/** For the terminal and the log, which have no vue-i18n. A `cause` is the code of another problem. */
export function inEnglish({ code, details }: { code: string; details: Record<string, string | number> }): string {
  return (messages[code] ?? code).replace(/\{(\w+)\}/g, (_, name: string) =>
    name === 'cause' ? inEnglish({ code: String(details.cause), details }) : String(details[name]),
  );
}
