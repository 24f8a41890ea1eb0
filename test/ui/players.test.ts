// Random campaigns, played in a store, with a marker word in every secret.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { JOURNEY_PALETTES } from '../../src/drawing/journey/inks';
import { drawRecap } from '../../src/drawing/journey/recap';
import { drawLandscape } from '../../src/drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../src/drawing/landscape/palette';
import { textWidth } from '../../src/drawing/pen';
import { namePlace } from '../../src/engine/campaign/places';
import { siteIn } from '../../src/engine/campaign/site';
import { rollAnyway, rollLair, rollPart } from '../../src/engine/encounter/commands';
import { recordEnding } from '../../src/engine/encounter/endings';
import { fieldOnShow, nearestNamedTown } from '../../src/engine/encounter/site-meetings';
import { changeChoices } from '../../src/engine/encounter/whereabouts';
import { narrate } from '../../src/engine/environment/narration';
import { FIND_SECRETS } from '../../src/engine/finds/find';
import { HEX_DIRECTIONS, neighbourOf } from '../../src/engine/geometry/hex-grid';
import { hexId } from '../../src/engine/geometry/hex-id';
import { startJourney } from '../../src/engine/journey/commands';
import * as finds from '../../src/engine/journey/find-commands';
import { askForRumours, followUpFind } from '../../src/engine/journey/lead-commands';
import { moveParty } from '../../src/engine/journey/move';
import { prepareHex } from '../../src/engine/journey/prepare-commands';
import { camp } from '../../src/engine/play/draw';
import { makeLairId, makeSecretId, readLiveMeetings, reveal } from '../../src/engine/players/revealed';
import { shareNote } from '../../src/engine/players/secrets';
import { makeRefereesCopy, playerView } from '../../src/engine/players/view';
import { Refusal } from '../../src/engine/refusal';
import { gazetteerMarkdown } from '../../src/formats/gazetteer';
import { readMapLink, writeMapLink } from '../../src/formats/links/map';
import { formatRecap, writeRecap } from '../../src/formats/recap';
import { svgText } from '../../src/formats/svg';
import { textMapperText } from '../../src/formats/text-mapper';
import { commitCommand } from '../../src/storage/play';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { addStories, loadAtlas } from '../../src/ui/session/atlas';
import { loadRecap } from '../../src/ui/session/recap';
import { storedCampaign } from '../storage/stored-campaign';
import { drawPoster } from '../support/poster';

const session = vi.hoisted(() => ({ store: undefined, head: undefined }));
vi.mock('../../src/ui/session/actions', () => ({}));
vi.mock('../../src/ui/session/campaign', () => ({
  get store() {
    return session.store;
  },
  openHead: () => session.head,
}));

async function startGame(seed) {
  const game = await storedCampaign(0, undefined, seed);
  await game.play(startJourney);
  return Object.assign(game, {
    spoken: [],
    party: async () => (await game.head()).state.journey.hex,
    read: (collection, at) => game.ask(({ record }) => record(collection, hexId(at))),
  });
}

async function readAll(game) {
  const { head, place } = await readOpenCampaign(game.store);
  Object.assign(session, { store: game.store, head });
  return {
    outlook: { ...head.state, place },
    map: await addStories(await loadAtlas()),
    meetings: await game.ask(readLiveMeetings),
    field: await game.ask(fieldOnShow),
    recap: (await loadRecap({}, new AbortController().signal)).recap,
  };
}

/** All that the players' screens are given, and every picture, text and link that is made from it. */
async function makePlayersCopy(game, known) {
  const view = playerView(known ?? (await readAll(game)));
  const link = await writeMapLink(view.map);
  const recap = writeRecap(view.recap, String);
  return {
    view,
    words: narrate(view.outlook),
    picture: svgText(drawLandscape(view.outlook, LANDSCAPE_PALETTES.light)),
    poster: svgText(drawPoster(view.map, JOURNEY_PALETTES.light).drawing),
    gazetteer: gazetteerMarkdown(view.map),
    textMapper: textMapperText(view.map.hexes),
    recap: formatRecap(recap),
    recapPicture: svgText(drawRecap(recap, (text) => textWidth(text, 1))),
    link,
    linked: await readMapLink(new URLSearchParams(link.split('?')[1])),
    patrolsHome: await game.ask(nearestNamedTown),
  };
}

async function rewrite(game, at, change) {
  const collection = (await game.read('hex', at)) ? 'hex' : 'prepared';
  const before = await game.read(collection, at);
  const writes = [{ collection, id: hexId(at), value: { ...before, ...change(before) } }];
  await game.play(() => ({ kind: 'find', title: 'Rewrite', summary: '', writes }));
}

