import { shallowRef } from 'vue';
import { useApp } from '../app/store';
import { call } from '../bridge';

export interface PinRequest {
  purpose: 'enter' | 'choose';
  /** Throws to refuse the PIN, which keeps the dialog open. */
  submit(pin: string): Promise<unknown>;
  settle(wasAccepted: boolean): void;
}

export const pinRequest = shallowRef<PinRequest | null>(null);

function askForPin(purpose: PinRequest['purpose'], submit: PinRequest['submit']): Promise<boolean> {
  if (pinRequest.value) return Promise.resolve(false);
  return new Promise((resolve) => {
    const settle = (wasAccepted: boolean) => {
      pinRequest.value = null;
      resolve(wasAccepted);
    };
    pinRequest.value = { purpose, submit, settle };
  });
}

/** Asks for the PIN, or for one to be chosen if there is none. False if that was cancelled. */
export async function ensurePin(): Promise<boolean> {
  const { hasPin, unlocked } = useApp().lock;
  if (!hasPin) return askForPin('choose', (pin) => call('chooseFirstPin', { pin }));
  return unlocked || askForPin('enter', (pin) => call('unlock', { pin }));
}

/** Does the work once main would allow it. Undefined if the PIN was needed and not given. */
export async function withPin<Result>(
  access: 'guarded' | 'operator',
  work: () => Result,
): Promise<Awaited<Result> | undefined> {
  const { guard, hasPin } = useApp().lock;
  const isNeeded = access === 'guarded' ? guard : hasPin;
  return !isNeeded || (await ensurePin()) ? await work() : undefined;
}

export const changePin = () => withPin('operator', () => askForPin('choose', (pin) => call('changePin', { pin })));
