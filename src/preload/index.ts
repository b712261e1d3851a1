import { contextBridge, ipcRenderer } from 'electron';
import { ACCESS, CALL_CHANNEL, EVENT_CHANNEL } from '../bridge/access';
import type { AppEvent } from '../bridge/api';

const calls = Object.keys(ACCESS).map((name) => [
  name,
  (request: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, request),
]);

contextBridge.exposeInMainWorld('flipglow', {
  ...Object.fromEntries(calls),
  onEvent(listener: (event: AppEvent) => void) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: AppEvent) => listener(event));
  },
});
