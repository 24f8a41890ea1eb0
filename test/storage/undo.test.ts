// Random play against a model: a plain stack of what the campaign held after each command.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteRecords } from '../../src/engine/campaign/bin';
import { markReplaced } from '../../src/engine/campaign/command';
import { allPlaces, DELETABLE_PLACES, namePlace } from '../../src/engine/campaign/places';
import { sortableId } from '../../src/engine/campaign/records';
import { stayHere } from '../../src/engine/campaign/referee-commands';
import { siteIn } from '../../src/engine/campaign/site';
import { rollAnyway, rollLair } from '../../src/engine/encounter/commands';
import { setSection } from '../../src/engine/field/commands';
import { returnTo } from '../../src/engine/play/go-back';
import { setByHand } from '../../src/engine/play/set-by-hand';
import { Refusal } from '../../src/engine/refusal';
import { drawCards, enterCards } from '../support/cards';
import { format1InPlace } from './format-1';
import { imported, storedCampaign } from './stored-campaign';

const few = fc.integer({ min: 1, max: 3 });

/** Makes, overwrites and deletes records, some of them twice in one command. */
const writing = fc
  .array(fc.tuple(few, fc.constantFrom('Replaced', 'Corrected', undefined)), { maxLength: 4 })
  .map((marks) => () => ({
    kind: 'rules',
    title: 'Write records',
    summary: '',
    writes: marks.map(([id, label]) =>
      label ? markReplaced(id, label) : { collection: 'replaced', id: sortableId(id) },
    ),
  }));

function placeAt(index, context) {
  const places = allPlaces(context);
  return places[index % places.length]?.site.id ?? 'nowhere';
}

const command = fc.oneof(
  fc.constantFrom(drawCards, enterCards(6, 9), stayHere(true), stayHere(false)),
  fc.constantFrom(rollLair, rollAnyway(), setSection(0, { feature: 'Pond' }), setByHand({ elevation: 2 })),
  few.map((index) => (context) => returnTo(placeAt(index, context))(context)),
  writing,
);

const edit = fc.oneof(
  fc
    .constantFrom('Nulb', 'a/b', '__proto__')
    .map((name) => (game) => game.edit((context) => namePlace(name, siteIn(context.state))(context))),
  fc.string({ maxLength: 5 }).map((text) => async (game) => game.note((await game.head()).cursor || 1, text)),
  few.map(
    (index) => (game) =>
      game.edit((context) => deleteRecords(DELETABLE_PLACES, [placeAt(index, context)])(context)),
  ),
);

const move = fc.oneof(
  { weight: 5, arbitrary: fc.record({ command }) },
  { weight: 2, arbitrary: fc.record({ edit }) },
  { weight: 3, arbitrary: fc.constantFrom('undo', 'undo', 'redo') },
);

/** `played` is all that Undo must restore, and `typed` all that it must leave alone. */
async function holdings(game) {
  const { head, ...records } = await game.contents();
  const [played, typed] = [{ state: head.state }, {}];
  for (const [key, value] of Object.entries(records)) {
    if (/^(note|place|deleted)\//.test(key)) typed[key] = value;
    else if (!key.startsWith('entry/')) played[key] = value;
  }
  return { played, typed };
}

/** The stacks of a campaign that has been played already, found by a walk to its start and back. */
async function stacksOf(game) {
  const { cursor, end } = await game.head();
  while ((await game.head()).cursor > 0) await game.undo();
  const all = [(await holdings(game)).played];
  while ((await game.head()).cursor < end) {
    await game.redo();
    all.push((await holdings(game)).played);
  }
  const undone = [];
  while ((await game.head()).cursor > cursor) {
    await game.undo();
    undone.push(all.pop());
  }
  return { done: all, undone };
}

function refused(error) {
  if (!(error instanceof Refusal)) throw error;
}

test.each([
  ['a new campaign', (seed) => storedCampaign(1, undefined, seed), 40],
  ['a campaign from format 1', () => format1InPlace(), 10],
])(
  'in %s, Undo and Redo restore the state and every played record, and keep every name and note',
  async (_, open, numRuns) => {
    const undoneWrites = new Set();
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(move, { minLength: 20, maxLength: 40 }),
      async (seed, moves) => {
        const game = await open(seed);
        const { done, undone } = await stacksOf(game);
        let { typed } = await holdings(game);

        async function step(from, to, tap) {
          to.push(from.pop());
          await tap();
          expect(await holdings(game)).toEqual({ played: done.at(-1), typed });
        }

        async function undo() {
          const { written = [] } = await game.ask(({ entry, cursor }) => entry(cursor));
          for (const { collection, before, after } of written)
            undoneWrites.add(`${collection} ${before ? (after ? 'changed' : 'deleted') : 'made'}`);
          await step(done, undone, game.undo);
        }

        for (const each of moves) {
          if (each === 'undo' && done.length > 1) await undo();
          if (each === 'redo' && undone.length > 0) await step(undone, done, game.redo);
          if (each.edit) {
            await each.edit(game).catch(refused);
            ({ typed } = await holdings(game));
          }
          if (each.command && (await game.play(each.command).catch(refused))) {
            done.push((await holdings(game)).played);
            undone.length = 0;
          }
          expect(await holdings(game)).toEqual({ played: done.at(-1), typed });
        }
        expect(await holdings(await imported((await game.backup()).text))).toEqual(await holdings(game));
        while (done.length > 1) await undo();
        while (undone.length > 0) await step(undone, done, game.redo);
      },
    );
    await fc.assert(property, { numRuns });
    // The play must have been rich enough to prove anything.
    expect([...undoneWrites]).toEqual(
      expect.arrayContaining(['site made', 'site changed', 'visit made', 'replaced deleted']),
    );
  },
);
