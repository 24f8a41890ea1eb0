import { expect, test } from 'vitest';
import { deleteRecords, listDeleted } from '../../../src/engine/campaign/bin';
import { allPlaces, DELETABLE_PLACES, namePlace } from '../../../src/engine/campaign/places';
import { stayHere, switchWater } from '../../../src/engine/campaign/referee-commands';
import { siteIn } from '../../../src/engine/campaign/site';
import { rollAnyway, rollLair, today } from '../../../src/engine/encounter/commands';
import { setSection } from '../../../src/engine/field/commands';
import { storedField } from '../../../src/engine/field/encounter-field';
import { returnTo } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';
import { testJourney } from '../journey/travelling';

function name(game, typed) {
  game.edit(namePlace(typed, siteIn(game.state)));
  return game.state.site.id;
}

test('returning brings back the land and people, under today’s weather', () => {
  const game = testCampaign();
  game.play(enterCards(3, 7));
  game.play(setByHand({ population: 2, elevation: 6, water: 'lake', weather: 1, temperature: 1, wind: 1 }));
  const { seed, ground } = game.state.scene;
  const tarn = name(game, ' High  Tarn ');
  game.play(enterCards(9, 2));
  const sky = { weather: 7, temperature: 5, wind: 4, direction: 3 };
  game.play(setByHand({ population: 7, elevation: 1, water: 'marsh', ...sky }));
  const { deck, draws } = game.state;

  expect(game.play(returnTo(tarn))).toMatchObject({ kind: 'return', title: 'Return to High Tarn' });
  expect(game.state.scene).toMatchObject({
    seed,
    ground,
    water: 'lake',
    markers: { population: 2, elevation: 6, ...sky },
  });
  expect(game.state).toMatchObject({ deck, draws, site: { id: tarn } });
});

test('a site keeps its field, lair and encounter, and the next site has none of them', () => {
  const game = testCampaign();
  game.play(enterCards(3, 7));
  const field = game.play(setSection(1, { feature: 'Pond' })).outcome;
  const [lair, met] = [game.play(rollLair), game.play(rollAnyway())];
  const ford = name(game, 'Ford');
  game.play(enterCards(9, 2));
  expect([game.ask(storedField), game.ask(today).lair]).toEqual([undefined, undefined]);
  game.play(setSection(1, { feature: 'Marsh' }));
  game.play(rollAnyway());

  game.play(returnTo(ford));
  expect(game.ask(storedField).field).toEqual(field.field);
  expect(game.ask(today)).toMatchObject({ lair: { id: lair.id }, met: { entryId: met.id } });
});

test('Stay here and a change of sky keep the site, and setting its land gives a fresh field under the same name', () => {
  const game = testCampaign();
  game.play(enterCards(3, 7));
  const ford = name(game, 'Ford');
  game.play(setSection(1, { feature: 'Pond' }));
  game.play(stayHere(true));
  game.play(enterCards(9, 2));
  game.play(setByHand({ weather: 7 }));
  expect(game.ask(storedField).field.sections[1].feature).toBe('Pond');

  game.play(setByHand({ elevation: 7 }));
  expect([game.state.site.id, game.ask(storedField)]).toEqual([ford, undefined]);
  game.play(stayHere(false));
  game.play(enterCards(1, 1));
  expect(game.ask(allPlaces)).toMatchObject([{ name: 'Ford', site: { land: { elevation: 7 } } }]);
});

test('a site where nothing happened gets no record', () => {
  const game = testCampaign();
  game.play(enterCards(3, 7));
  expect(game.play(enterCards(9, 2))).not.toHaveProperty('written');
});

test('a place outlasts the Undo of its draw, and its name does not pass to the draw made instead', () => {
  const game = testCampaign();
  game.play(enterCards(6, 9));
  const lake = name(game, 'Lake');
  game.undo();
  game.play(enterCards(1, 3));
  expect(game.state.site.id).not.toBe(lake);
  expect(game.play(returnTo(lake)).state.scene.water).toBe('river-lake');
});

test('highland belongs to the place, not to today', () => {
  const game = testCampaign();
  game.play(enterCards(6, 9));
  const mountains = name(game, 'Mountains');
  game.play(enterCards(8, 10));
  const plateau = name(game, 'Plateau');
  expect(game.play(returnTo(mountains)).state.scene).not.toHaveProperty('highland');
  expect(game.play(returnTo(plateau)).state.scene.highland).toBe(true);
});

test('water that is switched off stays off', () => {
  const game = testCampaign();
  game.play(enterCards(9, 1));
  const tarn = name(game, 'Tarn');
  game.play(enterCards(1, 1));
  game.play(switchWater(false));
  expect(game.play(returnTo(tarn)).state.scene.water).toBe('none');
});

test('a place has its water again once water is switched back on', () => {
  const game = testCampaign();
  const { water } = game.play(enterCards(6, 9)).state.scene;
  const ford = name(game, 'Ford');
  const away = enterCards(1, 3);
  for (const command of [rollLair, away, switchWater(false), returnTo(ford), away, switchWater(true)])
    game.play(command);
  expect([water, game.play(returnTo(ford)).state.scene.water]).toEqual(['river-lake', 'river-lake']);
});

test('land that was set by hand, named and then undone does not come back with the name', () => {
  const game = testCampaign();
  const { population } = game.play(enterCards(6, 9)).state.scene.markers;
  game.play(setByHand({ population: 1 }));
  const ford = name(game, 'Ford');
  game.undo();
  game.play(enterCards(1, 3));
  expect([population, game.play(returnTo(ford)).state.scene.markers.population]).toEqual([5, 5]);
});

test('a name is free again once Undo has taken back its site, whose place can still be brought back', () => {
  const game = testCampaign();
  game.play(enterCards(1, 1));
  game.play(enterCards(2, 2));
  const undone = name(game, 'Hommlet');
  game.undo();
  const renamed = name(game, 'Hommlet');
  expect(game.ask(({ list }) => list('place')).map(({ site }) => site.id)).toEqual([renamed]);
  expect(game.ask(listDeleted('place'))[0].records).toMatchObject([
    { name: 'Hommlet', site: { id: undone } },
  ]);
});

test('no hex takes the name that a settlement goes by', () => {
  const journey = testJourney(1, [setByHand({ population: 3 })]);
  const [home, town] = [siteIn(journey.state), journey.hex('5050').settlement];
  journey.move('N', 2, 2);
  expect(() => name(journey, town.toUpperCase())).toThrow(`already a place called “${town}”`);
  for (const own of [town, 'Newtown']) journey.edit(namePlace(own, home));
  name(journey, town);
  expect(() => journey.edit(namePlace(town, home))).toThrow('already a place');
});

test('a blank name, a name in use and a forgotten place are refused', () => {
  const game = testCampaign();
  const hommlet = name(game, 'Hommlet');
  game.play(enterCards(1, 1));
  expect(() => name(game, '  ')).toThrow('Give the place a name.');
  expect(() => name(game, 'HOMMLET')).toThrow('already a place called “Hommlet”');
  game.edit(deleteRecords(DELETABLE_PLACES, [hommlet]));
  expect(() => game.play(returnTo(hommlet))).toThrow('forgotten');
});
