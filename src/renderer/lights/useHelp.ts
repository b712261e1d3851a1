import { computed, shallowRef, watchEffect } from 'vue';
import type { LightsState } from '../../games/lights/rules';
import { solve } from '../../games/lights/solver';
import { t } from '../i18n';
import { usePlay } from '../play/store';
import { announce } from '../ui/toasts';
import { lampPlace } from './lampNames';
import { explainProof, solutionMarks, type Marks } from './marks';

const STEP_MS = 900;

/** Hints, "Show me" and "Why?". The solver runs only while one of them is on. */
export function useHelp(state: () => LightsState) {
  const play = usePlay();
  const mode = shallowRef<'hint' | 'showMe' | 'why' | null>(null);
  const board = computed(() => state().board);
  const solution = computed(() => (mode.value === 'hint' || mode.value === 'showMe' ? (solve(board.value) ?? []) : []));

  const shown = computed((): { marks?: Marks; sentence: string } => {
    if (mode.value === 'why') return explainProof(board.value);
    const [next] = solution.value;
    if (next === undefined) return { sentence: '' };
    return {
      marks: solutionMarks([next]),
      sentence: t('lights.hintAt', { place: lampPlace(board.value, next), count: solution.value.length }),
    };
  });

  function ask(kind: 'hint' | 'showMe'): void {
    if (state().par === null || play.isOver) return;
    if (!play.game?.helped) play.act({ type: 'help' });
    mode.value = kind;
    announce(shown.value.sentence);
  }

  function explain(): void {
    mode.value = 'why';
    announce(shown.value.sentence);
  }

  /** The proof stays, so that the player can watch it hold at every press. */
  function stop(): void {
    if (mode.value !== 'why') mode.value = null;
  }

  watchEffect((onCleanup) => {
    const [cell] = solution.value;
    if (mode.value !== 'showMe' || !play.isLive || cell === undefined) return;
    const timer = setTimeout(() => play.act({ type: 'move', cell }), STEP_MS);
    onCleanup(() => clearTimeout(timer));
  });

  return { mode, shown, ask, explain, stop };
}
