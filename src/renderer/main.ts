import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppShell from './app/AppShell.vue';
import { listenToMain } from './app/events';
import { start } from './app/start';
import './styles/index.css';
import { reportError } from './ui/toasts';

const app = createApp(AppShell).use(createPinia());
app.config.errorHandler = reportError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

const started = start();
listenToMain(started);
await started;
app.mount('#app');
