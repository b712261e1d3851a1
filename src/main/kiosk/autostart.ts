import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';

/** Quotes one argument for a desktop entry's Exec line, which is unescaped twice. */
const quoted = (argument: string): string =>
  `"${argument.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%');

/** An AppImage and the portable build run from a temporary folder, and name their real file in the environment. */
export const programFile = (): string =>
  process.env.APPIMAGE ?? process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath;

export function setStartAtLogin(on: boolean, dataFolder: string): void {
  const program = programFile();
  const args = [...(app.isPackaged ? [] : [app.getAppPath()]), `--data-dir=${dataFolder}`];
  if (process.platform !== 'linux') {
    return app.setLoginItemSettings({ openAtLogin: on, path: program, args: args.map((argument) => `"${argument}"`) });
  }

  const entry = path.join(
    process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config'),
    'autostart',
    'flipglow.desktop',
  );
  if (!on) return fs.rmSync(entry, { force: true });
  fs.mkdirSync(path.dirname(entry), { recursive: true });
  fs.writeFileSync(
    entry,
    `[Desktop Entry]\nType=Application\nName=Flipglow\nExec=${[program, ...args].map(quoted).join(' ')}\n`,
  );
}
