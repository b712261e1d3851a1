import { shallowRef } from 'vue';
import { Problem } from '../../games/problem';
import { describeProblem, t } from '../i18n';
import { openDialogs } from './dialogStack';

const SHOWN_MS = 5000;

export interface Toast {
  text: string;
  /** A fault stays until it is dismissed. */
  isFault: boolean;
}

export const currentToast = shallowRef<Toast | null>(null);
let timer: number | undefined;

export function toast(text: string, { isFault = false } = {}): void {
  clearTimeout(timer);
  currentToast.value = { text, isFault };
  if (!isFault) timer = window.setTimeout(() => (currentToast.value = null), SHOWN_MS + 40 * text.length);
}

export function describeError(error: unknown): string {
  if (error instanceof Problem) return describeProblem(error);
  console.error(error);
  return describeProblem({ code: 'unexpected', details: { reason: String(error) } });
}

export const reportError = (error: unknown): void => toast(describeError(error), { isFault: true });

/** What a screen reader says next. A new object each time, so that the same words are said again. */
export const announcement = shallowRef({ text: '', serial: 0, dialog: undefined as HTMLDialogElement | undefined });

export function announce(...sentences: (string | false | null | undefined)[]): void {
  announcement.value = {
    text: sentences.filter(Boolean).join(' '),
    serial: announcement.value.serial + 1,
    dialog: openDialogs.value.at(-1),
  };
}

export function toastExported(file: string | null): void {
  if (file) toast(t('common.savedAs', { file }));
}
