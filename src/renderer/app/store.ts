import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { LockState, Notice, Player } from '../../bridge/api';
import { DEFAULT_KIOSK_SETUP } from '../../bridge/kioskChoices';
import { currentToast } from '../ui/toasts';

export type Screen =
  | 'home'
  | 'play'
  | 'scores'
  | 'progress'
  | 'settings'
  | 'levels'
  | 'calendar'
  | 'workshop'
  | 'decks'
  | 'deckEditor'
  | 'attract'
  | 'operator';

export type Dialog =
  'howToPlay' | 'shortcuts' | 'about' | 'players' | 'code' | 'memoryOptions' | 'lightsOptions' | 'access';

/** Where the player is, and what main has said of this machine. */
export const useApp = defineStore('app', () => {
  const screen = shallowRef<Screen>('home');
  const dialog = shallowRef<Dialog | null>(null);
  const version = shallowRef('');
  const players = shallowRef<Player[]>([]);
  const player = shallowRef('');
  const lock = shallowRef<LockState>({
    kiosk: false,
    guard: false,
    hasPin: false,
    unlocked: false,
    startAtLogin: false,
  });
  const kioskSetup = shallowRef(DEFAULT_KIOSK_SETUP);
  const notices = shallowRef<Notice[]>([]);
  /** Set by a screen that has to be asked before a menu command takes the player away. */
  const mayLeave = shallowRef<(() => Promise<boolean>) | null>(null);
  /** False until the first screen has been put together. */
  const hasOpened = shallowRef(false);
  const isKiosk = computed(() => lock.value.kiosk);

  function go(to: Screen): void {
    if (screen.value !== to) currentToast.value = null;
    dialog.value = null;
    screen.value = to;
  }

  function notify(notice: Notice): void {
    notices.value = [...notices.value.filter(({ code }) => code !== notice.code), notice];
  }

  function dismiss(...codes: string[]): void {
    if (notices.value.some(({ code }) => codes.includes(code)))
      notices.value = notices.value.filter(({ code }) => !codes.includes(code));
  }

  return {
    screen,
    dialog,
    version,
    players,
    player,
    lock,
    kioskSetup,
    notices,
    mayLeave,
    hasOpened,
    isKiosk,
    go,
    notify,
    dismiss,
  };
});
