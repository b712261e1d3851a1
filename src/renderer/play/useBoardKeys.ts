import { useEventListener } from '@vueuse/core';
import { range } from '../../games/lists';
import { placeOf, type Size } from '../../games/size';
import { t } from '../i18n';
import { announce } from '../ui/toasts';

interface Reader {
  size(): Size;
  focusedCell(): number;
  describeCell(cell: number): string;
  summary(): string;
}

/** Letter keys work only while the board has the focus. R reads out the row, and B the whole board. */
export function useBoardKeys(reader: Reader, more: Record<string, () => void> = {}): void {
  function readRow(row: number): string {
    const { columns, rows } = reader.size();
    const cells = range(columns, (row - 1) * columns)
      .map((cell) => reader.describeCell(cell))
      .join(', ');
    return rows === 1 ? `${cells}.` : t('board.rowReading', { row, cells });
  }
  const keys: typeof more = {
    r: () => announce(readRow(placeOf(reader.size(), reader.focusedCell()).row)),
    b: () => announce(reader.summary(), ...range(reader.size().rows, 1).map(readRow)),
    ...more,
  };
  useEventListener('keydown', (event) => {
    const isOnBoard = (event.target as Element).matches('[data-cell]:not(.inline *)');
    if (isOnBoard && !event.ctrlKey && !event.metaKey && !event.altKey) keys[event.key.toLowerCase()]?.();
  });
}
