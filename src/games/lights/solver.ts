import { itemAt, range } from '../lists';
import { cellCount } from '../size';
import { formatShape, reach, stateCount, type LightsBoard, type Shape } from './board';
import { Digits } from './digits';

interface Analysis {
  /** For each cell that is free to press, the weights of the lights that decide how often. */
  pivots: { cell: number; weights: Digits }[];
  /** A basis of the press patterns that change nothing. */
  quiet: Digits[];
}

const analyses = new Map<string, Analysis>();

/** Gauss-Jordan elimination of "which presses reach this light", with a record of the row operations. */
function eliminate(shape: Shape): Analysis {
  const count = cellCount(shape);
  const modulus = stateCount(shape);
  const equations = range(count).map((light) => {
    const presses = new Digits(count, modulus);
    const weights = new Digits(count, modulus);
    for (const cell of reach(shape, light)) presses.setOnce(cell, 1);
    weights.setOnce(light, 1);
    return { presses, weights, cell: -1 };
  });

  for (let cell = 0; cell < count; cell++) {
    const pivot = equations.find((equation) => equation.cell < 0 && equation.presses.at(cell) !== 0);
    if (!pivot) continue;
    pivot.cell = cell;
    for (const equation of equations) {
      // Doubling turns a pivot of 2 into 1; every other equation is brought to 0.
      while (equation.presses.at(cell) !== (equation === pivot ? 1 : 0)) {
        equation.presses.add(pivot.presses);
        equation.weights.add(pivot.weights);
      }
    }
  }
  return {
    pivots: equations.filter(({ cell }) => cell >= 0),
    quiet: equations.filter(({ cell }) => cell < 0).map(({ weights }) => weights),
  };
}

function analyse(shape: Shape): Analysis {
  const key = formatShape(shape);
  const analysis = analyses.get(key) ?? eliminate(shape);
  analyses.set(key, analysis);
  return analysis;
}

export const nullity = (shape: Shape): number => analyse(shape).quiet.length;

/**
 * Why a board cannot be solved, or null if it can: how many times each light counts.
 *
 * A reaches B exactly when B reaches A, so a quiet pattern read as weights meets every press in a multiple of the
 * modulus. No press changes the remainder of that weighted total, and a dark board's remainder is 0.
 */
export function unsolvableProof(board: LightsBoard): number[] | null {
  const lights = Digits.from(board.cells, stateCount(board));
  const proofs = analyse(board).quiet.filter((weights) => weights.dot(lights) !== 0);
  return proofs.sort((a, b) => a.total() - b.total())[0]?.toArray() ?? null;
}

/** A shortest solution, as cells in order with repeats, or null if there is none. */
export function solve(board: LightsBoard): number[] | null {
  if (unsolvableProof(board)) return null;
  const modulus = stateCount(board);
  const { pivots, quiet } = analyse(board);
  const lights = Digits.from(board.cells, modulus);
  const solution = new Digits(board.cells.length, modulus);
  for (const { cell, weights } of pivots) solution.setOnce(cell, (modulus - weights.dot(lights)) % modulus);

  // All solutions differ by quiet patterns. A Gray code visits each with a single addition.
  let best = solution.toArray();
  let fewest = solution.total();
  const solutionCount = modulus ** quiet.length;
  for (let step = 1; step < solutionCount; step++) {
    let digit = 0;
    for (let rest = step; rest % modulus === 0; rest /= modulus) digit++;
    solution.add(itemAt(quiet, digit));
    const total = solution.total();
    if (total < fewest) [best, fewest] = [solution.toArray(), total];
  }
  return best.flatMap((times, cell) => Array<number>(times).fill(cell));
}

export const parOf = (board: LightsBoard): number | null => solve(board)?.length ?? null;
