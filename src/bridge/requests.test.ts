import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseCode } from '../games/codes';
import { judge, startGame } from '../games/game';
import { dailyPuzzle } from '../games/lights/daily';
import { levelPuzzle } from '../games/lights/levels';
import { SEED } from '../games/testing';
import { GameSetup } from './gameSchemas';
import { REQUESTS } from './requests';
import { DEFAULT_SETTINGS } from './settingChoices';

const SETUPS = [
  parseCode('memory:2x2:ABBA'),
  parseCode('lights:3x3,three:012000120'),
  levelPuzzle(1),
  dailyPuzzle('2027-01-01'),
];

test('what the app itself sends is accepted', () => {
  for (const setup of SETUPS) expect(v.parse(GameSetup, setup)).toEqual(setup);
  expect(v.parse(REQUESTS.saveSettings, DEFAULT_SETTINGS)).toEqual(DEFAULT_SETTINGS);
});

test.each([
  { ...SETUPS[0], cards: [0, 0, 1, 1] },
  { ...SETUPS[0], pairs: [0, 26] },
  { ...SETUPS[0], deck: 'own' },
  { ...SETUPS[1], variants: [] },
  { ...SETUPS[1], cells: Array(9).fill(0) },
  { ...SETUPS[2], puzzle: '100' },
  { ...SETUPS[3], puzzle: '2027-01-02' },
  { ...SETUPS[3], puzzle: '2027-02-31' },
])('impossible game %# is refused', (setup) => expect(v.is(GameSetup, setup)).toBe(false));

test('no payload makes a schema throw', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(REQUESTS)),
      fc.anything({ withTypedArray: true, withMap: true }),
      (schema, payload) => {
        expect(() => v.safeParse(schema, payload)).not.toThrow();
      },
    ),
    { seed: SEED, numRuns: 3000 },
  );
});

test('any set-up that passes can be played and judged', () => {
  const field = fc.constantFrom(...new Set(SETUPS.flatMap(Object.keys)));
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(4),
    fc.array(fc.nat(3), { maxLength: 9 }),
    fc.constantFrom(...SETUPS.flatMap(Object.values)),
  );
  fc.assert(
    fc.property(fc.constantFrom(...SETUPS), field, value, (setup, name, changed) => {
      const { success, output } = v.safeParse(GameSetup, { ...setup, [name]: changed });
      return !success || judge(startGame(output)).moves === 0;
    }),
    { seed: SEED, numRuns: 3000 },
  );
});
