// The campaigns that e2e/fixtures/format-2.make.ts played, two of which began in format 1.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardsOfArea, saveArea, savedAreas } from '../../src/engine/area/campaign-boards';
import { rollAnotherBoard } from '../../src/engine/area/commands';
import { tablesNamed } from '../../src/engine/campaign/command';
import { allPlaces } from '../../src/engine/campaign/places';
import { stayHere } from '../../src/engine/campaign/referee-commands';
import { siteIn, siteNow } from '../../src/engine/campaign/site';
import { today } from '../../src/engine/encounter/commands';
import { whereabouts } from '../../src/engine/encounter/whereabouts';
import { startJourney } from '../../src/engine/journey/commands';
import { checkedEntry } from '../../src/engine/kinds';
import { returnTo } from '../../src/engine/play/go-back';
import { createCampaign, listCampaigns, undeleteCampaign } from '../../src/storage/campaigns';
import { readNoted } from '../../src/storage/journal';
import { entryIdOf, headKey } from '../../src/storage/keys';
import { memoryStore } from '../../src/storage/memory';
import { rescueCampaign } from '../../src/storage/restore';
import { readSiteStory } from '../../src/storage/site-story';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { readDump } from '../support/database-dump';
import { DATABASE as FORMAT_1, format1InPlace } from './format-1';
import { shownOf } from './shown';
import { campaignIn, everythingIn, imported, quietly, readNotesByHex } from './stored-campaign';

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8');
const asJson = (value) => JSON.parse(JSON.stringify(value));

const DATABASE = readDump(fixture('format-2/database.json'));
const PLACE_LEFT = readDump(fixture('format-1/place-left.json'));
const { leftAt, steps } = JSON.parse(fixture('format-2/shown.json'));

async function inPlace(database, id = database.open) {
  const store = memoryStore();
  await store.transact('readwrite', async (transaction) => {
    for (const [key, value] of Object.entries(database)) transaction.put(key, value);
  });
  return campaignIn(store, id);
}

const viaBackup = async (game) => imported((await (await game).backup()).text);

function storedUnder(collection, campaign = DATABASE.open) {
  return Object.entries(DATABASE).filter(([key]) => key.startsWith(`campaign/${campaign}/${collection}/`));
}

async function expectStep(game, step) {
  const { journal: _, ...shown } = await shownOf(game);
  expect(shown, `step ${step}`).toEqual(steps[step]);
}

describe.each([
  ['in place', () => inPlace(DATABASE)],
  ['from its backup', () => imported(fixture('format-2/backup.txt'))],
  ['from a backup made after the upgrade', () => viaBackup(inPlace(DATABASE))],
])('a format 2 campaign, opened %s,', (_, open) => {
  test('shows what its own build showed at every step of Redo, and of Undo after new play', async () => {
    const game = await open();
    await expectStep(game, leftAt);
    for (let step = leftAt + 1; step < steps.length; step++) {
      await game.redo();
      await expectStep(game, step);
    }
    await game.play();
    for (let step = steps.length - 1; step >= 0; step--) {
      await game.undo();
      await expectStep(game, step);
    }
    await expect(game.undo()).rejects.toThrow('nothing to undo');
    expect(await game.ask(({ list }) => list('hex'))).toEqual([]);
  });

  test('has every entry, with its words and its outcome', async () => {
    const game = await open();
    for (const [key, { format: _, state, written, ...stored }] of storedUnder('entry')) {
      const { entry } = await readNoted(game.store, game.id, entryIdOf(key));
      expect(entry).toMatchObject(asJson(stored));
    }
  });

  test('has every record, also after Undo to the start and Redo', async () => {
    const game = await open();
    const played = ['hex', 'site', 'visit', 'settlement', 'board', 'replaced', 'reworked'];
    async function expectRecords() {
      for (const collection of [...played, 'note', 'place', 'table', 'region', 'area', 'stat-line']) {
        const before = storedUnder(collection).map(([, { format: _, mark, ...record }]) =>
          asJson(mark ? { ...record, find: { symbol: mark, hidden: true } } : record),
        );
        expect(before, collection).not.toEqual([]);
        expect(await game.ask(({ list }) => list(collection)), collection).toMatchObject(before);
      }
    }
    await expectRecords();
    for (let step = 0; step < leftAt; step++) await game.undo();
    for (let step = 0; step < leftAt; step++) await game.redo();
    await expectRecords();
  });

  test('finds by name the tables that it brought from format 1, and stays in Any wilderness', async () => {
    const game = await open();
    const found = await game.ask((context) => tablesNamed(context, ['FEN FOLK', 'Nothing', 'Omens']));
    expect(found.map((table) => table?.name)).toEqual(['Fen folk', undefined, 'Omens']);
    expect((await game.ask(whereabouts)).choices.world).toBe('any');
  });
});

