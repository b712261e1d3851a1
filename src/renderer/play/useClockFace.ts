import { shallowRef, watchEffect, type ShallowRef } from 'vue';
import { formatTime } from '../i18n';
import { useSettings } from '../settings/store';
import { usePlay } from './store';

/** Wakes once a second, on the second, and only while there is a running clock to show. */
export function useClockFace(): ShallowRef<string> {
  const play = usePlay();
  const settings = useSettings();
  const face = shallowRef('');
  watchEffect((onCleanup) => {
    let timer: number | undefined;
    const isRunning = play.isTicking && !settings.now.hideCounters;
    (function tick() {
      face.value = formatTime(play.time());
      if (isRunning) timer = window.setTimeout(tick, 1000 - (play.time() % 1000));
    })();
    onCleanup(() => clearTimeout(timer));
  });
  return face;
}
