import { expect, test } from 'vitest';
import { withNeeds } from '../../src/engine/campaign/command';
import { namePlace } from '../../src/engine/campaign/places';
import { siteIn } from '../../src/engine/campaign/site';
import { standIn } from '../../src/engine/campaign/table-commands';
import { exchangeTables } from '../../src/engine/campaign/table-edits';
import { seededDie } from '../../src/engine/chance/dice';
import { REACTIONS } from '../../src/engine/encounter/activity';
import { isTimeToCamp } from '../../src/engine/environment/clock';
import { FIRST_HEX } from '../../src/engine/geometry/hex-grid';
import { hexId } from '../../src/engine/geometry/hex-id';
import { startJourney } from '../../src/engine/journey/commands';
import { knownAmong } from '../../src/engine/journey/hex';
import { askForRumours } from '../../src/engine/journey/lead-commands';
import { moveParty } from '../../src/engine/journey/move';
import { SETTLEMENT_NAMES } from '../../src/engine/journey/names';
import { range } from '../../src/engine/lists';
import { camp, draw } from '../../src/engine/play/draw';
import { goBack } from '../../src/engine/play/go-back';
import { setByHand } from '../../src/engine/play/set-by-hand';
import { tableOf } from '../../src/engine/tables/problems';
import { TERRAIN_TABLES } from '../../src/engine/terrain/terrain';
import { writeRecord } from '../../src/storage/entries';
import { commitCommand } from '../../src/storage/play';
import { hexAt } from '../engine/journey/support';
import { nextHeading } from '../engine/journey/walk';
import { storedCampaign } from './stored-campaign';

/** Plays a command, and counts its runs and the requests that go to the store. */
async function playCounting({ store, id }, command) {
  const counts = { runs: 0, requests: 0 };
  const counted = withNeeds(command.needs, (context) => {
    counts.runs++;
    return command(context);
  });
  const count =
    (read) =>
    (...args) => {
      counts.requests++;
      return read(...args);
    };
  const counting = {
    transact: (mode, work) =>
      store.transact(mode, (real) => work({ ...real, get: count(real.get), list: count(real.list) })),
  };
  const { entry } = await commitCommand(counting, id, counted, 0);
  return { entry, ...counts };
}

async function addStandIns(game) {
  const table = (name, dice, range, text) => tableOf({ name, dice, rows: [{ range, text }] });
  const [moor, towns, moods, ...linked] = [
    table('Moor', 'd100', '1-100', 'Heather'),
    table('Towns', 'd1', '1', '[[Saints]] d1000'),
    table('Moods', '2d6', '2-12', '[[Tempers]]'),
    table('Saints', 'd1', '1', 'Saint [[Tempers]]'),
    table('Tempers', 'd1', '1', 'Wary'),
  ];
  await game.edit(exchangeTables([], [moor, towns, moods, ...linked]));
  await game.play(standIn(moor.id, [TERRAIN_TABLES.clear, TERRAIN_TABLES.rough]));
  await game.play(standIn(towns.id, [SETTLEMENT_NAMES]));
  await game.play(standIn(moods.id, [REACTIONS]));
}

test.each([
  ['the built-in tables', async () => {}],
  ['stand-ins', addStandIns],
])('with %s, a move runs once, or twice if something happens', async (_, prepare) => {
  const game = await storedCampaign();
  await prepare(game);
  await game.play(startJourney);
  const die = seededDie(1, 'walk');
  const runs = { known: [], new: [], checks: [], meeting: [], settlement: [], camp: [] };
  for (const turn of range(1, 200)) {
    const { state } = await game.head();
    if (turn % 10 === 0) await game.edit(namePlace(`Keep ${turn}`, siteIn(state)));
    const { hex, heading, count } = state.journey;
    const known = knownAmong(await game.ask(({ list }) => list('hex')));
    const move = [draw(), goBack()][turn % 12] ?? moveParty(nextHeading(known, hex, heading, 5, die));
    const played = await playCounting(game, isTimeToCamp(state) ? camp() : turn === 1 ? draw() : move);
    const { kind, outcome, written = [], state: after } = played.entry;
    if (outcome.checks?.meetings.length) runs.meeting.push(played.runs);
    else if (written.some(({ collection }) => collection === 'settlement')) runs.settlement.push(played.runs);
    else if (kind === 'camp') runs.camp.push(played.runs);
    else if (after.journey.count > count) runs.new.push(played.runs);
    else runs[outcome.checks ? 'checks' : 'known'].push(played.runs);
  }
  const most = Object.entries(runs).map(([what, counts]) => [what, Math.max(...counts)]);
  expect(Object.fromEntries(most)).toEqual({
    known: 1,
    checks: 1,
    camp: 1,
    new: 2,
    meeting: 2,
    settlement: 2,
  });
  expect(runs.new.filter((count) => count === 1).length).toBeGreaterThan(runs.new.length / 2);
});

/** The party steps south into a new hex, whose southern neighbour is the head of a river that runs on south. */
async function moveToHeadOfRiver(length) {
  const game = await storedCampaign();
  await game.play(setByHand({ population: 7, elevation: 3 }));
  await game.play(startJourney);
  await game.store.transact('readwrite', async (transaction) => {
    for (const step of range(1, length)) {
      const river = { inflows: ['N'], outflow: 'S' };
      const value = hexAt('5050', {
        row: FIRST_HEX.row + 1 + step,
        elevation: 1,
        water: 'river',
        river,
      });
      writeRecord(transaction, game.id, { collection: 'hex', id: hexId(value), value });
    }
  });
  const played = await playCounting(game, moveParty('S', { entered: [2, 7] }));
  const hex = await game.ask(({ state, record }) => record('hex', hexId(state.journey.hex)));
  expect(hex.river.outflow).toBe('S');
  return played;
}

test('at the head of a long river a move runs twice, and reads in proportion to the length', async () => {
  const [short, long] = [await moveToHeadOfRiver(100), await moveToHeadOfRiver(1000)];
  expect([short.runs, long.runs]).toEqual([2, 2]);
  expect(long.requests).toBeLessThanOrEqual(10 * short.requests);
});

test('asking for rumours runs once, or twice for a settlement or creatures', async () => {
  const game = await storedCampaign();
  await game.play(setByHand({ population: 3 }));
  await game.play(startJourney);
  for (const _ of range(1, 3)) expect((await playCounting(game, askForRumours)).runs).toBeLessThanOrEqual(2);
});

test('a need that fails does not stop a command that has no use for it', async () => {
  const game = await storedCampaign();
  const broken = () => {
    throw new Error('Unreadable');
  };
  const query = ({ record }) => record('place', 'nowhere') ?? 'absent';
  expect(await game.ask(withNeeds(() => ({ always: [broken], sometimes: [broken] }), query))).toBe('absent');
});