async function markFind(game, at, word) {
  const read = async () => ((await game.read('hex', at)) ?? (await game.read('prepared', at)))?.find;
  if (!(await read())) await game.play(finds.makeFind(at, 'lair'));
  const secret = Object.fromEntries(FIND_SECRETS.map((part) => [part, `${word} ${part}`]));
  await rewrite(game, at, ({ find }) => ({
    find: {
      ...find,
      ...(find.hidden && { name: `${word} Den`, kind: word, sight: word }),
      secret: { ...secret, groups: [{ name: word, label: word }] },
    },
  }));
  return read();
}

/** Each writes secrets, and nothing else. */
const SECRETS = {
  async find(game, word) {
    const { state, cursor } = await game.head();
    if ((await markFind(game, state.journey.hex, word)).hidden)
      await game.edit(namePlace(`${word} Keep ${cursor}`, siteIn(state)));
  },
  async trouble(game, word) {
    const at = await game.party();
    const { town } = await game.read('hex', at);
    if (town && !town.revealed?.length)
      await rewrite(game, at, () => ({ town: { ...town, secret: { trouble: word } } }));
  },
  async prepared(game, word, heading) {
    const at = neighbourOf(await game.party(), heading);
    if (await game.read('hex', at)) return;
    await game.edit(() => [{ collection: 'hex-note', id: hexId(at), value: { ...at, text: word } }]);
    if ((await markFind(game, at, word)).hidden) await game.play(prepareHex(at, { name: `${word} Hollow` }));
  },
  note: async (game, word) => game.note((await game.head()).cursor, word),
  lair: (game) => game.play(rollLair),
};

const PLAY = {
  async move(game, _, heading) {
    const { summary, outcome } = await game.play(moveParty(heading));
    if (!outcome.checks) game.spoken.push(summary);
  },
  back: (game) => PLAY.move(game, '', 'S').then(() => PLAY.move(game, '', 'N')),
  camp: (game) => game.play(camp()),
  meet: (game) => game.play(rollAnyway()),
  rumours: (game) => game.play(askForRumours),
  followUp: (game) => game.play(followUpFind),
};

async function playSteps(game, steps, word) {
  for (const [name, heading] of steps) {
    try {
      await { ...PLAY, ...SECRETS }[name](game, word, heading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const { head, place } = await readOpenCampaign(game.store);
    game.spoken.push(narrate({ ...head.state, place }));
  }
}

const stepsOf = (names, minLength) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.constantFrom(...HEX_DIRECTIONS)), {
    minLength,
    maxLength: minLength + 6,
  });
const EVERY_SECRET = Object.keys(SECRETS).map((name) => [name, 'NE']);
const campaigns = fc.tuple(fc.nat(), stepsOf([...Object.keys({ ...PLAY, ...SECRETS }), 'move', 'move'], 14));

test('no secret reaches the players, and other secrets give them the same copy', async () => {
  await fc.assert(
    fc.asyncProperty(campaigns, async ([seed, steps]) => {
      const copies = [];
      for (const word of ['Xyzzy', 'Plugh']) {
        const game = await startGame(seed);
        await playSteps(game, [...EVERY_SECRET, ['move', 'NE'], ['move', 'SW'], ...steps], word);
        const known = await readAll(game);
        const referees = gazetteerMarkdown(makeRefereesCopy(known.map));
        for (const label of ['What is going on', 'Its trouble'])
          expect(referees).toContain(`${label}:** ${word}`);
        expect(referees).toContain(`${word} Keep`);
        expect(formatRecap(writeRecap(makeRefereesCopy(known.recap), String))).toContain(word);

        const copy = { ...(await makePlayersCopy(game, known)), spoken: game.spoken };
        expect(
          JSON.stringify(copy).match(/.{0,60}(xyzzy|plugh|lair of|posing|in hiding)/i)?.[0],
        ).toBeUndefined();
        copies.push(copy);
      }
      expect(copies[0]).toEqual(copies[1]);
    }),
    { numRuns: 7, endOnFailure: true },
  );
});

test('adding secrets to a campaign changes nothing for the players', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), stepsOf(Object.keys(PLAY), 6), async (seed, steps) => {
      const game = await startGame(seed);
      await playSteps(game, steps, '');
      const before = await makePlayersCopy(game);
      await playSteps(game, EVERY_SECRET, 'Xyzzy');
      expect(await makePlayersCopy(game)).toEqual(before);
    }),
    { numRuns: 3, endOnFailure: true },
  );
});