describe('format 2 in place', () => {
  test('opening writes nothing, and the first write tells an old tab to stop and rewrites no entry', async () => {
    const game = await inPlace(DATABASE);
    const stored = async () =>
      Object.fromEntries((await everythingIn(game.store)).map(({ key, value }) => [key, value]));
    // The party is at Saltmarsh, which has a mark, so its name is not read aloud.
    expect(await readOpenCampaign(game.store)).toMatchObject({ head: { format: 3 }, place: undefined });
    expect(await stored()).toStrictEqual(DATABASE);
    await game.undo();
    expect(await stored()).toMatchObject({
      ...Object.fromEntries(storedUnder('entry')),
      [headKey(game.id)]: { format: 3 },
    });
  });

  test('a deleted campaign comes back', async () => {
    const { store } = await inPlace(DATABASE);
    const { kept, bin } = await listCampaigns(store);
    expect(kept.map(({ trouble }) => trouble)).toEqual([undefined, undefined, undefined]);
    expect(bin).toMatchObject([{ name: 'Abandoned' }]);
    await undeleteCampaign(store, bin[0].id);
    expect((await readNoted(store, bin[0].id, 1)).note).toBe('A false start.');
    expect((await campaignIn(store, bin[0].id).play()).state.draws).toBe(2);
  });
});

async function storyOf(game, name) {
  const { site } = (await game.ask(allPlaces)).find((place) => place.name === name);
  const { events } = await readSiteStory(game.store, await game.head(), site);
  const [lair, field] = await game.ask(({ entry }) => [entry(site.lair)?.title, entry(site.field)?.title]);
  return {
    lair,
    field,
    notes: events.flatMap(({ note }) => note ?? []),
    met: events.filter(({ met }) => met).map(({ id }) => id),
  };
}

const returnToPlace = async (game, wanted) =>
  game.play(returnTo((await game.ask(allPlaces)).find(({ name }) => name === wanted).site.id));

// Its entries are a draw with a note, an encounter, a lair, and a draw that left the place behind.
describe.each([
  ['in place', () => inPlace(PLACE_LEFT)],
  ['from a new backup', () => viaBackup(inPlace(PLACE_LEFT))],
  ['after a journey began there in format 2', () => inPlace(DATABASE, PLACE_LEFT.open)],
  ['from format 2’s backup of that', () => imported(fixture('format-2/place-left.txt'))],
])('a place of format 1, opened %s,', (_, open) => {
  const STORY = { lair: 'Cave lair', notes: ['The well is poisoned.'], met: expect.arrayContaining([2]) };

  test('keeps its note, encounter and lair, and has them when the party returns', async () => {
    const game = await open();
    expect(await storyOf(game, 'Nulb')).toMatchObject(STORY);
    expect((await returnToPlace(game, 'Nulb')).state.site.lair).toBe(3);
    await game.play();
    expect(await storyOf(game, 'Nulb')).toMatchObject(STORY);
  });

  test('keeps them at each step of Undo and Redo since the lair, and loses the lair with its Undo', async () => {
    const game = await open();
    while ((await game.undo()).head.cursor > 3) expect(await storyOf(game, 'Nulb')).toMatchObject(STORY);
    await game.undo();
    expect(await storyOf(game, 'Nulb')).toMatchObject({ ...STORY, lair: undefined });
    while ((await game.redo()).redo) expect(await storyOf(game, 'Nulb')).toMatchObject(STORY);
    expect(await storyOf(game, 'Nulb')).toMatchObject(STORY);
  });
});

