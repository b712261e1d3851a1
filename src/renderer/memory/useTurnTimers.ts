import { computed, watchEffect, type ComputedRef } from 'vue';
import { systemRandom } from '../../bridge/random';
import { chooseCard } from '../../games/memory/opponent';
import type { MemoryState } from '../../games/memory/rules';
import { tableView } from '../../games/memory/tableView';
import { usePlay } from '../play/store';
import { useSettings } from '../settings/store';

export const TURN_MS = 280;
const ON_SHOW_MS = { short: 1000, long: 2800 };
const COMPUTER_MS = 1000;

/** What happens without a press: a miss turns back, and the computer plays. Both wait while the game is paused. */
export function useTurnTimers(state: () => MemoryState): { isManual: ComputedRef<boolean> } {
  const play = usePlay();
  const settings = useSettings();
  const missDelay = computed(() => (settings.now.youngChild ? 'long' : settings.now.missDelay));

  watchEffect((onCleanup) => {
    const now = state();
    const strength = now.setup.seats[now.seat]?.computer;
    let timer: number | undefined;
    onCleanup(() => clearTimeout(timer));
    if (!play.isLive) return;
    if (now.open.length === 2) {
      // The time on show starts once the card has turned.
      if (missDelay.value !== 'manual')
        timer = window.setTimeout(() => play.act({ type: 'hide' }), TURN_MS + ON_SHOW_MS[missDelay.value]);
    } else if (strength) {
      const move = () => play.act({ type: 'move', cell: chooseCard(tableView(now), strength, systemRandom) });
      timer = window.setTimeout(move, COMPUTER_MS * (missDelay.value === 'short' ? 1 : 1.8));
    }
  });

  return { isManual: computed(() => missDelay.value === 'manual') };
}
