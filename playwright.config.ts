import { defineConfig } from '@playwright/test';

export default defineConfig<{ pace: number }, { scale: number }>({
  testDir: 'e2e',
  projects: [
    { name: 'app', testMatch: '*.spec.ts', use: { pace: 20, scale: process.platform === 'linux' ? 0.5 : 1 } },
    // One Orca can run at a time.
    { name: 'system', testMatch: '*.system.ts', workers: 1 },
  ],
  fullyParallel: true,
  // On Linux each worker has a display of its own. Elsewhere they would fight over the focus.
  workers: process.platform === 'linux' ? 2 : 1,
  // These drive X11 or read /proc.
  grepInvert: process.platform === 'linux' ? undefined : /@linux/,
  forbidOnly: true,
  retries: 0,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
