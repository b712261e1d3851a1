import type { Boot } from '../../bridge/api';
import { call } from '../bridge';
import { importOpenedDecks } from '../decks/importDecks';
import { useDecks } from '../decks/store';
import { setLanguage } from '../i18n';
import { playCode } from '../play/newGame';
import { useSaves } from '../play/saves';
import { useSettings } from '../settings/store';
import { useApp } from './store';

/** Reads everything afresh: at the start, and whenever the player or the stored data has been swapped. */
export async function refresh(): Promise<Boot> {
  const boot = await call('boot');
  const app = useApp();
  const settings = useSettings();
  app.version = boot.version;
  app.players = boot.players;
  app.player = boot.player;
  app.lock = boot.lock;
  app.kioskSetup = boot.kioskSetup;
  if (app.isKiosk) app.notices = [];
  boot.notices.forEach(app.notify);
  settings.load(boot);
  useDecks().own = boot.decks;
  useSaves().stored = boot.unfinished;
  await setLanguage(settings.language);
  return boot;
}

export async function start(): Promise<void> {
  const { lock, launchCode, hasOpenedDeck } = await refresh();
  if (lock.kiosk) useApp().go('attract');
  if (launchCode) playCode(launchCode);
  if (hasOpenedDeck) void importOpenedDecks();
}