test('a field that is added to any record stays secret, and the words and the picture are unchanged', async () => {
  const game = await startGame(3);
  await playSteps(game, [['move', 'N'], ['move', 'NE'], ['move', 'SE'], ['meet']], '');
  const { outlook, map, meetings } = await readAll(game);
  const add = (record) => record && { ...record, later: 'Xyzzy' };
  const view = playerView({
    outlook: add({ ...outlook, scene: add(outlook.scene) }),
    map: add({
      ...map,
      hexes: map.hexes.map((hex) =>
        add({ ...hex, ground: add(hex.ground), find: add(hex.find), town: add(hex.town) }),
      ),
      seen: map.seen.map(add),
      leads: map.leads.map(add),
    }),
    meetings: meetings.map((meeting) =>
      add({ ...meeting, reaction: 'Xyzzy', groups: meeting.groups.map(add) }),
    ),
  });
  expect(JSON.stringify(view)).not.toContain('Xyzzy');
  expect(narrate(view.outlook)).toBe(narrate(outlook));
  expect(drawLandscape(view.outlook, LANDSCAPE_PALETTES.light)).toEqual(
    drawLandscape(outlook, LANDSCAPE_PALETTES.light),
  );
});

test('each secret is revealed by itself, and can be hidden again', async () => {
  const game = await startGame(1);
  await playSteps(game, EVERY_SECRET, 'Xyzzy');
  const at = await game.party();
  const { id: noted, outcome: lair } = await game.play(rollLair);
  await game.note(noted, 'Bring rope');
  const told = async () => gazetteerMarkdown(playerView({ map: (await readAll(game)).map }).map);

  const switches = [
    ['Bring rope', (on) => game.edit(shareNote(noted, on))],
    ['unexplored\n\nXyzzy', (on) => game.edit(shareNote(neighbourOf(at, 'NE'), on))],
    ['Lair:** ', (on) => game.edit(reveal(makeLairId(lair.seed), on))],
    ['trouble:** Xyzzy', (on) => game.play(finds.revealTrouble(at, on))],
    ['Xyzzy Keep', (on) => game.play(finds.revealFind(at, on))],
  ];
  for (const [words, show] of switches) {
    await show(true);
    const text = await told();
    expect(switches.map(([each]) => each).filter((each) => text.includes(each))).toEqual([words]);
    expect(text).not.toContain('Xyzzy prize');
    await show(false);
  }

  await game.play(finds.revealFind(at, true));
  await game.play(finds.revealFindSecret(at, 'prize', true));
  expect((await told()).match(/Xyzzy (who|goingOn|prize)/g)).toEqual(['Xyzzy prize']);
  expect(narrate((await readAll(game)).outlook)).toContain('Xyzzy Keep');
  expect((await commitCommand(game.store, game.id, finds.revealFind(at, false), 0)).place).toBeUndefined();

  await game.edit(shareNote(noted, true));
  await game.note(noted, 'Bring a ladder');
  expect(await told()).toContain('Bring a ladder');
  await game.note(noted, '');
  await game.note(noted, 'A new secret');
  expect(await told()).not.toContain('A new secret');
});

async function meetRaiders(game) {
  await game.play(changeChoices({ picked: 'borderlands' }));
  for (;;) {
    const [meeting] = (await game.play(rollAnyway(9))).outcome.meetings;
    if (meeting.groups[0].patrol.disguise?.hidden) return meeting;
  }
}

test('a false patrol, its mission and a reaction are each revealed by itself, in the meeting and the recap', async () => {
  const game = await startGame(1);
  const meeting = await meetRaiders(game);
  const show = (secret, on) => game.edit(reveal(makeSecretId(meeting, secret), on));
  async function expectTold(...told) {
    const { view, recap } = await makePlayersCopy(game);
    const [{ groups, reaction }] = view.meetings;
    const shown = {
      posing: groups[0].label.includes('posing'),
      'in hiding': groups[0].patrol.disguise,
      Reaction: reaction,
    };
    const secrets = Object.keys(shown);
    expect(secrets.filter((words) => shown[words])).toEqual(told);
    expect(secrets.filter((words) => recap.includes(words))).toEqual(told);
  }
  await game.play(recordEnding(meeting, 'fought'));

  await expectTold();
  await show('disguise', true);
  await expectTold('posing');
  await show('mission', true);
  await expectTold('posing', 'in hiding');
  await show('disguise', false);
  await expectTold();
  await show('reaction', true);
  await expectTold('Reaction');

  await game.play(rollPart(meeting, 'reaction', [meeting.reaction === 'Friendly' ? 2 : 12]));
  await expectTold();
  await game.undo();
  await expectTold('Reaction');
});
