import { cellCount, formatSize, type Size } from '../size';

export const VARIANTS = ['wrap', 'diagonal', 'three'] as const;
export type Variant = (typeof VARIANTS)[number];

export interface Shape extends Size {
  variants: Variant[];
}

export interface LightsBoard extends Shape {
  cells: number[];
}

export const ROW_LENGTH = { min: 3, max: 15 };
export const GRID_SIDE = { min: 2, max: 20 };
const VARIANT_SIDE = { min: 3, max: 8 };

const within = ({ min, max }: typeof GRID_SIDE, ...values: number[]): boolean =>
  values.every((value) => value >= min && value <= max);

export const isLightsSize = ({ columns, rows }: Size): boolean =>
  rows === 1 ? within(ROW_LENGTH, columns) : within(GRID_SIDE, columns, rows);

export const allowsVariants = ({ columns, rows }: Size): boolean => within(VARIANT_SIDE, columns, rows);

export const isShape = (shape: Shape): boolean =>
  isLightsSize(shape) && (shape.variants.length === 0 || allowsVariants(shape));

export const stateCount = (shape: Shape): 2 | 3 => (shape.variants.includes('three') ? 3 : 2);

export const formatShape = (shape: Shape): string =>
  [formatSize(shape), ...VARIANTS.filter((variant) => shape.variants.includes(variant))].join(',');

export const boardOf = ({ columns, rows, variants }: Shape, cells: number[]): LightsBoard => ({
  columns,
  rows,
  variants: [...variants],
  cells,
});

export const darkBoard = (shape: Shape): LightsBoard => boardOf(shape, Array<number>(cellCount(shape)).fill(0));

export const litCount = (cells: readonly number[]): number => cells.filter(Boolean).length;

/** The lights that a press switches, the pressed one first. */
export function reach({ columns, rows, variants }: Shape, cell: number): number[] {
  const distance = variants.includes('diagonal') ? 2 : 1;
  const reached = [cell];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (Math.abs(down) + Math.abs(across) !== distance) continue;
      const row = Math.floor(cell / columns) + down;
      const column = (cell % columns) + across;
      const inside = row >= 0 && row < rows && column >= 0 && column < columns;
      if (inside || variants.includes('wrap')) {
        reached.push(((row + rows) % rows) * columns + ((column + columns) % columns));
      }
    }
  }
  return reached;
}

export function pressed(board: LightsBoard, presses: readonly number[]): LightsBoard {
  const states = stateCount(board);
  const cells = [...board.cells];
  for (const light of presses.flatMap((cell) => reach(board, cell))) cells[light] = ((cells[light] ?? 0) + 1) % states;
  return boardOf(board, cells);
}

/** The board that these presses solve. One press short of a full cycle takes a press back. */
export const solvedBy = (shape: Shape, presses: readonly number[]): LightsBoard =>
  pressed(darkBoard(shape), stateCount(shape) === 3 ? [...presses, ...presses] : presses);
