import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollBattleTable } from '../../src/engine/battle/commands';
import { namePlace } from '../../src/engine/campaign/places';
import { setGentlePace, setTime, stayHere } from '../../src/engine/campaign/referee-commands';
import { siteIn } from '../../src/engine/campaign/site';
import { RANKS } from '../../src/engine/chance/deck';
import { reshuffle } from '../../src/engine/play/draw';
import { returnTo } from '../../src/engine/play/go-back';
import { setByHand } from '../../src/engine/play/set-by-hand';
import { Refusal } from '../../src/engine/refusal';
import { SPAN } from '../../src/storage/entries';
import { entryKey, noteKey } from '../../src/storage/keys';
import { memoryStore } from '../../src/storage/memory';
import { drawCards, enterCards } from '../support/cards';
import { everythingIn, imported, nextDay, storedCampaign } from './stored-campaign';

const rank = fc.constantFrom(...RANKS);
const anyText = fc.string({ unit: 'binary', maxLength: 12 });
const placeName = fc.constantFrom('Hommlet', 'a/b', '__proto__', 'Čertův mlýn');
const command = fc.oneof(
  fc.constantFrom(drawCards, reshuffle, nextDay, rollBattleTable, setTime('night'), setTime(undefined)),
  fc.tuple(rank, rank).map(([tens, ones]) => enterCards(tens, ones)),
  fc.integer({ min: 1, max: 7 }).map((elevation) => setByHand({ elevation })),
  fc.boolean().map(setGentlePace),
  fc.boolean().map(stayHere),
  placeName.map(returnTo),
);
const move = fc.oneof(
  { weight: 3, arbitrary: command.map((each) => (game) => game.play(each)) },
  fc.constantFrom(
    (game) => game.undo(),
    (game) => game.redo(),
    (game) => game.play(),
  ),
  anyText.map((text) => async (game) => game.note((await game.head()).cursor || 1, text)),
  placeName.map((name) => async (game) => game.edit(namePlace(name, siteIn((await game.head()).state)))),
  anyText.map(
    (id) => (game) => game.edit(() => [{ collection: 'table-name', id, value: { table: id, none: null } }]),
  ),
);

async function played(seed, moves) {
  const game = await storedCampaign(1, undefined, seed);
  for (const each of moves) await each(game).catch((error) => expect(error).toBeInstanceOf(Refusal));
  return game;
}

const games = fc.tuple(fc.nat(), fc.array(move, { maxLength: 40, size: 'max' }));

test('random play comes back from a backup the same, with the same next draw', async () => {
  await fc.assert(
    fc.asyncProperty(games, async ([seed, moves]) => {
      const game = await played(seed, moves);
      const { text, losses } = await game.backup();
      const copy = await imported(text);
      expect(losses).toEqual([]);
      expect(await copy.contents()).toEqual(await game.contents());
      expect(await copy.play()).toEqual(await game.play());
    }),
    { numRuns: 60 },
  );
});

test('a backup of random play that is cut anywhere is refused, and leaves nothing behind', async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async ([seed, moves], where) => {
      const { text } = await (await played(seed, moves)).backup();
      const store = memoryStore();
      await expect(imported(text.slice(0, 1 + (where % (text.length - 1))), store)).rejects.toThrow(
        'cut off',
      );
      expect(await everythingIn(store)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('an undone entry comes back as it was, though the one before it has been dropped', async () => {
  const game = await storedCampaign(3, (id) => (id === 2 ? reshuffle : drawCards));
  await game.note(3, 'Kept');
  await game.undo();
  await game.undo();
  await game.play();
  expect(await (await imported((await game.backup()).text)).contents()).toEqual(await game.contents());
});

describe('while play goes on', () => {
  /** Holds up the backup's second read until `meanwhile` is done. */
  function interrupt(game, meanwhile) {
    const { transact } = game.store;
    let reads = 0;
    game.store.transact = async (mode, work) => {
      if (++reads === 2) await meanwhile();
      return transact(mode, work);
    };
  }

  test('a backup holds the campaign as it was when it began', async () => {
    const game = await storedCampaign(SPAN * 2 + 30);
    const before = await game.contents();
    interrupt(game, async () => {
      for (let count = 0; count < 5; count++) await game.undo();
      await game.play();
      await game.note(3, 'Written meanwhile');
    });
    const { text } = await game.backup();
    expect(await game.contents()).not.toEqual(before);
    expect(await (await imported(text)).contents()).toEqual(before);
  });

  test('a backup is given up if play is undone further back than it has kept hold of', async () => {
    const game = await storedCampaign(SPAN + 10);
    interrupt(game, async () => {
      for (let count = 0; count < SPAN + 2; count++) await game.undo();
      await game.play();
    });
    await expect(game.backup()).rejects.toThrow('changed too much');
  });
});

describe('with damage in storage', () => {
  test('the damaged entry is reported, and a stand-in keeps its note', async () => {
    const game = await storedCampaign(5);
    await game.note(3, 'Still wanted');
    await game.spoil(entryKey(game.id, 3), { id: 3, state: 'garbled' });
    const { text, losses } = await game.backup();
    const copy = await (await imported(text)).contents();
    expect(losses).toEqual(['journal entry 3']);
    expect(copy['entry/0000000003'].title).toBe('A lost entry');
    expect(copy['note/0000000003']).toEqual({ text: 'Still wanted', format: 3 });
    expect(copy['entry/0000000004']).toEqual((await game.contents())['entry/0000000004']);
  });

  test('a screen does not take a stand-in for its current map', async () => {
    const game = await storedCampaign(3, (id) => (id === 2 ? rollBattleTable : drawCards));
    await game.spoil(entryKey(game.id, 2), 'garbled');
    const copy = await imported((await game.backup()).text);
    expect(await copy.ask(({ state, entry }) => entry(state.current.battle, 'battle'))).toBeUndefined();
  });

  test('a damaged record is reported and left out', async () => {
    const game = await storedCampaign(2);
    await game.spoil(noteKey(game.id, 2), 42);
    const { text, losses } = await game.backup();
    expect(losses).toEqual(['the note on journal entry 2']);
    expect(await (await imported(text)).contents()).not.toHaveProperty(['note/0000000002']);
  });

  test('whatever is damaged or missing, the backup restores, plays on and undoes to the start', async () => {
    const harm = fc.array(fc.tuple(fc.nat(), fc.constantFrom(undefined, null, 'garbled', { format: 1 })));
    await fc.assert(
      fc.asyncProperty(games, harm, async ([seed, moves], harms) => {
        const game = await played(seed, moves);
        const { lastId, state } = await game.head();
        for (const [at, value] of harms) await game.spoil(entryKey(game.id, 1 + (at % lastId)), value);
        const copy = await imported((await game.backup()).text);
        expect((await copy.head()).state.deck).toEqual(state.deck);
        expect((await copy.backup()).losses).toEqual([]);
        await copy.play();
        while ((await copy.head()).cursor > 0) await copy.undo();
      }),
      { numRuns: 60 },
    );
  });
});