describe('a place of format 1, where format 2 left the party,', () => {
  const key = (id) => `campaign/${PLACE_LEFT.open}/entry/${String(id).padStart(10, '0')}`;
  /** As its Undo left it: just back at Nulb. */
  const { state } = DATABASE[key(5)];
  const head = { ...DATABASE[headKey(PLACE_LEFT.open)], cursor: 5, state };
  const open = () => inPlace({ ...DATABASE, [headKey(head.id)]: head }, head.id);

  test('has its lair at the first look at the Encounter screen, and at its own page', async () => {
    expect((await (await open()).ask(today)).lair.id).toBe(3);
    expect((await (await open()).ask((context) => siteNow(siteIn(state), context))).lair).toBe(3);
  });
});

test('the gazetteer has a note of format 1 on the first hex, from before its land was set by hand', async () => {
  const prefix = `campaign/${PLACE_LEFT.open}/entry/000000000`;
  const [first, head] = [PLACE_LEFT[`${prefix}1`], PLACE_LEFT[headKey(PLACE_LEFT.open)]];
  const { scene, latest } = first.state;
  const state = { ...first.state, scene: { ...scene, water: 'lake' }, latest: { ...latest, set: 2 } };
  const set = { ...first, id: 2, previous: 1, kind: 'set', input: { water: 'lake' }, state };
  const game = await inPlace({
    open: head.id,
    [headKey(head.id)]: { ...head, cursor: 2, end: 2, lastId: 2, state },
    [`${prefix}1`]: first,
    [`${prefix}2`]: set,
    [`campaign/${head.id}/note/0000000001`]: { text: 'The well is poisoned.' },
  });
  await game.play(startJourney);
  expect(await readNotesByHex(game)).toEqual({ 5050: ['The well is poisoned.'] });
});

describe('the backfill of stories', () => {
  /** Counts the stored entries that are read. */
  function watchEntries({ store }) {
    const seen = { entries: 0 };
    const { transact } = store;
    const count = (keys) => (seen.entries += keys.filter((key) => key.includes('/entry/')).length);
    store.transact = (mode, work) =>
      transact(mode, (transaction) =>
        work({
          ...transaction,
          get(key) {
            count([key]);
            return transaction.get(key);
          },
          async list(...range) {
            const stored = await transaction.list(...range);
            count(stored.map(({ key }) => key));
            return stored;
          },
        }),
      );
    return seen;
  }

  test('waits until it is needed, and runs once', async () => {
    const game = await format1InPlace();
    const seen = watchEntries(game);
    await readOpenCampaign(game.store);
    // The five that the head names, and those for Undo and Redo.
    expect(seen.entries).toBe(7);
    await game.ask(allPlaces);
    expect(seen.entries).toBeGreaterThan(24);
    seen.entries = 0;
    await game.ask(allPlaces);
    expect(seen.entries).toBe(0);
  });

  test('is not needed by a draw from a site where nothing was played', async () => {
    const game = await inPlace(PLACE_LEFT);
    await game.play();
    expect((await game.head()).backfills).toContain('stories');
  });

  test('still answers on a full disk', async () => {
    const game = await inPlace(PLACE_LEFT);
    const { transact } = game.store;
    game.store.transact = (mode, work) =>
      transact(mode, async (transaction) => {
        const result = await work(transaction);
        if (mode === 'readwrite') throw new DOMException('The disk is full', 'QuotaExceededError');
        return result;
      });
    expect(await storyOf(game, 'Nulb')).toMatchObject({ lair: 'Cave lair', met: [2] });
  });

  test('runs for a rescued campaign, which keeps its setting', async () => {
    const game = await inPlace({ ...PLACE_LEFT, [headKey(PLACE_LEFT.open)]: 'spoilt' });
    const rescued = campaignIn(game.store, (await rescueCampaign(game.store, game.id, quietly)).head.id);
    expect(await storyOf(rescued, 'Nulb')).toMatchObject({ lair: 'Cave lair', met: [2] });
    expect((await rescued.ask(whereabouts)).choices.world).toBe('hekselannen');
  });
});

