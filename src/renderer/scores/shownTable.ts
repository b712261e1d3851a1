import { shallowRef } from 'vue';
import { useApp } from '../app/store';

/** The table that the scores screen opens on, and the game to point out in it. */
export const shownTable = shallowRef<{ table?: string; highlight?: string }>({});

export function showScores(table?: string, highlight?: string): void {
  shownTable.value = { table, highlight };
  useApp().go('scores');
}
