import { MEMORY_SIZES, type MemorySize } from '../games/memory/board';
import { LANGUAGES } from '../locales/languages';
import type { KioskSetup } from './kioskSetup';

export const IDLE_SECONDS = { min: 15, max: 3600 };

export const DEFAULT_KIOSK_SETUP: KioskSetup = {
  title: '',
  logo: null,
  games: ['memory', 'lights'],
  memorySizes: ['4x3', '4x4', '6x4'],
  lightsBoards: ['7x1', '3x3', '4x4', '5x5'],
  decks: ['animals', 'food', 'travel', 'things'],
  languages: LANGUAGES,
  idleSeconds: 90,
  volume: 40,
  initials: true,
  blockedInitials: [],
  hidePointer: false,
};

/** Offered when nothing that the operator chose fits the screen or the deck. */
export const FALLBACK_BOARDS = { lights: '3x3', deck: 'animals' } as const;

/** One band, so that each board has one table and every visitor a like chance in it. */
export const KIOSK_DEAL = 'medium';

/** The Memory sizes below all that the operator chose. The largest that fits is the fallback. */
export const smallerSizes = (chosen: MemorySize[]): MemorySize[] =>
  MEMORY_SIZES.slice(
    0,
    MEMORY_SIZES.findIndex((size) => chosen.includes(size)),
  );
