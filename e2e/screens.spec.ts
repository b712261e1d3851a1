import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/app';
import { tourApp, tourKiosk } from './support/tour';

async function tourBoth(app, language, inspect, visitorChoices = []) {
  await tourApp(app, language, inspect);
  await app.call('chooseFirstPin', { pin: '2468' });
  await app.call('setKiosk', { on: true });
  await app.page.locator('.attract').waitFor();
  await tourKiosk(app, language, inspect, visitorChoices);
}

test.describe.configure({ timeout: 400_000 });

for (const theme of ['light', 'dark', 'contrast']) {
  test(`axe finds nothing on any screen or dialog: ${theme}`, async ({ launch }) => {
    const app = await launch([], { settings: { theme, reducedMotion: true, volume: 0 } });
    await tourBoth(app, 'en', async (screen) => {
      const { violations } = await new AxeBuilder({ page: app.page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
          screen,
        )
        .toEqual([]);
      expect
        .soft(await app.page.evaluate(() => document.activeElement.tagName), `${screen} has the focus`)
        .not.toBe('BODY');
    });
  });
}

/** Text that leaves its control or the window's width, where no scrolling reaches it, and controls under 44 px. */
function findCutOff() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (
      !data.trim() ||
      !parent.checkVisibility({ contentVisibilityAuto: true }) ||
      parent.closest('.visually-hidden, .table-scroll, .board')
    )
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const box = (parent.closest('button, label, .panel, dialog') ?? document.body).getBoundingClientRect();
    const isAboveTheTop = text.bottom + (parent.closest('dialog, main')?.scrollTop ?? 0) < 0;
    if (text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1 || isAboveTheTop)
      found.push(data);
  }
  for (const control of layer.querySelectorAll('button:not(.cell), input')) {
    const { width, height } = control.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5)
      found.push(`small: ${control.ariaLabel ?? control.textContent}`);
  }
  return found;
}

for (const textScale of [100, 200]) {
  test(`nothing is cut off in German at 640 × 480 with ${textScale}% text`, async ({ launch }, { outputDir }) => {
    const app = await launch([], { settings: { language: 'de', textScale, reducedMotion: true, volume: 0 } });
    await app.page.setViewportSize({ width: 640, height: 480 });
    const inspect = async (screen) => {
      await app.page.screenshot({ path: `${outputDir}/${screen}.png` });
      expect.soft(await app.page.evaluate(findCutOff), screen).toEqual([]);
    };
    await tourBoth(app, 'de', inspect, [new RegExp(`^${textScale}`)]);
  });
}
