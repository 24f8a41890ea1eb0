import { expect, test } from 'vitest';
import { drawRecap } from '../../src/drawing/journey/recap';
import { textWidth } from '../../src/drawing/pen';
import { namePlace } from '../../src/engine/campaign/places';
import { siteIn } from '../../src/engine/campaign/site';
import { rollAgain, rollAnyway, rollLair } from '../../src/engine/encounter/commands';
import { recordEnding } from '../../src/engine/encounter/endings';
import { asSeen, groupsInWords } from '../../src/engine/encounter/words';
import { FIRST_HEX, hexLabel } from '../../src/engine/geometry/hex-grid';
import { startJourney } from '../../src/engine/journey/commands';
import { makeFind } from '../../src/engine/journey/find-commands';
import { moveParty } from '../../src/engine/journey/move';
import { range } from '../../src/engine/lists';
import { camp } from '../../src/engine/play/draw';
import { readRecap } from '../../src/engine/players/recap';
import { shareNote } from '../../src/engine/players/secrets';
import { makeRefereesCopy, playerView } from '../../src/engine/players/view';
import { formatRecap, nameRecapFile, writeRecap } from '../../src/formats/recap';
import { findLastPlay, readDays, readEvening } from '../../src/storage/recap';
import { drawCards } from '../support/cards';
import { counting, nextDay, storedCampaign } from './stored-campaign';

const HOUR = 3_600_000;
const FRIDAY_EVENING = Date.UTC(2026, 2, 13, 19);
const after = (hours) => FRIDAY_EVENING + hours * HOUR;
const isoDate = (at) => new Date(at).toISOString().slice(0, 10);
const idsIn = ({ moments }) => moments.map(({ id }) => id);
const whoIn = (meeting) => groupsInWords(meeting.groups.map(asSeen));
const textWidthAtOne = (text) => textWidth(text, 1);
const ACE_AND_TWO = { entered: [1, 2] };

async function recapOf(game) {
  const recap = await game.ask(readRecap('Borderlands', await readEvening(game.store, await game.head())));
  const copy = playerView({ recap }).recap;
  const page = writeRecap(copy, isoDate);
  return { recap, copy, page, text: formatRecap(page) };
}

test('an evening runs across midnight and a meal, and preparing is no evening', async () => {
  const game = await storedCampaign();
  for (const hours of [-170, -169, 0, 3, 6]) await game.play(drawCards, after(hours));
  await game.play(rollLair, after(100));
  await game.play(drawCards, after(168));
  await game.undo();
  const head = await game.head();
  const last = await readEvening(game.store, head);
  expect(idsIn(last)).toEqual([3, 4, 5, 6]);
  expect(idsIn(await readEvening(game.store, head, last.before.id))).toEqual([1, 2]);
  expect((await findLastPlay(game.store, head)).at).toBe(after(6));
  expect((await recapOf(game)).page.caption).toBe('Day 1, played 2026-03-13');
});

test('a recap reads little more than its own entries', async () => {
  // Ten entries to a day.
  const game = await storedCampaign(200, (id) => (id % 10 === 0 ? nextDay : drawCards));
  for (const _ of range(1, 20)) await game.play(drawCards, after(0));
  const head = await game.head();
  const [evening, days, offer] = range(1, 3).map(() => counting(game.store));
  expect(idsIn(await readEvening(evening, head))).toEqual(range(201, 220));
  expect(idsIn(await readDays(days, head, [4, 5]))).toEqual(range(30, 49));
  await findLastPlay(offer, head);
  expect(evening.read).toBeLessThan(30);
  expect(days.read).toBeLessThan(45);
  expect(offer.read).toBeLessThan(3);
});

