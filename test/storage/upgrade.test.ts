import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { advanceMove } from '../../src/engine/battle/commands';
import { allPlaces, namePlace } from '../../src/engine/campaign/places';
import { siteIn } from '../../src/engine/campaign/site';
import { reviseTable } from '../../src/engine/campaign/table-edits';
import { openText } from '../../src/engine/campaign/versions';
import { rollAnyway, rollLair } from '../../src/engine/encounter/commands';
import { setSection } from '../../src/engine/field/commands';
import { sightingRules } from '../../src/engine/field/sighting';
import { goBack, returnTo } from '../../src/engine/play/go-back';
import { listCampaigns, markBackedUp, renameCampaign } from '../../src/storage/campaigns';
import { indexedDbStore } from '../../src/storage/indexed-db';
import { readNoted } from '../../src/storage/journal';
import { entryIdOf, headKey } from '../../src/storage/keys';
import { readSiteStory } from '../../src/storage/site-story';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { drawCards, enterCards } from '../support/cards';
import { DATABASE, format1FromBackup, format1InPlace, SHOWN } from './format-1';
import { shownOf } from './shown';
import { everythingIn, imported } from './stored-campaign';

const CITY = 1;
const { leftAt } = SHOWN;
const LAST = SHOWN.steps.length - 1;

/** The last step draws a new scene. Format 1 showed a lair for the rest of its day; now it stays at its site. */
const STEPS = SHOWN.steps.with(LAST, {
  ...SHOWN.steps[LAST],
  encounter: { ...SHOWN.steps[LAST].encounter, lair: [] },
});

const asJson = (value) => JSON.parse(JSON.stringify(value));
const storedUnder = (name) => Object.entries(DATABASE).filter(([key]) => key.includes(`/${name}/`));
const databaseOf = async ({ store }) =>
  Object.fromEntries((await everythingIn(store)).map(({ key, value }) => [key, value]));
const placeCalled = async (game, wanted) => (await game.ask(allPlaces)).find(({ name }) => name === wanted);
const returnToPlace = async (game, name) => game.play(returnTo((await placeCalled(game, name)).site.id));

/** Undoes or redoes from one step to another, and checks every screen after each tap. */
async function walk(game, from, to, steps = STEPS) {
  for (let step = from; step !== to; ) {
    await (to < from ? game.undo() : game.redo());
    step += Math.sign(to - from);
    expect(await shownOf(game), `step ${step}`).toEqual(steps[step]);
  }
}

describe.each([
  ['in place', format1InPlace],
  ['from its backup', format1FromBackup],
  [
    'from a backup made after the upgrade',
    async () => imported((await (await format1InPlace()).backup()).text),
  ],
])('a format 1 campaign, opened %s,', (_, open) => {
  test('shows what its own build showed, and does so at every step of Undo and Redo', async () => {
    const game = await open();
    expect(await shownOf(game)).toEqual(STEPS[leftAt]);
    await walk(game, leftAt, 0);
    await expect(game.undo()).rejects.toThrow('nothing to undo');
    await walk(game, 0, LAST);
    await expect(game.redo()).rejects.toThrow('nothing to redo');
  });

  test('has every kind of entry, each with its words and its outcome', async () => {
    const game = await open();
    const entries = storedUnder('entry');
    expect(new Set(entries.map(([, { kind }]) => kind)).size).toBe(15);
    for (const [key, { kind, title, summary, at, outcome, input }] of entries) {
      const { entry } = await readNoted(game.store, game.id, entryIdOf(key));
      expect(entry).toMatchObject({ kind, title, summary, at });
      expect(asJson({ outcome: entry.outcome ?? null })).toMatchObject(asJson({ outcome }));
      if (kind === 'draw' || kind === 'set') expect(entry.input).toEqual(input);
    }
  });

  test('has every record', async () => {
    const game = await open();
    for (const collection of ['note', 'table', 'region', 'area']) {
      const before = storedUnder(collection).map(([, record]) => record);
      expect(before).not.toEqual([]);
      expect(await game.ask(({ list }) => list(collection))).toMatchObject(before);
    }
    expect((await game.ask(sightingRules)).usual).toBe('3d6x10');
    expect((await readOpenCampaign(game.store)).place).toBe('Moathouse');
  });

  test('returns to each place, also to two that shared a seed', async () => {
    const game = await open();
    expect(storedUnder('place')).toHaveLength(3);
    for (const [, { name, scene }] of storedUnder('place')) {
      const { state } = await returnToPlace(game, name);
      const { population, elevation } = scene.markers;
      expect(state.scene).toMatchObject({
        seed: scene.seed,
        water: scene.water,
        ground: scene.ground,
        markers: { population, elevation },
      });
      expect((await readOpenCampaign(game.store)).place).toBe(name);
    }
  });

  test('keeps the field, lair and encounter of the site that it was left at', async () => {
    const game = await open();
    await game.play(enterCards(3, 4));
    expect((await shownOf(game)).encounter.lair).toEqual([]);
    await returnToPlace(game, 'Moathouse');
    const { field, encounter } = STEPS[leftAt];
    expect(await shownOf(game)).toMatchObject({ field, encounter });
  });

  test('undoes new play and then the old, and redoes both', async () => {
    const game = await open();
    const steps = STEPS.slice(0, leftAt + 1);
    for (const command of [setSection(0, { feature: 'Pond' }), drawCards, advanceMove, rollAnyway()]) {
      await game.play(command);
      steps.push(await shownOf(game));
    }
    await walk(game, steps.length - 1, 0, steps);
    await walk(game, 0, steps.length - 1, steps);
    await expect(game.redo()).rejects.toThrow('nothing to redo');
  });

  test('deals the cards that its own build dealt next', async () => {
    const game = await open();
    await walk(game, leftAt, LAST - 1);
    await game.play(drawCards);
    expect((await shownOf(game)).scene).toEqual(STEPS[LAST].scene);
  });

  test('keeps its stand-in and its region working when their tables are renamed', async () => {
    const game = await open();
    for (const table of await game.ask(({ list }) => list('table')))
      await game.edit(reviseTable(table, { ...table, name: `Old ${table.name}` }));
    const { outcome } = await game.play(rollAnyway(10));
    expect(outcome.meetings[0].row).toBe('Old Fen folk');
    for (let count = 0; count < 4; count++) await game.undo();
    expect((await shownOf(game)).field).toEqual(STEPS[leftAt - 3].field);
  });

  test('keeps the field and lair of its site when Redo leaves it', async () => {
    const game = await open();
    await walk(game, leftAt, LAST);
    await returnToPlace(game, 'Moathouse');
    const { field, encounter } = STEPS[LAST - 1];
    expect(await shownOf(game)).toMatchObject({ field, encounter });
  });

  test('does not give an old scene the field of the scene before it', async () => {
    const game = await open();
    // This step found Moathouse. The newest field was then still Hommlet's.
    const found = leftAt - 3;
    await walk(game, leftAt, found);
    await game.play(drawCards);
    await game.play(goBack());
    expect((await shownOf(game)).field).toEqual(STEPS[found].field);
  });

  test('keeps two places with one seed apart when Undo goes back to one of them', async () => {
    const game = await open();
    while ((await game.head()).state.scene.markers.population !== CITY) await game.undo();
    expect((await readOpenCampaign(game.store)).place).toBe('Verbobonc');
    const hommlet = await placeCalled(game, 'Hommlet');
    const lair = await game.play(rollLair);
    await game.play(drawCards);
    expect(await placeCalled(game, 'Hommlet')).toEqual(hommlet);
    expect((await returnToPlace(game, 'Verbobonc')).state.site.lair).toBe(lair.id);
  });

  test('lists a site’s notes from before its land was set by hand', async () => {
    const game = await open();
    while ((await game.head()).state.scene.markers.population !== CITY) await game.undo();
    const head = await game.head();
    const { events } = await readSiteStory(game.store, head, head.state.site);
    expect(events.map(({ note }) => note)).toContainEqual(expect.stringContaining('The ferry runs at dawn'));
  });
});

