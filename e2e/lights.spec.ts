import { formatCode } from '../src/games/codes';
import { dailyPuzzle } from '../src/games/lights/daily';
import { parOf } from '../src/games/lights/solver';
import { expect, test } from './support/app';
import { byKeyboard, card, cells, figure, names, readLights, result, start, winLights } from './support/play';

const more = (page) => card(page, 'Lights Out').getByRole('button', { name: 'More', exact: true }).click();
const inDialog = (page, name) => page.getByRole('dialog').last().getByRole('button', { name, exact: true });
const indexesOf = (page, look) =>
  cells(page).evaluateAll((all, look) => all.flatMap((cell, index) => (cell.matches(look) ? index : [])), look);

test('a row, its length chosen on home, is won by mouse in par', async ({ launch }) => {
  const { page, button } = await launch();
  await button('Lights: more').click();
  await start(page, 'Lights Out');
  await expect(cells(page).last()).toHaveAccessibleName(/^Light 8: (on|off)$/);
  const par = await figure(page, 'Par').textContent();
  expect(String(await winLights(page))).toBe(par);
  await expect(result(page)).toContainText('New best!');
  await inDialog(page, 'Scores').click();
  await expect(page.getByRole('heading', { name: /^Row of 9 · (Easy|Medium|Hard)$/ })).toBeVisible();
});

test('a grid is won by keyboard, and a code is not ranked', async ({ launch }) => {
  const { page } = await launch(['--game', 'lights:3x3:111111111']);
  await expect(cells(page).nth(5)).toHaveAccessibleName('Row 2, column 3: on');
  await winLights(page, { press: byKeyboard(page, 3, 'Space') });
  await expect(result(page)).toContainText('Games from a code are not ranked.');
});

test('all three variants at once: tried, previewed, dealt hard and won', async ({ launch }) => {
  const app = await launch([], { settings: { gridColumns: 4, gridRows: 4 } });
  const { page } = app;
  await more(page);
  const trial = page.getByRole('grid', { name: 'Try it: Joined edges' }).getByRole('button');
  await trial.nth(3).click();
  await expect(trial.nth(15)).toHaveAccessibleName('Row 4, column 4: on');
  for (const variant of ['Joined edges', 'Diagonal', 'Three states']) await app.toggle(variant);
  await app.choose('Hard');
  const [, lowest] = /Par (\d+) or more/.exec(await page.getByRole('dialog').textContent());
  await inDialog(page, 'Play').click();
  await cells(page).first().hover();
  await expect.poll(() => indexesOf(page, '.reached')).toEqual([0, 5, 7, 13, 15]);
  expect(await winLights(page, { variants: ['wrap', 'diagonal', 'three'] })).toBeGreaterThanOrEqual(Number(lowest));
  expect((await app.call('scoreTables', { game: 'lights' })).value).toMatchObject([
    { table: 'lights:4x4,wrap,diagonal,three:hard' },
  ]);
});

test('the clock, counters, par and preview can be hidden', async ({ launch }) => {
  const app = await launch([], { settings: { showPar: false, showPreview: false } });
  await start(app.page, 'Lights Out');
  await cells(app.page).first().hover();
  await expect(app.page.getByRole('term')).toHaveText(['Presses', 'Time']);
  expect(await indexesOf(app.page, '.reached')).toEqual([]);
  await app.menu('settings');
  await app.toggle('Hide the clock and counters');
  await app.openCode('memory:2x2:ABBA');
  await expect(app.page.getByRole('term')).toHaveCount(0);
});

test('undo and redo survive quitting, which does not make a game practice; starting over does', async ({ launch }) => {
  const first = await launch([], { settings: { rowLength: 12, deal: 'hard' } });
  await start(first.page, 'Lights Out');
  const dealt = await readLights(first.page);
  for (const cell of [0, 5]) await cells(first.page).nth(cell).click();
  const twoPresses = await names(first.page);
  await first.button('Undo').click();
  await first.quit();

  const { page, button, menu } = await launch();
  await button('Continue').click();
  await menu('redo');
  await expect.poll(() => names(page)).toEqual(twoPresses);
  await expect(figure(page, 'Presses')).toHaveText('3');
  for (let step = 0; step < 2; step++) await button('Undo').click();
  expect(await readLights(page)).toEqual(dealt);
  await winLights(page);
  await expect(result(page)).toContainText('New best!');
  await expect(result(page)).toContainText('3 presses over par');

  await inDialog(page, 'Play again').click();
  await cells(page).first().click();
  await button('Start over').click();
  await winLights(page);
  await expect(result(page)).toContainText('practice');
});

test('a hint gives one step, hints win in par, and "Show me" plays the rest', async ({ launch }) => {
  const { page, button } = await launch([], { settings: { lightsMode: 'grid', deal: 'medium' } });
  await start(page, 'Lights Out');
  let par = parOf(await readLights(page));
  for (; par > 2; par--) {
    await button('Hint').click();
    const marked = await indexesOf(page, '.marked');
    expect(marked).toHaveLength(1);
    await cells(page).nth(marked[0]).click();
    expect(await indexesOf(page, '.marked')).toEqual([]);
  }
  await button('Show me').click();
  await expect(result(page)).toContainText('Right on par');
  await expect(result(page)).toContainText('With help, a game earns one star and is not ranked.');
});

