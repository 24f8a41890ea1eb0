import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setTime } from '../../../src/engine/campaign/referee-commands';
import { fieldOfLinkedMeeting, meetingOfLink } from '../../../src/engine/encounter/linked-meeting';
import { fieldOnShow } from '../../../src/engine/encounter/site-meetings';
import { currentField, fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { optionsFor } from '../../../src/engine/field/options';
import { saveSightingRules } from '../../../src/engine/field/sighting';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { readEncounterLink } from '../../../src/formats/links/encounter';
import { fieldLink, fieldOfLink, linkToField, readFieldLink } from '../../../src/formats/links/field';
import { anyOptions, anySeed } from '../../engine/field/fields';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

const read = (link) => readFieldLink(new URLSearchParams(link.split('?')[1]));

const fieldAt = (link) => fieldOfLink(read(link));

function fieldOfMeeting(query) {
  const link = readEncounterLink(new URLSearchParams(query), 0);
  return linkToField(fieldOfLinkedMeeting(link, meetingOfLink(link.setting, link.seed, link.parts)));
}

test('a linked meeting’s field has the distance that the meeting was last given', () => {
  const query = 'region=keep&terrain=rough&seed=7';
  expect(fieldOfMeeting(query)).not.toContain('distance');
  const { sighting, rolls } = fieldAt(fieldOfMeeting(`${query}&distance=40`));
  expect(sighting.distance).toBe(40);
  expect(rolls.filter(({ label }) => label === 'Sighting distance')).toMatchObject([
    { result: '40 yards', rule: 'The link gives this.' },
  ]);
});

test('a link to a field at night carries the shorter distance', () => {
  const campaign = testCampaign();
  campaign.play(enterCards(1, 4));
  campaign.play(setTime('night'));
  expect(fieldAt(linkToField(campaign.ask(fieldOnShow))).sighting).toMatchObject({
    distance: 30,
    unit: 'yards',
  });
});

test('a link carries edited sighting dice, and so gives the same distance', () => {
  const campaign = testCampaign();
  const rules = { surprise: 3, usual: 'd6+500', lightWoods: 'd4 + 600', denseWoods: '2d6x10' };
  campaign.edit(saveSightingRules(rules));
  const { field, seed, sighting, sightingRules } = campaign.ask(currentField);
  const link = read(fieldLink({ options: field.options, seed, sighting: sightingRules }));
  expect(link.sighting).toEqual(rules);
  expect(fieldFromSeed(link.options, link.seed, BUILT_IN_ONLY, link.sighting).sighting).toEqual(sighting);
  expect(read('?terrain=clear&usual=2d6+10').sighting.usual).toBe('2d6+10');
  expect(() => read('?terrain=clear&dense=d6-3')).toThrow(/dense is “d6-3”/);
});

test('a link leaves out what is usual', () => {
  expect(fieldLink({ options: optionsFor('wooded', { river: 'hex' }), seed: 7 })).toBe(
    '#/field?terrain=wooded&river=hex&seed=7',
  );
});

test('every option survives a link, and so does the monsters’ name', () => {
  const survives = (options, seed) => {
    const link = { options, seed, foe: '3 <orcs> & a “wolf” #1' };
    expect(read(fieldLink(link))).toEqual(link);
  };
  fc.assert(fc.property(anyOptions(fc.integer({ min: 2, max: 12 })), anySeed, survives));
});

test('a scene’s link shows the scene’s field', () => {
  const campaign = testCampaign();
  for (const [tens, ones] of [
    [6, 9],
    [3, 3],
    [10, 10],
    [1, 4],
  ]) {
    campaign.play(enterCards(tens, ones));
    const { field, seed, sighting, linkable } = campaign.ask(currentField);
    expect(fieldAt(fieldLink({ options: field.options, seed }))).toMatchObject({
      field,
      sighting,
      linkable,
    });
  }
});

test('a field from a player’s table has no link', () => {
  const table = { name: 'Mine', dice: 'd100', rows: [{ min: 1, max: 100, text: 'Hill' }] };
  expect(fieldFromSeed(optionsFor('clear'), 1, { ...BUILT_IN_ONLY, inPlaceOf: () => table }).linkable).toBe(
    false,
  );
});

test('a route with none of its parameters is the campaign’s own field', () => {
  expect([read('#/field'), read('#/field?ref=chat')]).toEqual([undefined, undefined]);
});

test.each([
  ['terrain=lunar&seed=1', /terrain is “lunar”/],
  ['seed=1', /no terrain/],
  ['terrain=clear&size=13&seed=1', /size is “13”.*2 to 12/],
  ['terrain=clear&size=1&seed=1', /size is “1”/],
  ['terrain=clear&seed=-4', /seed is “-4”/],
  ['terrain=clear&river=wide&seed=1', /river is “wide”/],
  ['terrain=clear&site=tower&seed=1', /site is “tower”/],
  ['terrain=clear&high=up&seed=1', /high is “up”/],
  ['terrain=clear&number=0&seed=1', /number is “0”/],
  ['terrain=clear&distance=far&seed=1', /distance is “far”/],
  ['terrain=clear&seed=1&v=2', /v is “2”/],
])('%s is refused by name', (query, message) => {
  expect(() => read(`?${query}`)).toThrow(message);
});
