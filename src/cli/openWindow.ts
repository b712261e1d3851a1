import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export async function openWindow(electron: string, args: string[]): Promise<number> {
  const appFolder = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // On Windows, Electron refuses any argument that follows a bare one with a colon in it, as a code has.
  const joined = args.join('\0').replace(/(^|\0)(--(?:game|data-dir|language|config))\0/g, '$1$2=');
  const child = spawn(electron, [appFolder, ...sandbox, ...(joined ? joined.split('\0') : [])], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
