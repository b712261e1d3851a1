import fs from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../../src/locales/languages.ts';

interface Messages {
  [key: string]: string | Messages;
}

export function flatten(messages: Messages, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(messages).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value] as const] : [...flatten(value, `${prefix}${key}.`)],
    ),
  );
}

const outline = (message: string): string =>
  `${[...new Set(message.match(/\{\w+\}/g))].sort().join('')} in ${message.split('|').length} forms`;

/** What keeps a translation from standing in for the English. */
export function differences(english: Messages, translated: Messages): string[] {
  const [source, target] = [flatten(english), flatten(translated)];
  return [...new Set([...source.keys(), ...target.keys()])].flatMap((key) => {
    const [original, translation] = [source.get(key), target.get(key)];
    if (original === undefined) return [`${key} is not in English`];
    if (!translation) return [`${key} is missing`];
    return outline(original) === outline(translation) ? [] : [`${key} should have ${outline(original)}`];
  });
}

export function completeTranslations(): Plugin {
  const read = (language: string) => JSON.parse(fs.readFileSync(`src/locales/${language}.json`, 'utf8')) as Messages;
  return {
    name: 'complete-translations',
    apply: 'build',
    buildStart() {
      const faults = LANGUAGES.flatMap((language) =>
        differences(read('en'), read(language)).map((fault) => `${language}.json: ${fault}`),
      );
      if (faults.length > 0) this.error(faults.join('\n'));
    },
  };
}