describe('the upgrade in place', () => {
  afterEach(() => vi.restoreAllMocks());

  const FIRST_WRITES = [
    ['a draw', (game) => game.play()],
    ['Undo', (game) => game.undo()],
    ['Redo', (game) => game.redo()],
    ['a note', (game) => game.note(1, 'A late thought')],
    ['a name', async (game) => game.edit(namePlace('Nulb', await game.ask(({ state }) => siteIn(state))))],
    [
      'a new name for the campaign',
      async (game) =>
        renameCampaign(game.store, game.id, { ...openText((await game.head()).name), text: 'Greyhawk' }),
    ],
    ['the mark of a backup', async (game) => markBackedUp(game.store, await game.head())],
  ];

  test('opening and backing up write nothing, and nor does a refused command', async () => {
    const game = await format1InPlace();
    await readOpenCampaign(game.store);
    await game.ask(sightingRules);
    await listCampaigns(game.store, 0);
    expect((await game.backup()).losses).toEqual([]);
    await expect(game.play(returnTo('nowhere'))).rejects.toThrow('forgotten');
    expect(await databaseOf(game)).toStrictEqual(DATABASE);
  });

  // Before each write, format 1's build reads the stored head, and refuses if its `format` is a number above 1.
  test.each(FIRST_WRITES)('%s stops an old tab from writing, and changes no result', async (_, write) => {
    const game = await format1InPlace();
    await write(game);
    const after = await databaseOf(game);
    expect(after[headKey(game.id)]).toMatchObject({ format: 3, defaultWorld: 'hekselannen' });
    const played = storedUnder('entry').filter(([, { id }]) => id <= DATABASE[headKey(game.id)].cursor);
    for (const [key, { title, summary, outcome }] of played)
      expect(after[key]).toMatchObject({ title, summary, ...(outcome && { outcome }) });
    expect(await game.ask(allPlaces)).toHaveLength(3);
  });

  test.each(FIRST_WRITES)('%s that fails at any of its puts leaves format 1 as it was', async (_, write) => {
    globalThis.indexedDB = new IDBFactory();
    const game = await format1InPlace(indexedDbStore());
    const { put } = IDBObjectStore.prototype;
    let [allowed, made] = [0, 0];
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...record) {
      if (made++ === allowed) throw new DOMException('The disk is full', 'QuotaExceededError');
      return put.apply(this, record);
    });
    const fails = () =>
      write(game).then(
        () => false,
        ({ name }) => name === 'QuotaExceededError',
      );
    for (; await fails(); [allowed, made] = [allowed + 1, 0])
      expect(await databaseOf(game)).toStrictEqual(DATABASE);
    // The three places and the head, at the least.
    expect(allowed).toBeGreaterThanOrEqual(4);
    expect((await databaseOf(game))[headKey(game.id)].format).toBe(3);
  });
});
