import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppShell from './app/AppShell.vue';
import { listenToMain } from './app/events';
import { start } from './app/start';
import './styles/index.css';
import { reportError } from './ui/toasts';

// The launch benchmark reads the marks.
performance.mark('script');
const app = createApp(AppShell).use(createPinia());
app.config.errorHandler = reportError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

const started = start();
listenToMain(started);
// Without its fonts, the first screen would be laid out twice.
const fonts = ['Fredoka', 'Atkinson Hyperlegible Next'].map((name) => document.fonts.load(`1em '${name} Variable'`));
await Promise.all([started, Promise.allSettled(fonts)]);
performance.mark('started');
app.mount('#app');
performance.mark('mounted');
