import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { today } from '../../bridge/day';
import { log } from '../log';
import { dropOldSnapshots, snapshotFolder } from './snapshots';
import type { SnapshotOutcome } from './snapshotWorker';
import startWorker from './snapshotWorker?nodeWorker';
import type { Storage } from './storage';

const AFTER_START_MS = 3000;
const HOUR_MS = 3_600_000;

async function snapshotIfDue(storage: Storage): Promise<void> {
  const target = path.join(snapshotFolder(storage.folder), `${today()}.db`);
  if (storage.notSaving || fs.existsSync(target)) return;
  const { db } = storage;
  const worker = startWorker({ workerData: { file: db.file, target } });
  const [[outcome]] = (await Promise.all([once(worker, 'message'), once(worker, 'exit')])) as [
    [SnapshotOutcome],
    unknown,
  ];
  if (outcome === 'taken') dropOldSnapshots(storage.folder);
  else if (storage.db === db) storage.recover();
}

/** A kiosk never restarts, so the day is checked every hour. */
export function setUpDailySnapshot(storage: Storage): void {
  const attempt = () => void snapshotIfDue(storage).catch((error: unknown) => log('Daily backup failed', error));
  setTimeout(attempt, AFTER_START_MS);
  setInterval(attempt, HOUR_MS);
}
