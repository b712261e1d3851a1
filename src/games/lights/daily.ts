import { itemAt } from '../lists';
import { seededRandom } from '../random';
import type { Variant } from './board';
import { dealWithPar } from './deal';
import type { LightsSetup } from './rules';

/** Side, par and variants from Sunday to Saturday. Like the seed, these can never change. */
const WEEK: [number, number, Variant[]][] = [
  [5, 11, []],
  [4, 4, []],
  [5, 6, []],
  [5, 6, ['wrap']],
  [5, 6, ['diagonal']],
  [4, 7, ['three']],
  [6, 10, []],
];

/** `date` is the player's local day, as YYYY-MM-DD. */
export function dailyPuzzle(date: string): LightsSetup {
  const [side, par, variants] = itemAt(WEEK, new Date(`${date}T00:00Z`).getUTCDay());
  const board = dealWithPar(
    { columns: side, rows: side, variants },
    par,
    seededRandom(Number(date.replaceAll('-', ''))),
  );
  return { game: 'lights', origin: 'daily', puzzle: date, ...board };
}
