// Backups, restores, imports and exports: how long each takes, and the longest that it keeps main from anything else.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../e2e/support/app';
import { releaseFiles } from '../e2e/support/play';
import { addPhotos } from '../e2e/support/sharing';
import { watch, watchCall } from './mainBlocks';
import { report } from './report';
import { fillSchool, GAMES } from './school';

const PHOTOS = Number(process.env.PHOTOS ?? 500);

async function backUpAndRestore(name, source, target, file) {
  await watchCall(source, `${name}, backup`, file, 'exportBackup');
  await watchCall(target, `${name}, checking the backup`, file, 'previewRestore');
  await watchCall(target, `${name}, restoring it`, file, 'settleRestore', { confirmed: true });
}

test('a school', async ({ launch, folder }) => {
  await fillSchool(launch, path.join(folder, 'data'));
  const app = await launch();
  await backUpAndRestore('A school', app, app, path.join(folder, 'all.flipbackup'));
  const history = path.join(folder, 'history.csv');
  await watchCall(app, 'A school, history', history, 'exportHistory');
  expect(fs.readFileSync(history, 'utf8').trim().split('\n')).toHaveLength(1 + GAMES);
});

test('a deck of photos', async ({ launch, folder }) => {
  const app = await launch();
  const pairs = (await addPhotos(app, PHOTOS, 1000)).map((face) => ({ faces: [face, face] }));
  await app.call('saveDeck', { id: 'photos', name: 'Photos', pairs });
  for (const [name, call, choices] of [
    ['cards.pdf', 'exportCards', { paper: 'a4', cardSize: 'large', backs: true }],
    ['page.html', 'exportPage', {}],
    ['deck.flipdeck', 'exportDeck', {}],
  ]) {
    const file = path.join(folder, name);
    await watchCall(app, `${PHOTOS} photos, writing ${name}`, file, call, { id: 'photos', ...choices });
    report(`${PHOTOS} photos, ${name}: size`, fs.statSync(file).size / 1e6, 'MB');
    if (call === 'exportCards') continue;
    const other = await launch([], { data: `for-${call}` });
    await watch(other, `${PHOTOS} photos, importing ${name}`, async () => {
      await releaseFiles(other.page, [file]);
      await other.button('Edit').waitFor({ timeout: 300_000 });
    });
    await other.quit();
  }
  await backUpAndRestore(
    `${PHOTOS} photos`,
    app,
    await launch([], { data: 'other' }),
    path.join(folder, 'all.flipbackup'),
  );
});
