import path from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { art } from './scripts/vite/art.ts';
import { completeTranslations } from './scripts/vite/translations.ts';

// Every library is bundled, so a package holds no node_modules. Each bundle lists the licences of what went into it.
const bundled = { minify: true, license: { fileName: 'licenses.md' } };
// A sandboxed preload has to be CommonJS. Main is too, so that it runs before the app is ready.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;
// Electron 41, the development stand-in, is the oldest that the code has to run on.
const node = { ...bundled, target: 'node24', rolldownOptions: { output } };

// A blank frame drawn before the script has run would take a core from it. Vite drops the attribute from the source.
const scriptBeforePaint: Plugin = {
  name: 'script-before-paint',
  transformIndexHtml: (html) => html.replaceAll('<script type="module"', '$& blocking="render"'),
};

export default defineConfig({
  main: { build: node },
  preload: { build: node },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), art(), completeTranslations(), scriptBeforePaint],
    define: { __VUE_I18N_FULL_INSTALL__: false, __VUE_I18N_LEGACY_API__: false, __INTLIFY_PROD_DEVTOOLS__: false },
    build: {
      ...bundled,
      target: 'chrome146',
      assetsInlineLimit: 0,
      // The encoding detector is this large, and is loaded only to read a word list.
      chunkSizeWarningLimit: 1300,
      modulePreload: { polyfill: false },
      // Each file is a round trip through main, so the first screen comes as one script and one style sheet.
      cssCodeSplit: false,
      rolldownOptions: {
        input: { index: path.resolve('src/renderer/index.html'), darkroom: path.resolve('src/renderer/darkroom.html') },
        output: {
          codeSplitting: {
            groups: [{ name: 'start', tags: ['$initial'], test: (id) => !/darkroom|\.html$/.test(id) }],
          },
        },
      },
    },
  },
});