describe.each([
  ['in place', () => inPlace(DATABASE, FORMAT_1.open)],
  ['from its backup', () => imported(fixture('format-2/from-format-1.txt'))],
])('a format 1 campaign since played in format 2, opened %s,', (_, open) => {
  const boards = async (game) =>
    (await game.ask(boardsOfArea('the fens', 9))).boards.map(({ entry }) => entry);

  test('keeps the stories of the place that it is at, and of the one that it left', async () => {
    const game = await open();
    expect(await storyOf(game, 'Hommlet')).toMatchObject({
      field: 'Set Northeast: Pond',
      notes: [expect.stringContaining('The ferry runs at dawn')],
      met: expect.arrayContaining([12]),
    });
    expect(await storyOf(game, 'Moathouse')).toMatchObject({
      field: 'Set Southwest: Marsh',
      lair: 'Cave lair',
      met: [20],
    });
    expect((await game.ask(whereabouts)).choices.world).toBe('hekselannen');
  });

  test('keeps its old board under its area, through a rename and Undo', async () => {
    const game = await open();
    const [fens] = await game.ask(savedAreas);
    await game.edit(saveArea({ ...fens, name: 'Levels' }));
    expect(await boards(game)).toEqual([26, 25]);
    while ((await game.undo()).head.cursor > 21);
    expect(await boards(game)).toEqual([16]);
    const { id, title } = await game.play(rollAnotherBoard());
    expect([title, await boards(game)]).toEqual(['New board for Levels', [id, 16]]);
  });
});

describe('the shapes of format 1', () => {
  const stored = (id) => FORMAT_1[`campaign/${FORMAT_1.open}/entry/${String(id).padStart(10, '0')}`];

  test('evening gets its hour', () => {
    expect(checkedEntry(stored(6), 6).state).toMatchObject({ time: 'evening', minute: 17 * 60 });
  });

  test('the four locks become Stay here, which Travel on ends', async () => {
    const head = FORMAT_1[headKey(FORMAT_1.open)];
    const rules = { locks: ['wind', 'population', 'elevation', 'ground', 'water'] };
    const game = await inPlace({
      ...FORMAT_1,
      [headKey(head.id)]: { ...head, state: { ...head.state, rules } },
    });
    expect((await game.head()).state.rules).toStrictEqual({ staying: true, locks: ['wind'] });
    expect((await game.play(stayHere(false))).state.rules).toStrictEqual({ locks: ['wind'] });
  });

  test.each([NaN, null])('a number appearing of %s is left unrolled', (count) => {
    const entry = structuredClone(stored(20));
    entry.outcome.meetings[0].groups[0].count = count;
    expect(checkedEntry(entry, 20).outcome.meetings[0].groups[0]).not.toHaveProperty('count');
  });

  test('an entry that cannot be upgraded is damaged', () => {
    expect(() => checkedEntry({ ...stored(20), outcome: null }, 20)).toThrow('Journal entry 20 is damaged');
  });

  test('its tables go into a new campaign, and are found by name', async () => {
    const { store, id } = await format1InPlace();
    const fresh = campaignIn(store, (await createCampaign(store, 'Second', id)).id);
    expect(await fresh.ask(({ tables }) => tables.named('Barrows'))).toMatchObject({ id: 'barrows' });
  });
});
