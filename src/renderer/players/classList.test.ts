import { expect, test } from 'vitest';
import { newNamesIn } from './classList';

const PLAYERS = [{ id: 'first', name: 'Zoë' }];

test('gaps, repeats and present players are passed over, and two columns make one name', () => {
  expect(newNamesIn(' Ana\tRuiz\r\n\r\nZOË\rBen\nBen\n', PLAYERS)).toEqual(['Ana Ruiz', 'Ben']);
});

test.each([
  [`Ana\n\n${'b'.repeat(61)}`, 'wordsTooLong {"line":3'],
  [Array.from({ length: 200 }, (_, index) => `Pupil ${index}`).join('\n'), 'tooManyPlayers'],
])('bad list %#: the cause is named', (list, cause) => expect(() => newNamesIn(list, PLAYERS)).toThrow(cause));
