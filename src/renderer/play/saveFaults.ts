import { Problem } from '../../games/problem';
import { useApp } from '../app/store';

/** Play goes on when a save fails, so this is a standing notice and not an interruption. */
export function reportSaveFault(error: unknown): void {
  if (!(error instanceof Problem)) throw error;
  useApp().notify({ code: 'notSaved', details: { ...error.details, cause: error.code } });
}
