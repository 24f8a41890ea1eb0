// The stored shapes of an encounter field.

import * as v from 'valibot';
import { WATERS } from '../environment/water';
import { FIND_SYMBOLS } from '../geometry/layout';
import { pieceSchema, pointsSchema, tokenSchema } from '../geometry/schema';
import { rollSchema } from '../tables/schema';
import { type Feature, TERRAINS } from '../terrain/terrain';
import type { EncounterField } from './encounter-field';
import type { Field } from './generate';
import { type FieldOptions, LANDMARKS, RIVER_SETTINGS } from './options';
import type { FieldPiece } from './scenery';
import { FEATURE_SIZES, type Section } from './sections';
import type { Sighting, SightingRules } from './sighting';
import { ADDITIONS, GRADES } from './tables';

const number = v.number();
const text = v.string();
const cover = v.picklist(['denseWoods', 'lightWoods', 'open', 'usual']);

/** A row of a player's table may name any feature, and it is stored as written. */
const feature = v.optional(v.custom<Feature>((value) => typeof value === 'string'));

const options: v.GenericSchema<FieldOptions> = v.object({
  terrain: v.picklist(TERRAINS),
  size: number,
  river: v.picklist(RIVER_SETTINGS),
  road: v.boolean(),
  swimmer: v.boolean(),
  site: v.optional(v.picklist(LANDMARKS)),
  find: v.optional(v.picklist(FIND_SYMBOLS)),
  highGround: v.optional(number),
  water: v.picklist(WATERS),
  sea: v.optional(v.boolean()),
  population: number,
  ground: v.optional(
    v.object({
      number,
      row: v.object({ min: number, max: number, text, feature }),
      ownTable: v.optional(text),
    }),
  ),
});

const section: v.GenericSchema<Section> = v.object({
  text,
  feature,
  addition: v.optional(v.picklist(ADDITIONS)),
  size: v.optional(v.picklist(FEATURE_SIZES)),
  grade: v.optional(v.picklist(GRADES)),
  edit: v.optional(number),
  rerolls: v.optional(number),
});

const ending = v.picklist(['edge', 'watercourse', 'pond']);
const course = { section: number, cells: pointsSchema, ends: v.strictTuple([ending, ending]) };

const piece: v.GenericSchema<FieldPiece> = v.intersect([
  pieceSchema,
  v.object({ section: v.optional(number) }),
]);

const field: v.GenericSchema<Field> = v.pipe(
  v.object({
    options,
    sections: v.array(section),
    party: number,
    monsters: number,
    shore: v.optional(v.object({ heading: number, depth: number })),
    river: v.optional(v.object({ ...course, ford: v.boolean() })),
    streams: v.array(v.object(course)),
    pieces: v.array(piece),
    tokens: v.strictTuple([tokenSchema, tokenSchema]),
    crossing: v.optional(v.picklist(['ford', 'bridge'])),
    inTheWay: v.array(v.custom<FieldPiece['kind']>((value) => typeof value === 'string')),
    cover,
  }),
  v.check(({ sections, options }) => sections.length === options.size ** 2),
);

export const sightingSchema: v.GenericSchema<Sighting> = v.object({
  cover,
  surprise: v.object({ chances: number, outOf: number }),
  distance: number,
  unit: v.picklist(['yards', 'feet']),
});

export const sightingRulesSchema: v.GenericSchema<SightingRules> = v.object({
  surprise: number,
  usual: text,
  lightWoods: text,
  denseWoods: text,
});

export const encounterFieldSchema: v.GenericSchema<EncounterField> = v.object({
  seed: number,
  field,
  sighting: sightingSchema,
  sightingRules: v.optional(sightingRulesSchema),
  rolls: v.array(rollSchema),
  linkable: v.boolean(),
  origin: v.picklist(['scene', 'changed', 'own']),
  foe: v.optional(text),
});