test('with no journey it tells places, meetings as last rolled, their endings and shared notes', async () => {
  const game = await storedCampaign();
  const drawn = await game.play(drawCards, after(0));
  await game.edit(namePlace('Hommlet', siteIn(drawn.state)));
  const [first] = (await game.play(rollAnyway(), after(0))).outcome.meetings;
  const again = await game.play(rollAgain(first), after(0));
  const [met] = again.outcome.meetings;
  await game.play(recordEnding(met, 'fled'), after(0));
  await game.note(drawn.id, 'The ferry\nis out');
  await game.edit(shareNote(drawn.id, true));
  await game.note(again.id, 'The miller did it');

  const { recap, copy, page, text } = await recapOf(game);
  expect(page.picture).toHaveProperty('outlook');
  expect(page.sections.map(({ heading, lines }) => [heading, lines.length])).toEqual([
    ['Places reached', 1],
    ['Meetings', 1],
    ['Notes', 1],
  ]);
  for (const line of ['• Hommlet.', `• Day 1: Fled from ${whoIn(met)}.`, '• The ferry is out'])
    expect(text).toContain(line);
  expect(text).not.toMatch(/miller|Reaction/);
  expect(nameRecapFile(copy, 'png')).toBe('borderlands-recap-day-1.png');

  const referees = makeRefereesCopy(recap);
  expect(formatRecap(writeRecap(referees, isoDate))).toMatch(
    /^Referee’s copy: Borderlands.*Reaction.*The miller did it/s,
  );
  expect(nameRecapFile(referees, 'txt')).toBe('borderlands-referee-recap-day-1.txt');
});

test('a meeting that was left hanging is told with the evening that ends it', async () => {
  const game = await storedCampaign();
  const [met] = (await game.play(rollAnyway(), after(0))).outcome.meetings;
  await game.play(recordEnding(met, 'avoided'), after(168));
  await game.play(recordEnding(met, 'fought'), after(168));
  expect((await recapOf(game)).text.match(/• .*?\./g)).toEqual([`• Day 1: Fought ${whoIn(met)}.`]);
});

test('on a journey the route starts where the last evening ended, and has its finds and leads', async () => {
  const game = await storedCampaign();
  await game.play(startJourney, after(-168));
  await game.play(moveParty('N', { entered: [4, 2] }), after(-168));
  await game.play(moveParty('N', { entered: [4, 2] }), after(0));
  await game.play(moveParty('S', { entered: [4, 2] }), after(0));
  const arrival = await game.play(moveParty('SE', ACE_AND_TWO), after(0));
  const { copy, page, text } = await recapOf(game);
  expect(copy.route.map(hexLabel)).toEqual(['5049', '5048', '5049', hexLabel(arrival.state.site.hex)]);
  expect(page.picture.map.trail).toEqual(copy.route);
  expect(page.opening).toMatch(/^The party travelled 18 miles from /);
  const { find } = copy.visited.at(-1);
  expect(text).toContain(`Finds\n• ${find.name}, `);
  const [lead] = await game.ask(({ list }) => list('lead'));
  expect(text).toContain(`Open leads\n• ${lead.name}, `);
});

test('a long evening stays half a page, and says how much it leaves out', async () => {
  const game = await storedCampaign();
  await game.play(startJourney, after(0));
  for (const step of range(1, 45)) {
    const { id } = await game.play(
      moveParty(step % 2 ? 'NE' : 'N', step % 4 ? {} : ACE_AND_TWO),
      after(step / 10),
    );
    await game.play(step % 3 ? rollAnyway() : camp(), after(step / 10));
    await game.note(id, 'A long story. '.repeat(200));
    await game.edit(shareNote(id, true));
  }
  const { page, text } = await recapOf(game);
  // A printed page holds about 600 words.
  expect(text.split(/\s+/).filter((word) => /\w/.test(word)).length).toBeLessThan(300);
  expect(text).toMatch(/^Notes \(\d of 45\)$/m);
  expect(page.sections.every(({ lines }) => lines.length > 0)).toBe(true);
  const { width, height } = drawRecap(page, textWidthAtOne).attributes;
  // Half of a US Letter page, upright.
  expect(height / width).toBeLessThan(8.5 / 5.5);
});

test('a place that was named before the journey began is as secret as the find in its hex', async () => {
  const game = await storedCampaign();
  await game.play(drawCards, after(0));
  await game.edit(namePlace('Cult hideout', siteIn((await game.head()).state)));
  await game.play(startJourney, after(1));
  await game.play(makeFind(FIRST_HEX, 'lair'), after(1));
  await game.play(moveParty('N'), after(2));
  const { recap, copy } = await recapOf(game);
  expect(JSON.stringify(copy)).not.toContain('Cult');
  expect(formatRecap(writeRecap(makeRefereesCopy(recap), isoDate))).toContain('Cult hideout');
});
