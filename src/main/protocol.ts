import fs from 'node:fs/promises';
import path from 'node:path';
import { app, protocol } from 'electron';
import { readPicture } from './storage/decks';
import type { Storage } from './storage/storage';

export const ORIGIN = 'app://flipglow';
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const pageAddress = (page: string): string => `${DEV_SERVER ?? ORIGIN}/${page}`;
export const APP_PAGE = pageAddress('index.html');

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  png: 'image/png',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
  webp: 'image/webp',
};

function respond(body: Uint8Array<ArrayBuffer> | undefined, extension: string): Response {
  const type = TYPES[extension];
  if (!body || !type) return new Response(null, { status: 404 });
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(body, { headers });
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the app's own files by plain names, and the player's pictures by id only. */
export function setUpProtocol(storage: Storage): void {
  const pages = path.join(app.getAppPath(), 'out', 'renderer');
  protocol.handle('app', async ({ url }) => {
    const { host, pathname } = new URL(url);
    const [, picture] = /^\/pictures\/([\da-f]{64})$/.exec(pathname) ?? [];
    const [, extension] = /^(?:\/[\w-][\w.-]*)+\.(\w+)$/.exec(pathname) ?? [];
    if (`app://${host}` !== ORIGIN) return respond(undefined, '');
    if (picture) return respond(readPicture(storage.db, picture), 'webp');
    return respond(
      extension ? await fs.readFile(path.join(pages, pathname)).catch(() => undefined) : undefined,
      extension ?? '',
    );
  });
}
