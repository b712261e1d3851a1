import fs from 'node:fs';
import path from 'node:path';
import { seededRandom } from '../../src/games/random';
import { expect } from './app';
import { pressChord } from './shortcuts';

/** Runs in main: real input events at random controls and points, with keys and menu commands. Gives each one's heading. */
async function sendRandomInputs({ BrowserWindow, Menu }, draws) {
  const { webContents } = BrowserWindow.getAllWindows()[0];
  const keys = [
    'Left',
    'Right',
    'Up',
    'Down',
    'Tab',
    'Enter',
    'Space',
    'Escape',
    'Backspace',
    'Home',
    'End',
    ...'hurb?a7=é',
  ];
  const commands = [
    'newGame',
    'pause',
    'undo',
    'redo',
    'home',
    'home',
    'scores',
    'decks',
    'settings',
    'howToPlay',
    'about',
  ];
  const seen = [];
  for (const [kind, choice, mayLeave] of draws) {
    const [screen, x, y] = await webContents.executeJavaScript(`{
      const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
      const controls = [...layer.querySelectorAll('button:not([aria-disabled]), input, textarea')].filter(
        ({ ariaLabel, textContent }) => ${mayLeave} || !/^(Back|Close|Cancel|Home|Lock)$/.test(ariaLabel ?? textContent.trim()),
      );
      const control = controls[${choice} % controls.length] ?? layer;
      control.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const anywhere = [${choice} % innerWidth, ${choice >> 11} % innerHeight];
      [layer.querySelector('h1, h2')?.textContent, ...(${kind} < 5 ? anywhere : [x + width / 2, y + height / 2]).map(Math.round)];
    }`);
    seen.push(screen);
    const keyCode = keys[choice % keys.length];
    if (!mayLeave && (kind === 99 || (kind >= 70 && keyCode === 'Escape'))) continue;
    if (kind < 70)
      for (const type of ['mouseDown', 'mouseUp'])
        webContents.sendInputEvent({ type, x, y, button: 'left', clickCount: 1 });
    else if (kind < 99) for (const type of ['keyDown', 'char', 'keyUp']) webContents.sendInputEvent({ type, keyCode });
    else
      Menu.getApplicationMenu()
        ?.getMenuItemById(commands[choice % commands.length])
        ?.click();
  }
  return seen;
}

const BATCH = 100;

async function letLoose(app) {
  // Listening is what keeps the system's file chooser from opening.
  app.page.on('filechooser', () => undefined);
  // The panel's Quit button is among the controls, so this app ends only by being killed.
  app.quit = app.kill;
  await app.electron.evaluate(({ app, dialog }) => {
    dialog.showSaveDialog = dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
    app.setLoginItemSettings = app.quit = () => undefined;
  });
}

async function pressSome(app, random, count, errors, staying = 0) {
  const draws = Array.from({ length: count }, (_, input) => [random(100), random(2 ** 22), input >= staying]);
  const headings = await app.electron.evaluate(sendRandomInputs, draws);
  expect(errors).toEqual([]);
  expect(await app.page.locator('.notice').allTextContents()).toEqual([]);
  return headings;
}

async function expectNothingLogged(app, data) {
  await app.kill();
  const log = path.join(data, 'logs/flipglow.log');
  expect(fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '').toBe('');
}

/** Four fifths of the inputs go to the owner's app, and the rest to a kiosk and its panel. Returns the headings seen. */
export async function pressAtRandom({ launch, folder, errors }, inputs, seed = inputs) {
  const random = seededRandom(seed);
  const app = await launch([], { pace: 1 });
  await letLoose(app);
  const seen = new Set();
  for (let sent = 0; sent < inputs; sent += BATCH) {
    if (sent >= 0.8 * inputs && sent % (5 * BATCH) === 0) {
      await app.call('chooseFirstPin', { pin: '2468' });
      await app.call('unlock', { pin: '2468' });
      await app.call('setKiosk', { on: true });
      await app.page.reload();
      await app.page.locator('main').waitFor();
      if (sent % (10 * BATCH) === 0 && (await app.call('unlock', { pin: '2468' })).ok) await pressChord(app);
    } else if (sent % (5 * BATCH) === 0) {
      // Left on, these would swallow most of the presses.
      await app.call('saveSettings', {
        ignoreRepeats: false,
        youngChild: false,
        scanning: false,
        calm: false,
        language: 'en',
      });
      await app.page.reload();
    }
    for (const heading of await pressSome(app, random, BATCH, errors)) seen.add(heading);
  }
  await expectNothingLogged(app, path.join(folder, 'data'));
  return seen;
}

/**
 * Random input soon wanders off a screen, and rarely finds its way to a deep one. So this takes a tour as far as each of
 * its stops in turn, and starts from there, at first avoiding the ways out. Returns how many inputs each stop's own screen got.
 */
export async function pressAtEachStop({ launch, folder, errors }, tour, inputs) {
  const landed = {};
  for (let stop = 0; ; stop++) {
    const app = await launch([], { data: `stop-${stop}`, settings: { reducedMotion: true } });
    let passed = 0;
    // The tour is left waiting at that stop.
    const name = await new Promise((resolve, reject) => {
      const inspect = (name) => passed++ === stop && new Promise(() => resolve(name));
      tour(app, 'en', inspect).then(resolve, reject);
    });
    if (!name) return landed;
    await letLoose(app);
    const headings = await pressSome(app, seededRandom(stop + inputs), inputs, errors, inputs / 2);
    landed[name] = headings.filter((heading) => heading === headings[0]).length;
    await expectNothingLogged(app, path.join(folder, `stop-${stop}`));
  }
}
