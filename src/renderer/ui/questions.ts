import { shallowRef } from 'vue';

export interface Question {
  title: string;
  text: string;
  /** Cancelling is always offered as well. */
  answers: { value: string; label: string; kind?: 'primary' | 'danger' }[];
  settle(value: string | null): void;
}

export const question = shallowRef<Question | null>(null);

export function ask<Value extends string>(
  title: string,
  text: string,
  answers: (Question['answers'][number] & { value: Value })[],
): Promise<Value | null> {
  question.value?.settle(null);
  return new Promise((resolve) => {
    const settle = (value: string | null) => {
      question.value = null;
      resolve(value as Value | null);
    };
    question.value = { title, text, answers, settle };
  });
}

export const confirm = async (
  title: string,
  text: string,
  label: string,
  kind: 'primary' | 'danger' = 'danger',
): Promise<boolean> => (await ask(title, text, [{ value: 'yes', label, kind }])) !== null;
