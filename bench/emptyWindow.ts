import path from 'node:path';

/** Electron's arguments for the yardstick. */
export const emptyWindow = (folder) => [path.join(import.meta.dirname, 'empty'), `--user-data-dir=${folder}/empty`];
