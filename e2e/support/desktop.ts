import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

/** On Linux, a virtual screen with a window manager, which full screen and real key events both need. */
export async function startDesktop() {
  if (process.platform !== 'linux') return { env: {}, stop() {} };
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(screen.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
  const manager = spawn('openbox', [], { env: { ...process.env, ...env }, stdio: 'ignore' });
  const xdotool = (...args) =>
    execFileSync('xdotool', args.map(String), { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });
  await expect(() => xdotool('get_num_desktops')).toPass();
  return {
    env,
    xdotool,
    stop() {
      manager.kill();
      screen.kill();
    },
  };
}
