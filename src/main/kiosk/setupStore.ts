import path from 'node:path';
import * as v from 'valibot';
import { DEFAULT_KIOSK_SETUP } from '../../bridge/kioskChoices';
import { KioskSetup } from '../../bridge/kioskSetup';
import { log } from '../log';
import { readJsonFile, writeJsonFile } from './jsonFile';

/** The last good set-up. Like the lock, it outlives a damaged database. */
export class SetupStore {
  current: KioskSetup;
  private readonly file: string;

  constructor(folder: string) {
    this.file = path.join(folder, 'kiosk.json');
    const found = readJsonFile(this.file, v.object({ version: v.literal(1), setup: KioskSetup }));
    if (found === 'unreadable') log('kiosk.json cannot be read; using the default set-up');
    this.current = typeof found === 'string' ? DEFAULT_KIOSK_SETUP : found.setup;
  }

  save(setup: KioskSetup): void {
    writeJsonFile(this.file, { version: 1, setup });
    this.current = setup;
  }
}
