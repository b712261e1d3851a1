import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time limit only catches a hang: speed is the benchmarks' business.
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    testTimeout: 120_000,
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
});
