import { describe, expect, test } from 'vitest';
import { setLock } from '../../../src/engine/campaign/referee-commands';
import { hashVersion } from '../../../src/engine/campaign/versions';
import { FULL_DECK, RANKS } from '../../../src/engine/chance/deck';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { rollAnyway } from '../../../src/engine/encounter/commands';
import { optionsOfScene } from '../../../src/engine/field/options';
import { describeLand, nameBearing } from '../../../src/engine/finds/lead-words';
import { SPOKEN_PLACES } from '../../../src/engine/finds/rumour-tables';
import {
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  neighbourOf,
  positionsWithin,
} from '../../../src/engine/geometry/hex-grid';
import { setJourneyOptions, startJourney, startJourneyAt } from '../../../src/engine/journey/commands';
import {
  makeFind,
  markFind,
  removeFind,
  rerollFind,
  revealFind,
  rewriteFind,
  rewriteTown,
} from '../../../src/engine/journey/find-commands';
import { detailTown, readPartRolls } from '../../../src/engine/journey/finds';
import {
  askForRumours,
  dropLead,
  followUpFind,
  followUpMeeting,
} from '../../../src/engine/journey/lead-commands';
import { describeLeadWay, listOpenLeads } from '../../../src/engine/journey/lead-ways';
import { moveParty } from '../../../src/engine/journey/move';
import { oddsOfNextDraw } from '../../../src/engine/journey/odds';
import { prepareHex } from '../../../src/engine/journey/prepare-commands';
import { findsOnMap, placesOnMap } from '../../../src/engine/journey/search';
import { setFinds, setLandforms } from '../../../src/engine/journey/switches';
import { range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { Refusal } from '../../../src/engine/refusal';
import { imported, storedCampaign } from '../../storage/stored-campaign';
import { at } from './support';
import { olderJourney, plainsJourney, testJourney } from './travelling';

/** An empty plain with Finds on, no lead and no checks. */
function wilds(seed = 1) {
  const journey = plainsJourney(seed);
  journey.play(setFinds(true));
  journey.play(setJourneyOptions({ milesPerHex: 6, realDice: true }));
  return journey;
}

const here = (journey) => journey.known(journey.state.journey.hex);
const mapOf = (journey) => ['hex', 'seen', 'prepared', 'lead', 'rolled', 'dealt'].map(journey.list);

describe('an Ace', () => {
  test('finds something in 5 draws of 26, and something great in 1 of 130, as Odds says', () => {
    const journey = wilds();
    const ways = [0, 0, 0];
    for (const tens of RANKS)
      for (const ones of RANKS) {
        journey.move('N', tens, ones);
        const { find } = here(journey);
        ways[find ? (find.great ? 2 : 1) : 0] += tens === ones ? 12 : 16;
        expect(Boolean(find)).toBe(tens === 1 || ones === 1);
        journey.undo();
      }
    // Of 40 x 39 deals, 36 x 35 have no Ace and 4 x 3 have two.
    expect(ways).toEqual([1260, 288, 12]);
    expect(journey.ask(oddsOfNextDraw(FULL_DECK)).finds).toEqual(ways.map((count) => count / 1560));
  });

  test('finds nothing where it founds a settlement, which Odds allows for', () => {
    const journey = wilds();
    journey.play(setByHand({ population: 5 }));
    // Two odd cards make a Village: an Ace with a 3, 5, 7 or 9 either way round, or two Aces.
    expect(journey.ask(oddsOfNextDraw(FULL_DECK)).finds).toEqual([1400 / 1560, 160 / 1560, 0]);
    journey.move('N', 1, 3);
    expect(here(journey)).toMatchObject({
      settlement: expect.any(String),
      town: { inn: expect.any(String) },
    });
    expect(here(journey).find).toBeUndefined();
  });

  test('finds nothing in a known hex, at sea, or with Finds off', () => {
    const journey = wilds();
    journey.move('N', 2, 7);
    journey.move('S', 1, 1);
    journey.play(prepareHex(at('5051'), { sea: true }));
    journey.move('S', 1, 2);
    journey.play(setFinds(false));
    journey.move('S', 1, 2);
    expect(journey.list('hex').filter(({ find }) => find)).toEqual([]);
  });

  test('shows in the words and the field, and keeps its rolls for Why?', () => {
    const journey = wilds();
    const { summary } = journey.move('N', 2, 1);
    const { name, sight, symbol, secret } = here(journey).find;
    expect(summary).toContain(name);
    expect(summary).toContain(sight);
    expect(summary).not.toContain(secret.prize);
    expect(optionsOfScene(journey.state.scene, journey.state.rules).find).toBe(symbol);
    expect(journey.ask(readPartRolls(at('5049'), 'prize')).map(({ result }) => result)).toEqual([
      secret.prize,
    ]);
  });
});

describe('a corrected card', () => {
  test.each(range(1, 6))('leaves the map as if it had been entered rightly (seed %i)', (seed) => {
    for (const [typed, meant] of [
      [1, 7],
      [7, 1],
    ]) {
      const [wrong, right] = [wilds(seed), wilds(seed)];
      wrong.move('N', 2, typed);
      wrong.play(correctCard(1, 'Ones', meant));
      right.move('N', 2, meant);
      const shape = (journey) => [
        Boolean(here(journey).find),
        Boolean(journey.state.scene.find),
        journey.list('rolled').length,
        journey.list('dealt').length,
      ];
      expect(shape(wrong)).toEqual(shape(right));
    }
  });

  test.each([
    ['cleared', markFind(at('5049'), 'cleared')],
    ['rolled again', rerollFind(at('5049'), 'prize')],
    ['followed up', followUpFind],
  ])('keeps a find that has been %s', (_, command) => {
    const journey = wilds();
    journey.move('N', 2, 1);
    journey.play(command);
    const before = mapOf(journey);
    journey.play(correctCard(1, 'Ones', 7));
    expect(mapOf(journey)).toEqual(before);
  });

  test('does not put back the kind of a find that has been prepared since', () => {
    const journey = wilds();
    journey.move('N', 2, 1);
    journey.play(makeFind(at('5040')));
    const dealt = journey.list('dealt');
    journey.play(correctCard(1, 'Ones', 7));
    expect([here(journey).find, journey.list('dealt')]).toEqual([undefined, dealt]);
  });
});

/** Walks to a hex by any cards, with a few steps astray. */
function walkTo(journey, goal, die) {
  for (let step = 0; hexesApart(journey.state.journey.hex, goal) > 0; step++) {
    const from = journey.state.journey.hex;
    const nearer = HEX_DIRECTIONS.filter(
      (way) => hexesApart(neighbourOf(from, way), goal) < hexesApart(from, goal),
    );
    journey.move(pickFrom(step < 4 && die(2) === 1 ? HEX_DIRECTIONS : nearer, die), die(10), die(10));
  }
}

describe('a lead', () => {
  test.each(range(1, 12))('is true on arrival, by any route, cards and rules (seed %i)', (seed) => {
    const die = seededDie(seed, 'route');
    const journey = testJourney(seed);
    if (seed % 4 === 0) journey.play(setLandforms(false));
    for (const _ of range(1, 3)) journey.play(askForRumours);
    const leads = journey.list('lead');
    expect(leads).toHaveLength(4);
    if (seed % 3 === 0)
      for (const part of ['population', 'elevation', 'ground']) journey.play(setLock(part, true));
    if (seed % 5 === 0) journey.play(setFinds(false));

    for (const lead of leads) {
      const isNew = !journey.known(lead);
      walkTo(journey, lead, die);
      if (isNew && seed % 2 === 0)
        journey.play(correctCard(journey.state.draws, 'Tens', (journey.state.scene.hand[0].rank % 10) + 1));
      const { elevation, ground, find, settlement, population, sea } = here(journey);
      const hexes = hexesApart(at('5050'), lead);
      const kind = settlement ? ['small town', 'village'][population - 3] : find.kind;
      expect([hexes >= 2 && hexes <= 6, sea]).toEqual([true, undefined]);
      expect(settlement ?? find.name).toBe(lead.name);
      expect(lead.words).toContain(
        `${kind} ${hexes * 6} miles (${hexes} hexes) to the ${nameBearing(at('5050'), lead)}, ${describeLand(elevation, ground.terrain)}.`,
      );
      expect(journey.list('lead').map(hexLabel)).not.toContain(hexLabel(lead));
    }
  });

  test('comes three times from a settlement, and once from a find or a meeting', () => {
    const journey = testJourney(3);
    for (const _ of range(1, 3)) journey.play(askForRumours);
    expect(() => journey.play(askForRumours)).toThrow('All the rumours here have been heard.');
    const [meeting] = journey.play(rollAnyway()).outcome.meetings;
    journey.play(followUpMeeting(meeting));
    expect(() => journey.play(followUpMeeting(meeting))).toThrow('That meeting has been followed up.');
    journey.play(makeFind(at('5050')));
    const { summary } = journey.play(followUpFind);
    expect(summary).not.toContain(here(journey).find.name);
    expect(() => journey.play(followUpFind)).toThrow('There is no find here to follow up.');
    expect(journey.list('lead')).toHaveLength(6);
  });

  test.each(SPOKEN_PLACES)(
    'from a meeting that speaks of “$phrase” goes there',
    ({ phrase, kind = 'village', source }) => {
      const journey = wilds();
      const [meeting] = journey.play(rollAnyway()).outcome.meetings;
      journey.play(followUpMeeting({ ...meeting, activity: `One is ${phrase}.` }));
      expect(journey.list('lead')).toMatchObject([{ kind, words: expect.stringContaining(source) }]);
    },
  );

  test('never takes a prepared hex, and with no hex free no rumour is spent', () => {
    const prepared = positionsWithin(at('5050'), 6)
      .filter((hex) => hexLabel(hex) !== '5050')
      .map((hex) => ({ ...hex, elevation: 4 }));
    const journey = testJourney(1, [], {}, startJourneyAt(at('5050'), prepared));
    expect(() => journey.play(askForRumours)).toThrow('There is no news');
    journey.play(prepareHex(at('5044'), { elevation: undefined }));
    journey.play(setLandforms(false));
    journey.play(askForRumours);
    expect(journey.list('lead').map(hexLabel)).toEqual(['5044']);
    expect(here(journey).town.rumours).toBe(1);
  });

  test('gives its way and time by what the party knows', () => {
    const journey = wilds(2);
    journey.move('N', 2, 1);
    journey.play(followUpFind);
    const [lead] = journey.ask(listOpenLeads);
    // Nothing has been seen, so each hex counts as Rough, at 3 hours, but for the known plain at 2.
    expect([lead.hexes * 180, lead.hexes * 180 - 60]).toContain(lead.minutes);
    expect(describeLeadWay({ hexes: 3, bearing: 'north', minutes: 540 })).toBe(
      '3 hexes north, about 9 h (2 days).',
    );
  });

  test('is closed on arrival, even if the referee has cleared all that was there', () => {
    const journey = testJourney(1);
    const [lead] = journey.list('lead');
    journey.play(removeFind(lead));
    journey.play(prepareHex(lead, { elevation: undefined, terrain: undefined, population: undefined }));
    expect(journey.list('prepared')).toEqual([]);
    walkTo(journey, lead, seededDie(1, 'route'));
    expect(journey.list('lead')).toEqual([]);
  });

  test('that is dropped leaves its place to be found', () => {
    const journey = testJourney(1);
    const [lead] = journey.list('lead');
    journey.play(dropLead(lead));
    expect(journey.list('lead')).toEqual([]);
    walkTo(journey, lead, seededDie(1, 'route'));
    expect(here(journey).find.name).toBe(lead.name);
  });
});

describe('the referee’s own find', () => {
  test('waits in an unexplored hex, outranks two Aces, and stays out of the scene until it is revealed', () => {
    const journey = wilds();
    const hex = at('5049');
    journey.play(makeFind(hex, 'tower'));
    journey.play(rewriteFind(hex, 'name', { text: ' The Black Tower ', opened: hashVersion('Tower') }));
    journey.play(rerollFind(hex, 'who'));
    const { summary, title } = journey.move('N', 1, 1);
    expect(here(journey).find).toMatchObject({
      name: 'The Black Tower',
      hidden: true,
      secret: { who: expect.any(String) },
    });
    expect(JSON.stringify([summary, title, journey.state])).not.toContain('Black Tower');
    journey.play(revealFind(hex, true));
    expect(journey.state.scene.find).toEqual({ name: 'The Black Tower', symbol: 'tower', sight: '' });
    journey.play(removeFind(hex));
    expect([journey.state.scene.find, here(journey).find]).toEqual([undefined, undefined]);
  });

  test('refuses a blank name, and words that another tab has overtaken', () => {
    const journey = wilds();
    journey.play(makeFind(at('5050'), 'ruin'));
    expect(() =>
      journey.play(rewriteFind(at('5050'), 'name', { text: ' ', opened: hashVersion('Ruin') })),
    ).toThrow('Give the find a name.');
    journey.play(rewriteFind(at('5050'), 'prize', { text: 'Gold.', opened: hashVersion('') }));
    expect(() =>
      journey.play(rewriteFind(at('5050'), 'prize', { text: 'Silver.', opened: hashVersion('') })),
    ).toThrow('has changed');
  });

  test('is found by its kind, as leads and named lands are by name', () => {
    const journey = testJourney(1);
    journey.play(makeFind(at('5050'), 'tower'));
    expect(journey.ask(findsOnMap)).toEqual([
      { ...at('5050'), name: 'Tower', sort: 'find', what: 'Tower, secret' },
    ]);
    journey.play(prepareHex(at('5070'), { name: 'Far Haven' }));
    expect(journey.ask(findsOnMap)).toContainEqual({
      ...at('5070'),
      name: 'Far Haven',
      sort: 'place',
      what: 'Unexplored',
    });
    const names = journey.ask(placesOnMap).map(({ name }) => name);
    expect(names).toEqual(
      expect.arrayContaining([...journey.list('lead'), ...journey.list('land')].map(({ name }) => name)),
    );
  });
});

test('an older settlement gets its details from its seed once Finds is on, and keeps them through an edit', () => {
  const journey = olderJourney(4);
  const details = () => detailTown(here(journey), journey.state.rules);
  expect(details()).toBeUndefined();
  journey.play(setFinds(true));
  const first = details();
  journey.play(askForRumours);
  journey.play(rewriteTown(at('5050'), 'inn', { text: 'The Pig.', opened: hashVersion(first.inn) }));
  expect(details()).toEqual({ ...first, inn: 'The Pig.', rumours: 1 });
});

/** Any play that touches finds and leads. It may be refused. */
function pickPlay({ journey, draws }, die) {
  const move = () => moveParty(pickFrom(HEX_DIRECTIONS, die), { entered: [die(3), die(10)] });
  const near = neighbourOf(neighbourOf(journey.hex, 'N'), 'NE');
  return pickFrom(
    [
      move(),
      move(),
      move(),
      askForRumours,
      followUpFind,
      makeFind(near),
      markFind(journey.hex, 'cleared'),
      rerollFind(journey.hex, 'who'),
      correctCard(draws, 'Tens', die(3)),
    ],
    die,
  );
}

test.each([1, 2, 3])('Undo, Redo and a backup carry finds and leads whole (seed %i)', async (seed) => {
  const die = seededDie(seed, 'play');
  const game = await storedCampaign(0, undefined, seed);
  const read = (campaign) =>
    campaign.ask(({ list, state }) => [
      state,
      ...['hex', 'prepared', 'lead', 'rolled', 'dealt'].map((name) => list(name)),
    ]);
  await game.play(startJourney);
  const stages = [await read(game)];
  for (const _ of range(1, 40)) {
    const played = await game
      .play(pickPlay((await game.head()).state, die))
      .catch((error) => void expect(error).toBeInstanceOf(Refusal));
    if (played) stages.push(await read(game));
  }
  const [, hexes, , leads] = stages.at(-1);
  expect([hexes.some(({ find }) => find), leads.length > 0]).toEqual([true, true]);

  const copy = await imported((await game.backup()).text);
  for (const stage of stages.slice(1).reverse()) {
    expect(await read(copy)).toEqual(stage);
    await copy.undo();
  }
  for (const _ of stages.slice(1)) await copy.redo();
  expect(await read(copy)).toEqual(stages.at(-1));
});
