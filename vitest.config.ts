import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // Pinia warns of stores used outside a component, which matters only on a server.
    onConsoleLog: (text) => !text.includes('PINIA_R1004'),
    // The time limit only catches a hang: speed is the benchmarks' business.
    testTimeout: 120_000,
    // By default a core is left free, which is half of a small machine.
    maxWorkers: '100%',
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
});
