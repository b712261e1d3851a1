import { range } from '../lists';
import type { TableView } from './opponent';
import { isFound, pairAt, type MemoryState } from './rules';

/** The only way from a game to the computer player. */
export function tableView(state: MemoryState): TableView {
  const [first] = state.open;
  return {
    faceDown: range(state.finders.length).filter((cell) => !isFound(state, cell) && cell !== first),
    sightings: state.sightings,
    firstCard: first === undefined ? null : { cell: first, pair: pairAt(state.setup, first), turn: state.turns },
    turn: state.turns,
  };
}
