import fs from 'node:fs';
import * as v from 'valibot';
import { settleFile } from '../storage/snapshots';

export function readJsonFile<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> | 'missing' | 'unreadable' {
  try {
    return v.parse(schema, JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'missing' : 'unreadable';
  }
}

/** A power cut leaves the old file or the new one, never half of either. */
export function writeJsonFile(file: string, value: unknown): void {
  fs.writeFileSync(`${file}.partial`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  settleFile(`${file}.partial`, file);
}
