import { useIdle } from '@vueuse/core';
import { onScopeDispose, shallowRef, watchEffect } from 'vue';
import { formatTime } from '../i18n';
import { useSettings } from '../settings/store';
import { usePlay } from './store';

const AT_REST_AFTER_MS = 10_000;
/** Each tick wakes the whole drawing pipeline, so a board that is left alone counts in fives. */
const TICK_MS = { inUse: 1000, atRest: 5000 };

/** Wakes on the second, and only while there is a running clock to show. */
export function useClockFace(): () => string {
  const play = usePlay();
  const settings = useSettings();
  const { idle, stop } = useIdle(AT_REST_AFTER_MS, { events: ['pointermove', 'pointerdown', 'keydown', 'click'] });
  onScopeDispose(stop);
  const face = shallowRef('');

  watchEffect((onCleanup) => {
    let timer: number | undefined;
    const isRunning = play.isTicking && !settings.now.hideCounters;
    const step = idle.value ? TICK_MS.atRest : TICK_MS.inUse;
    (function tick() {
      face.value = formatTime(play.time());
      if (isRunning) timer = window.setTimeout(tick, step - (play.time() % step));
    })();
    onCleanup(() => clearTimeout(timer));
  });
  return () => face.value;
}
