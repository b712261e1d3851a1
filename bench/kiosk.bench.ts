import { setTimeout as after } from 'node:timers/promises';
import { DEFAULT_KIOSK_SETUP } from '../src/bridge/kioskChoices';
import { solve } from '../src/games/lights/solver';
import { ELECTRON, expect, ROOT, SANDBOX_FLAGS, test } from '../e2e/support/app';
import { startBare } from '../e2e/support/bare';
import { megabytesOf } from './processes';
import { report } from './report';

const GAMES = Number(process.env.GAMES ?? 1000);
const GAMES_PER_VISIT = 2;

/** Runs in the page, which keeps the driver's own objects out of what is counted. */
async function press(selectors) {
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await window.flipglow.heartbeat();
    document.querySelector(selector).click();
    await window.flipglow.heartbeat();
  }
}

test('soak', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.call('chooseFirstPin', { pin: '2468' });
  await app.call('saveKioskSetup', { ...DEFAULT_KIOSK_SETUP, idleSeconds: 15 });
  await app.call('setKiosk', { on: true });
  await page.clock.install();
  await page.reload();
  const session = await page.context().newCDPSession(page);

  async function win() {
    const [{ setup }] = (await app.call('unfinishedGames')).value;
    const moves = setup.game === 'lights' ? solve(setup) : setup.cards.map((_, card) => setup.cards.indexOf(card));
    await page.evaluate(
      press,
      moves.map((cell) => `[data-cell="${cell}"]`),
    );
    await page.clock.fastForward(1500);
    await page.evaluate(press, ['#result']);
  }
  async function level() {
    // Chromium lets go of removed elements over real frames, which the simulated clock runs far ahead of.
    await after(1500);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return { ...(await session.send('Memory.getDOMCounters')), megabytes: megabytesOf(app.electron.process().pid) };
  }

  const levels = [];
  for (let visit = 1; visit <= GAMES / GAMES_PER_VISIT; visit++) {
    await page.evaluate(press, [`.demo:nth-child(${1 + (visit % 2)})`]);
    await win();
    await page.evaluate(press, ['dialog .primary']);
    await win();
    await page.clock.runFor(35_000);
    await page.evaluate(press, ['.attract h1']);
    if ([100, GAMES].includes(visit * GAMES_PER_VISIT)) levels.push(await level());
  }
  const [early, late] = levels;
  await app.call('unlock', { pin: '2468' });
  expect((await app.call('kioskUsage')).value.reduce((total, day) => total + day.completions, 0)).toBe(GAMES);
  report('Soak: memory after 100 games', early.megabytes, 'MB');
  report(`Soak: memory after ${GAMES} games, against that`, late.megabytes / early.megabytes, '×', 1.1);
  report(`Soak: DOM nodes gained, from ${early.nodes}`, late.nodes - early.nodes, '', 0);
  report(
    `Soak: listeners gained, from ${early.jsEventListeners}`,
    late.jsEventListeners - early.jsEventListeners,
    '',
    0,
  );
});

for (const [fault, signal, target] of [
  ['crash', 'SIGKILL', 5],
  ['hang', 'SIGSTOP', 20],
]) {
  test(`healing after a ${fault}`, async ({ env, folder }) => {
    const app = await startBare(ELECTRON, [ROOT, ...SANDBOX_FLAGS, `--data-dir=${folder}`, '--kiosk'], { env });
    report(`Back on the attract screen after a ${fault}`, await app.survive(signal), 's', target);
    await app.stop();
  });
}
