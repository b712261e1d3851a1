import { createInterface } from 'node:readline';

export interface Terminal {
  say(...lines: string[]): void;
  /** Shows the prompt without ending its line. */
  ask(prompt?: string): Promise<string>;
  clear(): void;
}

class InputEnded extends Error {}

export const wholeNumber = (text: string): number => (/^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN);

/** Runs a dialogue on the standard streams. The end of input, or Ctrl+C, ends it quietly. */
export async function converse(dialogue: (terminal: Terminal) => Promise<void>): Promise<void> {
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  process.once('SIGINT', () => reader.close());
  try {
    await dialogue({
      say: (...said) => console.log(said.join('\n')),
      clear: () => process.stdout.isTTY && console.clear(),
      async ask(prompt = '') {
        process.stdout.write(prompt);
        const line = await lines.next();
        // A terminal echoes the player's Enter; a pipe does not.
        if (prompt && (line.done || !process.stdin.isTTY)) process.stdout.write('\n');
        if (line.done) throw new InputEnded();
        return line.value;
      },
    });
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    reader.close();
  }
}
