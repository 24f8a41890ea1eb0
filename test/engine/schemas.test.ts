// A schema that refuses something which the app stored would lose a campaign, so each is tried on real outcomes.

import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { EXAMPLE_AREAS } from '../../src/engine/area/area';
import { boardFromSeed } from '../../src/engine/area/campaign-boards';
import { addPiece, movePiece, turnPiece } from '../../src/engine/area/commands';
import { campaignBoardSchema, knownAreaSchema } from '../../src/engine/area/schema';
import { BOARD_SIZES } from '../../src/engine/area/size';
import { TERRAIN_TYPES } from '../../src/engine/area/types';
import { battleFromSeed } from '../../src/engine/battle/generate';
import { deployed } from '../../src/engine/battle/moves';
import { DEFAULT_BATTLE_OPTIONS, RIVER_ENDS, START_LINES } from '../../src/engine/battle/options';
import { battleSchema, forcesOutcomeSchema } from '../../src/engine/battle/schema';
import { lairFromSeed, rollAnyway } from '../../src/engine/encounter/commands';
import { nextDay } from '../../src/engine/encounter/days';
import { meetingOfLink } from '../../src/engine/encounter/linked-meeting';
import { BLANK_REGION, DELETABLE_REGIONS, STARTING_POINTS } from '../../src/engine/encounter/own-region';
import { REGION_IDS } from '../../src/engine/encounter/regions';
import {
  choicesSchema,
  daySchema,
  meetingsSchema,
  ownRegionSchema,
  rolledLairSchema,
} from '../../src/engine/encounter/schema';
import { changeChoices, DEFAULT_CHOICES } from '../../src/engine/encounter/whereabouts';
import { groundAt } from '../../src/engine/environment/draw';
import { rerollSection, setSection } from '../../src/engine/field/commands';
import { fieldFromSeed } from '../../src/engine/field/encounter-field';
import { optionsFor } from '../../src/engine/field/options';
import { encounterFieldSchema, sightingRulesSchema } from '../../src/engine/field/schema';
import { DEFAULT_SIGHTING } from '../../src/engine/field/sighting';
import { FEATURES, TERRAINS } from '../../src/engine/terrain/terrain';
import { testCampaign } from '../support/campaign';
import { lookup } from './encounter/support';
import { anyOptions, anySeed } from './field/fields';

const throughBackup = (value) => JSON.parse(JSON.stringify(value));

function expectAccepted(schema, value) {
  for (const form of [value, throughBackup(value)]) {
    expect((v.safeParse(schema, form).issues ?? []).map(v.getDotPath)).toEqual([]);
  }
}

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { numRuns });
const oneOf = (values) => fc.constantFrom(...values);

