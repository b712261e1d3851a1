import { ELECTRON, expect, ROOT, SANDBOX_FLAGS, test } from './support/app';
import { startBare } from './support/bare';

const healing = test.extend({
  async kiosk({ env, folder }, use) {
    const app = await startBare(ELECTRON, [ROOT, ...SANDBOX_FLAGS, `--data-dir=${folder}`, '--kiosk'], { env });
    await use(app);
    expect(await app.stop()).toEqual([0, null]);
  },
});

healing('a kiosk comes back from crashes, waiting longer after each @linux', async ({ kiosk }) => {
  for (let crash = 0; crash < 3; crash++) await kiosk.survive('SIGKILL');
  expect(kiosk.said.join('\n').match(/(?<=reloading in )\d+/g)).toEqual(['250', '500', '1000']);
});

healing('a kiosk notices a hang without any input, and comes back @linux', async ({ kiosk }) => {
  await kiosk.survive('SIGSTOP');
  expect(kiosk.said.join('\n')).toContain('The page stopped answering');
});
