import { createEventHook, useDocumentVisibility, useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Placing, SavedGame } from '../../bridge/api';
import { advance, isWon, replay, startGame, type Game, type Setup, type State } from '../../games/game';
import type { Deck } from '../../games/memory/deck';
import type { Action, Refusal } from '../../games/rules';
import { useApp, type Screen } from '../app/store';
import { useSettings } from '../settings/store';
import { openDialogs } from '../ui/dialogStack';
import { Clock } from './clock';
import { hasMoves, isSameKind, useSaves, type Session } from './saves';

export interface Played {
  action: Action;
  before: State;
  after: State;
}

/** The game on screen: its state, clock, pause and saving, for both games alike. */
export const usePlay = defineStore('play', () => {
  const app = useApp();
  const saves = useSaves();
  const session = shallowRef<Session | null>(null);
  const game = shallowRef<Game | null>(null);
  const isPaused = shallowRef(false);
  const placing = shallowRef<Placing | null>(null);
  /** The game that this one displaced, until the first move. */
  const displaced = shallowRef<SavedGame | null>(null);
  const hasBegun = shallowRef(false);
  const played = createEventHook<Played>();
  let clock = new Clock();
  /** The game that was on screen when a menu command opened a page. */
  let interrupted: string | undefined;

  const isOver = computed(() => game.value !== null && isWon(game.value));
  const isLive = computed(
    () =>
      game.value !== null &&
      app.screen === 'play' &&
      !isOver.value &&
      !isPaused.value &&
      openDialogs.value.length === 0,
  );
  const isTicking = computed(() => isLive.value && hasBegun.value);

  function act(action: Action): Refusal | null {
    const [current, before] = [session.value, game.value];
    if (!current || !before) return 'over';
    const event = { ...action, at: clock.time };
    const outcome = advance(before, event);
    if (outcome.refusal) return outcome.refusal;

    current.log.push(event);
    game.value = outcome.state;
    current.isFinished = isOver.value;
    if (action.type === 'move') [hasBegun.value, displaced.value] = [true, null];
    void saves.save(current).then((place) => session.value === current && (placing.value = place));
    void played.trigger({ action, before: before.state, after: outcome.state.state });
    return null;
  }

  function recordClock(): void {
    if (game.value && clock.time > game.value.time) act({ type: 'pause' });
  }

  function close(): void {
    recordClock();
    if (session.value && !app.isKiosk) saves.putAway(session.value);
    session.value = game.value = displaced.value = placing.value = null;
    isPaused.value = false;
  }

  function resume(saved: SavedGame): void {
    close();
    const resumed = replay(startGame(saved.setup), saved.log);
    if (!resumed) throw new Error('The saved game breaks the rules');
    clock = new Clock(resumed.time);
    // Face-down cards give nothing to think about, so Memory's clock waits for the first of them to turn.
    hasBegun.value = saved.setup.game === 'lights' || hasMoves(saved);
    session.value = { ...saved, replaced: false, log: [...saved.log], stored: saved.log.length, isFinished: false };
    game.value = resumed;
    void saves.save(session.value);
    app.go('play');
  }

  function start(setup: Setup, deck: Deck | null = null): void {
    recordClock();
    const candidates = session.value ? (isOver.value ? [] : [session.value]) : saves.resumable;
    const previous = candidates.find((saved) => isSameKind(saved.setup, setup) && hasMoves(saved));
    const stillDisplaced = displaced.value;
    resume({ id: crypto.randomUUID(), setup, log: [], replaced: false, deck });
    displaced.value = previous ?? stillDisplaced;
  }

  function goToPage(page: Screen): void {
    if (session.value) interrupted = session.value.id;
    app.go(page);
  }

  /** Back to the interrupted game, if there is one and it is still this player's to continue, or else home. */
  function leavePage(): void {
    const saved = saves.unfinished.find(({ id }) => id === interrupted);
    // Home knows which games suit a young child.
    if (saved && !useSettings().now.youngChild) resume(saved);
    else app.go('home');
  }

  function pause(): void {
    if (app.screen === 'play' && !isOver.value) isPaused.value = true;
  }

  watch(
    isTicking,
    (ticking) => {
      clock.run(ticking);
      if (!ticking) recordClock();
    },
    { flush: 'sync' },
  );
  watch(
    () => app.screen,
    (screen) => {
      if (screen === 'play' || screen === 'home') interrupted = undefined;
      if (screen === 'play' || !session.value) return;
      close();
      if (!app.isKiosk) void saves.reload();
    },
  );
  watch(useDocumentVisibility(), (visibility) => visibility === 'hidden' && pause());
  useEventListener('beforeunload', recordClock);

  return {
    session,
    game,
    isPaused,
    placing,
    displaced,
    isOver,
    isLive,
    isTicking,
    act,
    start,
    resume,
    pause,
    goToPage,
    leavePage,
    time: () => clock.time,
    onPlayed: played.on,
  };
});
