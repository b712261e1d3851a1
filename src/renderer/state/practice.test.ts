import { expect, test } from 'vitest';
import { PLAIN_SIDES } from '../../games/memory/deck';
import { useDecks } from './decks';
import { useGames } from './games';
import { usePractice } from './practice';
import { memoryMain } from './testing';

const saveWords = (...words) =>
  useDecks().save({
    id: 'words',
    name: 'Words',
    sides: PLAIN_SIDES,
    pairs: words.map((text) => ({ id: text, faces: [{ text }, { text: `${text}?` }], fact: '' })),
  });

test('what is known of a deck that has lost a pair is not laid over the deck as it was', async () => {
  memoryMain();
  const practice = usePractice();
  const before = await saveWords('dog', 'cat', 'owl');
  const now = await saveWords('dog', 'owl');
  await practice.start(before);
  expect(useGames().match).toBeNull();
  expect(await practice.progressWith(before)).toBeNull();
  expect(await practice.progressWith(now)).toHaveLength(2);
});
