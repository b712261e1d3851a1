import { formatCode, parseCode } from '../games/codes';
import { solve } from '../games/lights/solver';
import { Problem } from '../games/problem';
import { placeOf, type Size } from '../games/size';

function describePress(size: Size, cell: number): string {
  const { row, column } = placeOf(size, cell);
  return size.rows === 1 ? `light ${cell}` : `row ${row}, column ${column}`;
}

/** Every code is checked before any is answered. */
export function solveCodes(codes: string[], asJson: boolean): string[] {
  if (codes.length === 0) throw new Problem('solveNeedsCode');
  return codes.map((code) => {
    const board = parseCode(code, { allowDark: true });
    if (board.game !== 'lights') throw new Problem('codeOtherGame', { game: 'lights' });
    const presses = solve(board);
    if (asJson) return JSON.stringify({ par: presses?.length ?? null, presses });
    if (!presses) return `${formatCode(board)} cannot be solved`;
    const steps = presses.map((cell) => `  press ${describePress(board, cell)}`);
    return [`${formatCode(board)} has par ${presses.length}`, ...steps].join('\n');
  });
}
