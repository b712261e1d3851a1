import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ELECTRON, expect, ROOT, SANDBOX_FLAGS, test as base } from './app';
import { startSoundCard, stop } from './soundCard';

/** Orca buffers its log, and does not log that it has cut itself off. */
const CUSTOMIZATIONS = `
from orca import debug
from orca.speechdispatcherfactory import SpeechServer
debug.debugFile.reconfigure(line_buffering=True)
def noting(cancel):
    def noted(server):
        debug.println(debug.LEVEL_INFO, "SPEECH OUTPUT: '<cut>' {}", True)
        return cancel(server)
    return noted
SpeechServer._cancel = noting(SpeechServer._cancel)
`;

/** Orca allows one of itself to each user. */
async function startOrca(home, desktopEnv) {
  const { env, start, stop } = await startSoundCard(home, desktopEnv);
  const log = path.join(home, 'orca.log');
  fs.mkdirSync(path.join(home, 'orca'));
  fs.writeFileSync(path.join(home, 'orca/orca-customizations.py'), CUSTOMIZATIONS);
  await start(null, '/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
  await start('orca.log', 'orca', '--debug-file', log);
  return { env, log, stop };
}

function listener(log, xdotool) {
  let from = 0;
  const utterances = () =>
    [
      ...fs
        .readFileSync(log)
        .subarray(from)
        .toString()
        .matchAll(/SPEECH OUTPUT: '(.*)' ?(?:voice=\w+ ?)?\{/g),
    ].map(([, text]) => text.trim());
  /** All that was said since the last key. What Orca cut off to say something else was not heard, and is left out. */
  const heard = () =>
    utterances()
      .join(' ')
      .split('<cut>')
      .findLast((part) => part.trim())
      ?.trim()
      .replace(/\s+/g, ' ') ?? '';

  /** Waits for the words, and then for Orca to have nothing more to do. */
  async function hear(words) {
    await expect.poll(heard, { intervals: [50] }).toMatch(words);
    let size = -1;
    await expect.poll(() => size === (size = fs.statSync(log).size), { intervals: [300] }).toBe(true);
    expect(heard()).toMatch(words);
    return heard();
  }
  const forget = () => void (from = fs.statSync(log).size);

  /** Real keys only: moving the focus by script hides faults. */
  function press(key, words) {
    forget();
    xdotool('key', key);
    return hear(words);
  }
  async function tabTo(words, eachStop = /button/, key = 'Tab') {
    while (!words.test(await press(key, eachStop)));
  }
  return { hear, forget, press, tabTo, everything: () => utterances().join(' ') };
}

export const test = base.extend({
  orca: [
    async ({ desktop }, use) => {
      const home = fs.mkdtempSync(path.join(os.tmpdir(), 'orca-'));
      const orca = await startOrca(home, desktop.env);
      try {
        const ears = listener(orca.log, desktop.xdotool);
        await ears.hear('Screen reader on');
        await use({ ...ears, env: orca.env, log: orca.log });
      } finally {
        await orca.stop();
        fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
    { scope: 'worker' },
  ],

  /** Opens the app with no debugger attached, which would stand in for the focus. Resolves to a way of closing it. */
  async open({ orca, folder }, use) {
    const apps = [];
    await use((...args) => {
      orca.forget();
      const app = spawn(ELECTRON, [ROOT, ...SANDBOX_FLAGS, `--data-dir=${folder}/data`, ...args], {
        env: orca.env,
        stdio: 'ignore',
      });
      apps.push(app);
      return () => stop(app, 'SIGTERM');
    });
    for (const app of apps) await stop(app, 'SIGTERM');
  },
});