describe('what the generators make is accepted, as stored and after a backup', () => {
  it('fields, also after an edit', () => {
    check(30, anySeed, anyOptions(), oneOf(FEATURES), (seed, options, feature) => {
      const field = fieldFromSeed(options, seed);
      expectAccepted(encounterFieldSchema, field);
      for (const edit of [setSection(0, { feature, addition: 'Marsh' }, field), rerollSection(1, field)]) {
        expectAccepted(encounterFieldSchema, testCampaign(seed).play(edit).outcome);
      }
    });
    expectAccepted(sightingRulesSchema, DEFAULT_SIGHTING);
  });

  it('fields from a player’s table, whatever its rows name', () => {
    const rows = [
      { min: 0, max: 40, text: 'Standing stones' },
      { min: 41, max: 70, text: 'Tarn', feature: 'Pond' },
      { min: 71, max: 120, text: 'Geyser', feature: 'Geyser' },
    ];
    const tables = lookup({ 'terrain/clear': { id: 'odd', name: 'Odd', dice: 'd100', rows, source: '' } });
    check(10, anySeed, fc.integer({ min: 1, max: 100 }), (seed, number) => {
      const field = fieldFromSeed(
        optionsFor('clear', { ground: groundAt('clear', number, tables) }),
        seed,
        tables,
      );
      expect(field.linkable).toBe(false);
      expectAccepted(encounterFieldSchema, field);
    });
  });

  it('battle tables', () => {
    const options = fc.record({
      width: fc.integer({ min: 48, max: 72 }),
      length: fc.integer({ min: 72, max: 120 }),
      startLine: oneOf(START_LINES),
      secondPass: fc.boolean(),
      riverEnd: oneOf(RIVER_ENDS),
    });
    check(30, anySeed, options, (seed, chosen) => expectAccepted(battleSchema, battleFromSeed(seed, chosen)));
  });

  it('forces', () => {
    const army = fc.record({ infantry: fc.nat(20), cavalry: fc.nat(9), guns: fc.nat(6) });
    check(50, anySeed, fc.record({ west: army, east: army }), (seed, armies) =>
      expectAccepted(forcesOutcomeSchema, { forces: deployed(armies, seed) }),
    );
  });

  it('boards, also after changes by hand', () => {
    check(
      20,
      anySeed,
      oneOf(EXAMPLE_AREAS),
      oneOf(BOARD_SIZES),
      oneOf(TERRAIN_TYPES),
      (seed, area, size, type) => {
        expectAccepted(knownAreaSchema, { id: 'own', ...area });
        expectAccepted(campaignBoardSchema, boardFromSeed(area, size, seed));
        const campaign = testCampaign(seed);
        for (const command of [addPiece(type), movePiece(0, { x: 0, y: 12 }), turnPiece(0)]) {
          expectAccepted(campaignBoardSchema, campaign.play(command).outcome);
        }
      },
    );
  });

  it('encounters in every region', () => {
    const settings = fc.record({
      region: oneOf(REGION_IDS),
      terrain: oneOf(TERRAINS),
      ns: oneOf(['north', 'south']),
      ew: oneOf(['east', 'west']),
      waterway: oneOf(['river', 'sea']),
      falseOneIn: oneOf([12, 20]),
      horde: fc.boolean(),
      banner: oneOf([undefined, 1, 13]),
      roll: fc.option(fc.integer({ min: 2, max: 20 }), { nil: undefined }),
    });
    check(150, anySeed, settings, (seed, setting) =>
      expectAccepted(meetingsSchema, { meetings: [meetingOfLink(setting, seed)] }),
    );
  });

  it('days and choices', () => {
    check(20, anySeed, oneOf([undefined, ...REGION_IDS]), (seed, picked) => {
      const campaign = testCampaign(seed);
      expectAccepted(choicesSchema, campaign.play(changeChoices({ picked, banner: undefined })).outcome);
      expectAccepted(daySchema, campaign.play(nextDay([{ check: 1 }])).outcome);
      expectAccepted(daySchema, campaign.play(nextDay()).outcome);
    });
  });

  it.each(['3 tax collectors', 'A cold wind', 'd0 shades', '0d6 shades'])(
    'an encounter with “%s”',
    (entry) => {
      const creatures = { common: [entry], uncommon: [entry], rare: [entry], 'very rare': [entry] };
      const campaign = testCampaign();
      campaign.edit(DELETABLE_REGIONS.restore([{ ...BLANK_REGION, id: 'own', name: 'Own', creatures }]));
      campaign.play(changeChoices({ picked: 'own' }));
      expectAccepted(meetingsSchema, campaign.play(rollAnyway()).outcome);
    },
  );

  it('lairs', () => {
    check(100, anySeed, (seed) => expectAccepted(rolledLairSchema, lairFromSeed(seed)));
  });

  it('regions', () => {
    for (const region of [BLANK_REGION, ...STARTING_POINTS])
      expectAccepted(ownRegionSchema, { ...region, id: 'own' });
  });
});

/** The path to every value within a value. */
function pathsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

function withWrongType(value, [key, ...rest]) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (rest.length > 0) copy[key] = withWrongType(value[key], rest);
  else copy[key] = typeof value[key] === 'number' ? 'seven' : 7;
  return copy;
}

describe('damage is refused', () => {
  const army = { infantry: 8, cavalry: 4, guns: 3 };
  const meeting = meetingOfLink({ ...DEFAULT_CHOICES, region: REGION_IDS[0], terrain: 'clear' }, 7);

  it.each([
    ['a field', encounterFieldSchema, fieldFromSeed(optionsFor('wooded', { river: 'field', road: true }), 7)],
    ['sighting rules', sightingRulesSchema, DEFAULT_SIGHTING],
    ['a battle table', battleSchema, battleFromSeed(7, DEFAULT_BATTLE_OPTIONS)],
    ['forces', forcesOutcomeSchema, { forces: deployed({ west: army, east: army }, 7) }],
    ['a board', campaignBoardSchema, boardFromSeed(EXAMPLE_AREAS[0], 24, 7)],
    ['an encounter', meetingsSchema, { meetings: [meeting] }],
    [
      'a day',
      daySchema,
      {
        meetings: [meeting],
        regionName: 'Moor',
        checks: meeting.rolls,
        weeklyDue: 1,
        tally: { day: 1, made: 1 },
      },
    ],
    ['a lair', rolledLairSchema, lairFromSeed(7)],
    ['choices', choicesSchema, DEFAULT_CHOICES],
    ['a region', ownRegionSchema, { ...STARTING_POINTS[0], id: 'own' }],
  ])('in any part of %s', (_, schema, outcome) => {
    const value = throughBackup(outcome);
    expect(v.is(schema, { ...value, addedLater: true })).toBe(true);
    // The first two items of a list stand for the rest, except among pieces and features, which differ in kind.
    const paths = pathsIn(value).filter((path) =>
      path.every((key, at) => !(key > 1) || /pieces|features/.test(path[at - 1])),
    );
    const unnoticed = paths.filter((path) => v.is(schema, withWrongType(value, path)));
    expect(unnoticed.map((path) => path.join('.'))).toEqual([]);
    for (const lost of [null, undefined, {}]) expect(v.is(schema, lost)).toBe(false);
  });
});
