import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Placing, SavedGame } from '../../bridge/api';
import type { Setup } from '../../games/game';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { reportSaveFault } from './saveFaults';

export interface Session extends SavedGame {
  /** How much of the log main has confirmed. */
  stored: number;
  isFinished: boolean;
}

export const hasMoves = ({ log }: SavedGame): boolean => log.some(({ type }) => type === 'move');

/** There is one open game of each kind. */
export const isSameKind = (a: Setup, b: Setup): boolean => a.game === b.game && a.origin === b.origin;

export const useSaves = defineStore('saves', () => {
  const app = useApp();
  const stored = shallowRef<SavedGame[]>([]);
  let changes = 0;
  /** Games that the disk refused. They can still be continued, and are sent again with every save. */
  const refused = shallowRef<Session[]>([]);

  /** The most recently played first. A game whose deck went missing with a damaged database cannot be shown. */
  const unfinished = computed((): SavedGame[] =>
    [
      ...refused.value.filter(({ isFinished }) => !isFinished).reverse(),
      ...stored.value.filter(({ id }) => !refused.value.some((session) => session.id === id)),
    ].filter(({ setup, deck }) => setup.game === 'lights' || setup.revision === null || deck !== null),
  );

  /** What "Continue" takes up. A game that was replaced by a board that nobody touched still counts. */
  const resumable = computed(() =>
    unfinished.value.filter(
      (saved) =>
        hasMoves(saved) &&
        (!saved.replaced || unfinished.value.some((other) => isSameKind(other.setup, saved.setup) && !hasMoves(other))),
    ),
  );

  async function send(session: Session): Promise<Placing | null> {
    const { id, setup, log, stored: from } = session;
    const reply = await call('saveGame', { id, setup, from, events: log.slice(from) });
    session.stored = reply.stored;
    return reply.stored < from ? send(session) : reply.placing;
  }

  async function trySending(session: Session): Promise<Placing | null> {
    const others = () => refused.value.filter(({ id }) => id !== session.id);
    try {
      const placing = await send(session);
      if (refused.value.length > 0) refused.value = others();
      if (refused.value.length === 0) app.dismiss('notSaved');
      return placing;
    } catch (error) {
      // One notice is enough: a player who has dismissed it is not shown it again at every move.
      if (refused.value.length === 0) reportSaveFault(error);
      refused.value = [...others(), session];
      return null;
    }
  }

  function save(session: Session): Promise<Placing | null> {
    for (const waiting of refused.value) if (waiting.id !== session.id) void trySending(waiting);
    return trySending(session);
  }

  /** Takes effect at once: a game continued from an older copy of its log would part ways with the one on disk. */
  function putAway(session: Session): void {
    changes++;
    stored.value = [...(session.isFinished ? [] : [session]), ...stored.value.filter(({ id }) => id !== session.id)];
  }

  async function reload(): Promise<void> {
    const asked = changes;
    const games = await call('unfinishedGames');
    if (asked === changes) stored.value = games;
  }

  const forget = () => void (refused.value = stored.value = []);

  return { stored, unfinished, resumable, save, putAway, reload, forget };
});
