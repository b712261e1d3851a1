import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import {
  courseOf,
  improved,
  nextBoard,
  nextDue,
  type PracticeBoard,
  type Progress,
} from '../../games/knowledge/practice';
import type { Deck } from '../../games/memory/deck';
import { today } from '../../shared/day';
import { systemRandom } from '../../shared/random';
import { useBridge } from './bridge';
import { useDecks } from './decks';
import { useGames } from './games';
import { useNavigation } from './navigation';
import { playPairs } from './newGame';

interface Practice {
  deck: Deck;
  /** How the player stood at its start. */
  before: Progress[];
  boards: PracticeBoard[];
}

export interface PracticeOutcome {
  deck: Deck;
  progress: Progress[];
  better: number[];
  /** Null if there is more to do at once. */
  comeBack: string | null;
}

/** Each board is chosen when the last has been played, from all that is known by then. */
export const usePractice = defineStore('practice', () => {
  const { call } = useBridge();
  const [games, decks, navigation] = [useGames(), useDecks(), useNavigation()];
  const current = shallowRef<Practice | null>(null);
  const outcome = shallowRef<PracticeOutcome | null>(null);
  /** The boards so far, while one of them is in play. */
  const boards = computed(() => (games.match?.setup.origin === 'practice' && current.value?.boards) || []);

  /** Main answers by place in the deck as it is stored. Null if that is no longer this one. */
  async function progressWith(deck: Deck): Promise<Progress[] | null> {
    const progress = await call('knowledge', { deck: deck.id });
    return decks.find(deck.id)?.revision === deck.revision ? progress : null;
  }

  async function step(deck: Deck, practice: Practice | null): Promise<void> {
    const [from, screen] = [games.match, navigation.screen];
    const progress = await progressWith(deck);
    // A second press, or a player who has gone elsewhere meanwhile.
    if (games.match !== from || navigation.screen !== screen) return;
    if (!progress) return navigation.go('home');
    const { before, boards: played } = practice ?? { before: progress, boards: [] };
    const course = courseOf(deck, progress, today());
    const board = nextBoard(course, played, systemRandom);
    if (board) {
      playPairs('practice', deck, board.pairs, board.way);
      current.value = { deck, before, boards: [...played, board] };
    } else {
      outcome.value = { deck, progress, better: improved(before, progress), comeBack: nextDue(course) };
      navigation.go('home');
      navigation.dialog = 'practiceEnd';
    }
  }

  async function goOn(): Promise<void> {
    const practice = current.value;
    // Pairs go by their place in the deck, so a practice does not outlast an edit.
    if (practice && decks.find(practice.deck.id)?.revision === practice.deck.revision)
      await step(practice.deck, practice);
    else navigation.go('home');
  }

  return { boards, outcome, progressWith, start: (deck: Deck) => step(deck, null), goOn };
});
