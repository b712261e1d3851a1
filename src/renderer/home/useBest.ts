import { computed, type ComputedRef } from 'vue';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { formatTime, t } from '../i18n';
import { useSettings } from '../settings/store';
import { useLoaded } from '../ui/useLoaded';

/** One line about the best game in a table, or nothing. */
export function useBest(table: () => string | null): ComputedRef<string> {
  const app = useApp();
  const settings = useSettings();
  const best = useLoaded(async () => {
    const wanted = app.player && !settings.now.calm && table();
    return wanted ? (await call('topScores', { table: wanted })).rows[0] : undefined;
  });
  return computed(() => {
    if (!best.value) return '';
    const { par, penalty, time } = best.value;
    return t(par === null ? 'home.bestSlips' : 'home.bestOverPar', { count: penalty, time: formatTime(time) });
  });
}
