import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enterCards } from '../../../src/engine/campaign/scene-commands';
import { currentField, fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { optionsFor } from '../../../src/engine/field/options';
import { fieldInWords } from '../../../src/engine/field/words';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { fieldLink, readFieldLink } from '../../../src/formats/links/field';
import { anyOptions, anySeed } from '../../engine/field/fields';
import { testCampaign } from '../../support/campaign';

const read = (link) => readFieldLink(new URLSearchParams(link.split('?')[1]));

function surveyAt(link) {
  const { options, seed } = read(link);
  return fieldFromSeed(options, seed);
}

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
    expect(surveyAt(fieldLink({ options: field.options, seed }))).toMatchObject({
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
  ['terrain=clear&seed=1&v=2', /v is “2”/],
])('%s is refused by name', (query, message) => {
  expect(() => read(`?${query}`)).toThrow(message);
});

// Links are for ever. If one of these changes, so has a field that somebody has shared.
function pinned(query) {
  const encounterField = surveyAt(`?${query}`);
  const scenery = createHash('sha256')
    .update(JSON.stringify([encounterField.field.pieces, encounterField.field.tokens]))
    .digest('hex');
  return `${fieldInWords(encounterField)} ${scenery.slice(0, 12)}`;
}

test('pinned links show what they always have', () => {
  expect(pinned('terrain=wooded&river=hex&seed=7')).toMatchInlineSnapshot(
    `"Northwest: Slope (gentle, 1 level, with dense woods). Northeast: Dense Woods. Southwest: Slope (gentle, 1 level, with light woods). Southeast: Hill (gentle, 1 level, with dense woods). The party starts in the northwest, and the monsters in the southeast. The line of sight is blocked by a hill and dense woods. Surprise 4 in 6, sighting at 120 feet. c4d64dada0ff"`,
  );
  expect(pinned('terrain=mountainous&river=field&road=1&high=ne&seed=15')).toMatchInlineSnapshot(
    `"Northwest: Featureless. Northeast: Rough Ground. Southwest: Slope (average, 2 levels). Southeast: Dense Woods. A river crosses the field, with a bridge. The party is on a road. The party starts in the northeast, and the monsters in the southwest. The line of sight is blocked by a slope. Surprise 2 in 6, sighting at 110 yards. e15fa0fd4c4a"`,
  );
  expect(pinned('terrain=marshy&water=river-lake&population=4&number=60&seed=3')).toMatchInlineSnapshot(
    `"Northwest: Stream (with dense brush). Northeast: Pond (with dense woods). Southwest: Pond (with marsh). Southeast: Pond (with marsh). Major water: river leading to a lake. A river crosses the field, with no crossing. Buildings: village. The party starts in the northwest, and the monsters in the southeast. The line of sight is blocked by brush. Surprise 2 in 6, sighting at 170 yards. f0c5152a4975"`,
  );
  expect(
    pinned('terrain=rough&size=12&site=castle&swimmer=1&water=lake-marsh&seed=1972'),
  ).toMatchInlineSnapshot(
    `"144 sections: 50 Featureless, 14 Dense Brush, 14 Pond, 21 Rough Ground, 9 Light Woods, 24 Hill, 8 Dense Woods, 3 Marsh and 1 Slope. Major water: lake with a marshy shore. A river crosses the field, with no crossing. The party starts in A12, and the monsters in L1. The line of sight is blocked by a slope, a hill, dense woods, light woods and brush. Surprise 2 in 6, sighting at 50 yards. 8e83c21d1d1a"`,
  );
});
