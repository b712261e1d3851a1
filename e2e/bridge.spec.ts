// Every call of release 1's bridge, in the shapes that it took and gave. What is here is never changed.
import fs from 'node:fs';
import path from 'node:path';
import { expect, ROOT, test } from './support/app';

const SAMPLES = path.join(ROOT, 'src/main/fixtures/release-1');
const SETTINGS = {
  ...{ theme: 'dark', language: 'en', volume: 0, textScale: 125, reducedMotion: true, missDelay: 'long' },
  ...{ hideCounters: true, showPar: false, showPreview: false, calm: false, youngChild: false, scanning: false },
  ...{ scanSeconds: 2, ignoreRepeats: false, memorySize: '4x4', deck: 'letters', together: false },
  ...{ lightsMode: 'row', rowLength: 8, gridColumns: 5, gridRows: 5, variants: ['wrap'], deal: 'uniform' },
  skippedLevels: [3],
  seats: [
    { name: 'Ada', computer: null },
    { name: '', computer: 'gentle' },
  ],
};
const KIOSK = {
  ...{ title: 'Hall', logo: null, games: ['lights'], memorySizes: ['4x3'], lightsBoards: ['7x1'], decks: ['food'] },
  ...{ languages: ['en'], idleSeconds: 90, volume: 0, initials: true, blockedInitials: ['ABC'], hidePointer: false },
};
const CARDS = {
  ...{ game: 'memory', origin: 'deal', columns: 2, rows: 2, cards: [0, 2, 3, 1] },
  ...{ deck: 'letters', revision: null, pairs: [0, 1], seats: [] },
};
const LAMPS = { game: 'lights', origin: 'deal', columns: 7, rows: 1, variants: [], cells: [1, 1, 0, 0, 0, 0, 0] };
const moves = (...cells) => cells.map((cell, index) => ({ type: 'move', cell, at: 1000 * index }));

test('a program written against release 1 still works', async ({ launch, folder }) => {
  const app = await launch();
  async function ask(name, request = undefined) {
    const answer = await app.call(name, request);
    expect(answer, name).toMatchObject({ ok: true });
    return answer.value;
  }
  const withFile = (file, name, request = undefined) => app.answerFileDialog(file).then(() => ask(name, request));
  async function expectWritten(name, request = undefined) {
    const file = path.join(folder, name);
    expect(await withFile(file, name, request)).toBe(file);
    expect(fs.statSync(file).size).toBeGreaterThan(0);
  }
  const bytesOf = (name) => ({ bytes: new Uint8Array(fs.readFileSync(path.join(SAMPLES, name))) });

  await ask('heartbeat');
  await ask('savePlayer', { id: 'ada', name: 'Ada' });
  await ask('choosePlayer', { id: 'ada' });
  await ask('saveSettings', SETTINGS);
  expect(await ask('saveGame', { id: 'a', setup: CARDS, from: 0, events: moves(0) })).toEqual({
    stored: 1,
    placing: null,
  });
  expect(await ask('unfinishedGames')).toMatchObject([
    { id: 'a', setup: CARDS, log: moves(0), replaced: false, deck: null },
  ]);
  expect(await ask('saveGame', { id: 'a', setup: CARDS, from: 0, events: moves(0, 3, 1, 2) })).toEqual({
    stored: 4,
    placing: { allTime: 1, today: null },
  });
  expect(await ask('scoreTables', { game: 'memory' })).toEqual([{ table: 'memory:2x2:letters', deckName: null }]);
  expect(await ask('topScores', { table: 'memory:2x2:letters' })).toMatchObject({
    rows: [{ id: 'a', penalty: 0, par: null, moves: 2, time: 3000, initials: '' }],
    fewestMoves: 2,
  });
  expect(await ask('progress', { game: 'memory' })).toEqual([{ day: expect.any(String), games: 1, penalty: 0 }]);
  expect(await ask('puzzleStars')).toEqual({});
  await ask('copyCode', { setup: CARDS });
  expect(await app.clipboard()).toBe('memory:2x2:ABBA');

  const picture = await ask('addPicture', bytesOf('setup/logo.webp'));
  const deck = {
    id: 'colours',
    name: 'Mine',
    pairs: [{ faces: [{ text: 'Logo', picture }, { text: 'b' }], fact: '' }],
  };
  expect(await ask('saveDeck', deck)).toMatchObject({ ...deck, revision: expect.any(String) });
  await expectWritten('exportDeck', { id: 'colours' });
  expect(await ask('importDeck', bytesOf('colours.flipdeck'))).toMatchObject({
    outcome: expect.stringMatching(/newer|older/),
    name: 'Mine',
  });
  expect(await ask('settleDeckImport', { choice: 'keepBoth' })).toMatchObject({ name: 'Colours' });
  expect(await ask('importOpenedDeck')).toBeNull();
  await ask('deleteDeck', { id: 'colours' });
  expect(await ask('boot')).toMatchObject({
    ...{ settings: SETTINGS, player: 'ada', players: [{ id: 'first' }, { id: 'ada', name: 'Ada' }], unfinished: [] },
    ...{ decks: [{ name: 'Colours' }], notices: [], launchCode: null, launchLanguage: null, hasOpenedDeck: false },
    lock: { kiosk: false, guard: false, hasPin: false, startAtLogin: false },
  });

  for (const name of ['exportHistory', 'exportBackup']) await expectWritten(name);
  await ask('clearScores', { game: 'memory' });
  await ask('deletePlayer', { id: 'ada' });
  expect(await ask('previewRestore')).toMatchObject({
    incoming: { players: 2, games: 1, decks: 1 },
    current: { players: 1, games: 0, decks: 1 },
  });
  expect(await ask('settleRestore', { confirmed: true })).toMatch(/\.flipbackup$/);

  await ask('setStartAtLogin', { on: false });
  await ask('saveKioskSetup', KIOSK);
  expect((await ask('boot')).kioskSetup).toMatchObject(KIOSK);
  expect(await withFile(path.join(SAMPLES, 'setup/logo.webp'), 'chooseLogo')).toBe(picture);
  expect(await withFile(await withFile(folder, 'exportKioskSetup'), 'importKioskSetup')).toBe(true);
  await ask('chooseFirstPin', { pin: '2468' });
  await ask('changePin', { pin: '1357' });
  await ask('setGuard', { on: true });
  await ask('setKiosk', { on: true });
  await app.page.locator('.attract').waitFor();
  await ask('saveGame', { id: 'b', setup: LAMPS, from: 0, events: moves(0) });
  await ask('signScore', { id: 'b', initials: 'ADA' });
  await ask('endVisit');
  await ask('unlock', { pin: '1357' });
  expect(await ask('kioskUsage')).toMatchObject([{ plays: 1, completions: 1 }]);
  await expectWritten('exportKioskUsage');
  await ask('removeScore', { id: 'b' });
  await ask('lock');
  expect(await app.call('quit')).toEqual({ ok: false, problem: { code: 'locked', details: {} } });
  await ask('unlock', { pin: '1357' });
  // The app can be gone before its answer arrives.
  await app.call('quit').catch(() => undefined);
  expect(await app.exited).toEqual([0, null]);
});