test('a coin flip that cannot be solved says so and why, stays playable, and offers one that can', async ({
  launch,
}) => {
  const { page, button } = await launch([], { settings: { deal: 'coinFlip' } });
  await start(page, 'Lights Out');
  while (parOf(await readLights(page)) !== null) await button('New game').click();
  await expect(page.locator('.status')).toContainText('This board cannot be solved.');
  await button('Why?').click();
  expect(await indexesOf(page, '.marked')).toEqual([0, 1, 3, 4, 6, 7]);
  await cells(page).first().click();
  await expect(page.locator('.status')).toContainText(/\(now [135]\) stays odd/);
  await button('Deal one that can').click();
  await winLights(page);
});

test('levels: stars, the next level, skipping, and a map that remembers', async ({ launch }) => {
  const first = await launch();
  await more(first.page);
  await first.choose('Levels');
  await inDialog(first.page, 'Play').click();
  await winLights(first.page);
  await first.button('Next level').click();
  await first.button('Skip').click();
  await expect(first.page.locator('header')).toContainText('Level 3');
  await first.quit();

  const { page, button, call } = await launch();
  await page.locator('.door', { hasText: 'Level 3' }).click();
  await expect(button('Level 2 · Skipped')).toBeEnabled();
  await expect(button('Level 3')).toBeFocused();
  await expect(button('Level 4')).toBeDisabled();
  await button('Level 1 · 3 of 3 stars').click();
  await expect(cells(page)).toHaveCount(3);
  expect((await call('scoreTables', { game: 'lights' })).value).toEqual([]);
});

test('the daily follows the local date, and shows in the calendar', async ({ launch }) => {
  const app = await launch([], { timezoneId: 'Pacific/Auckland' });
  await app.page.clock.setFixedTime('2027-01-03T20:00Z');
  await app.button('Today’s puzzle').click();
  expect(formatCode({ game: 'lights', ...(await readLights(app.page)) })).toBe(formatCode(dailyPuzzle('2027-01-04')));
  await winLights(app.page);
  await inDialog(app.page, 'Home').click();
  await app.button('Today’s puzzle').click();
  await expect(app.button('Monday, January 4, 2027 · 3 of 3 stars')).toBeVisible();
  await expect(app.button('Tuesday, January 5, 2027')).toBeDisabled();
});

test('the workshop solves a board as it is set, copies its code and plays it', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await more(page);
  await app.button('Workshop').click();
  await app.toggle('Show the solution');
  await cells(page).nth(0).click();
  await expect(page.locator('.verdict')).toContainText('cannot be solved');
  for (const cell of [1, 5, 19, 23, 24]) await cells(page).nth(cell).click();
  await expect(page.locator('.verdict')).toHaveText('It can be solved in 2 presses.');
  expect(await indexesOf(page, '.marked')).toEqual([0, 24]);
  await app.button('Copy code').click();
  await expect.poll(app.clipboard).toBe('lights:5x5:1100010000000000000100011');
  await app.button('Play').click();
  expect(await winLights(page)).toBe(2);
});

test('copying a code before the end warns, and makes the game practice', async ({ launch }) => {
  const app = await launch();
  await start(app.page, 'Lights Out');
  const board = await readLights(app.page);
  await app.button('Pause').click();
  await app.button('Copy code').click();
  await expect(app.page.locator('#question')).toContainText('becomes practice');
  await inDialog(app.page, 'Copy code').click();
  await expect.poll(app.clipboard).toBe(formatCode({ game: 'lights', ...board }));
  await app.button('Resume').click();
  await winLights(app.page);
  await expect(result(app.page)).toContainText('practice');
});

test('a grid that cannot fit keeps 24 px cells, and pans with the focus', async ({ launch }) => {
  const { page } = await launch([`--game=lights:20x20:${'1'.repeat(400)}`]);
  await page.setViewportSize({ width: 640, height: 480 });
  await expect(cells(page).first()).toHaveCSS('width', '24px');
  await expect(cells(page).last()).not.toBeInViewport();
  await page.keyboard.press('Control+End');
  await expect(cells(page).last()).toBeInViewport({ ratio: 1 });
});

test('a double click that opens a board makes no move on it', async ({ launch }) => {
  const { page, button } = await launch([], { settings: { lightsMode: 'grid' }, pace: 1 });
  await start(page, 'Lights Out');
  await button('Pause').click();
  await button('Resume').dblclick({ delay: 30 });
  await expect(figure(page, 'Presses')).toHaveText('0');
  await cells(page).nth(12).dblclick();
  await expect(figure(page, 'Presses')).toHaveText('2');
});

test('the arrow keys reach the buttons under the board, and come back', async ({ launch }) => {
  const { page } = await launch(['--game=lights:8x1:11011000']);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.button:focus')).toHaveCount(1);
  await page.keyboard.press('ArrowUp');
  await expect(cells(page).first()).toBeFocused();
});

test('the clock of a board left alone shows every second', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await start(page, 'Lights Out');
  await page.clock.runFor(3500);
  await expect(figure(page, 'time')).toHaveText('0:03');
  await page.clock.runFor(14_000);
  await expect(figure(page, 'time')).toHaveText('0:17');
  await page.clock.runFor(1000);
  await expect(figure(page, 'time')).toHaveText('0:18');
});

test('at midnight, home turns to the new day’s puzzle', async ({ launch }) => {
  const app = await launch([], { settings: { lightsMode: 'daily' }, timezoneId: 'UTC' });
  await app.page.clock.install({ time: '2027-01-03T23:58Z' });
  await app.page.reload();
  await expect(card(app.page, 'Lights Out')).toContainText('January 3');
  await app.page.clock.fastForward(120_000);
  await expect(card(app.page, 'Lights Out')).toContainText('January 4');
});
