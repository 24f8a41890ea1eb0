import { describe, expect, test } from 'vitest';
import { addPiece, turnPiece } from '../../src/engine/area/commands';
import { advanceMove, rollForces } from '../../src/engine/battle/commands';
import { hashVersion } from '../../src/engine/campaign/versions';
import { range } from '../../src/engine/lists';
import { inRuns } from '../../src/formats/journal-row';
import { endOfDay, PAGE_ROWS, readNoted, readPage, saveNote } from '../../src/storage/journal';
import { entryKey } from '../../src/storage/keys';
import { drawCards } from '../support/cards';
import { counting, nextDay, storedCampaign } from './stored-campaign';

async function allRows(game, search = '') {
  const head = await game.head();
  const rows = [];
  for (let top = head.lastId; top > 0; ) {
    const page = await readPage(game.store, head, top, search);
    expect(page.rows.length).toBeLessThanOrEqual(PAGE_ROWS);
    rows.push(...page.rows);
    top = page.older;
  }
  return rows;
}

const idsOf = async (game, search) => (await allRows(game, search)).map(({ id }) => id);

test('pages hold every entry once, newest first', async () => {
  expect(await idsOf(await storedCampaign(65))).toEqual(range(1, 65).reverse());
});

test('a page reads little more than it shows', async () => {
  const game = await storedCampaign(600);
  const store = counting(game.store);
  expect((await readPage(store, await game.head(), 400)).rows).toHaveLength(PAGE_ROWS);
  expect(store.read).toBeLessThanOrEqual(PAGE_ROWS + 2);
});

test('a damaged or missing entry is shown as such, with its note, and the rest reads on', async () => {
  const game = await storedCampaign(4);
  await game.note(2, 'Orphan');
  await game.spoil(entryKey(game.id, 2));
  await game.spoil(entryKey(game.id, 3), null);
  expect((await allRows(game)).map(({ id, story, note }) => [id, story?.kind, note])).toEqual([
    [4, 'draw', undefined],
    [3, undefined, undefined],
    [2, undefined, 'Orphan'],
    [1, 'draw', undefined],
  ]);
});

describe('a note', () => {
  const marks = async (game) => (await allRows(game)).map(({ id, story, note }) => [id, story.undone, note]);

  test('keeps its entry through Undo and the play that follows, marked as undone', async () => {
    const game = await storedCampaign(3);
    await game.note(2, ' Ambush ');
    await game.undo();
    await game.undo();
    const kept = [
      [2, true, 'Ambush'],
      [1, false, undefined],
    ];
    expect(await marks(game)).toEqual(kept);
    await game.play();
    expect(await marks(game)).toEqual([[4, false, undefined], ...kept]);
    await game.note(2, '');
    expect(await idsOf(game)).toEqual([4, 1]);
  });

  test('brings back an entry that another tab dropped while it was being typed', async () => {
    const game = await storedCampaign(1);
    const { entry } = await readNoted(game.store, game.id, 1);
    await game.undo();
    await game.play();
    await saveNote(game.store, { campaign: game.id, id: 1, text: 'Just in time', entry });
    expect(await marks(game)).toEqual([
      [2, false, undefined],
      [1, true, 'Just in time'],
    ]);
    expect(await game.undo()).toMatchObject({ head: { cursor: 0 }, redo: entry.title });
  });

  test('never overwrites one that was saved after it was begun', async () => {
    const game = await storedCampaign(1);
    await game.note(1, 'First');
    const save = (text) =>
      saveNote(game.store, { campaign: game.id, id: 1, text, opened: hashVersion('First') });
    await save('From one tab');
    await expect(save('From another')).rejects.toThrow('This note has changed');
    await save('From one tab ');
    expect(await marks(game)).toEqual([[1, false, 'From one tab']]);
  });

  test('is refused past its limit', async () => {
    await expect((await storedCampaign(1)).note(1, 'x'.repeat(20_001))).rejects.toThrow('up to 20,000');
  });
});

test('search finds every word, in titles, summaries and notes, whatever the case or accent', async () => {
  const game = await storedCampaign(600, (id) => (id % 10 === 0 ? nextDay : drawCards));
  await game.note(3, 'Met Éowyn’s scouts');
  await game.note(590, 'EOWYN again (.*)');
  expect(await idsOf(game, 'eowyn')).toEqual([590, 3]);
  expect(await idsOf(game, "scouts eowyn's")).toEqual([3]);
  expect(await idsOf(game, 'next dawns éowyn')).toEqual([590]);
  expect(await idsOf(game, '.*')).toEqual([590]);
  expect(await idsOf(game, 'dawns')).toEqual(range(1, 60).map((day) => 610 - day * 10));
});

test('the end of a day is found in a few reads, past damage', async () => {
  const game = await storedCampaign(600, (id) => (id % 10 === 0 ? nextDay : drawCards));
  await game.spoil(entryKey(game.id, 300), 'garbled');
  const [store, head] = [counting(game.store), await game.head()];
  expect(await endOfDay(store, head, 17)).toBe(169);
  expect(store.read).toBeLessThan(15);
  expect(await endOfDay(store, head, 1)).toBe(9);
  expect(await endOfDay(store, head, 61)).toBe(600);
});

test('a run of battle moves, or of changes to a board, is one line however many pages it spans', async () => {
  const game = await storedCampaign(1);
  const army = { infantry: 6, cavalry: 3, guns: 2 };
  await game.play(rollForces({ west: army, east: army }));
  for (let move = 1; move <= 45; move++) await game.play(advanceMove);
  await game.play(addPiece('woods'));
  await game.play(turnPiece(0));
  await game.play(turnPiece(0));
  await game.note(46, 'The guns are taken');

  const head = await game.head();
  const lengths = [];
  for (let top = head.lastId; top > 0; ) {
    const { rows, older } = await readPage(game.store, head, top);
    lengths.push(...inRuns(rows).map((run) => run.length));
    top = older;
  }
  // The board, move 45, move 44 with its note, moves 43 to 1, the deployment and the draw.
  expect(lengths).toEqual([3, 1, 1, 43, 1, 1]);
});
