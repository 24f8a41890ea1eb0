// The stored shapes of an area and its board. They must go on accepting whatever an earlier release stored.

import * as v from 'valibot';
import { pointSchema } from '../geometry/schema';
import { rollSchema } from '../tables/schema';
import { terrainBoxSchema } from '../terrain/box-schema';
import type { Area } from './area';
import type { BoardPiece } from './board';
import type { CampaignBoard } from './campaign-boards';
import { TERRAIN_TYPES } from './types';

const number = v.number();
const type = v.picklist(TERRAIN_TYPES);

export const areaSchema: v.GenericSchema<Area> = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  compulsory: type,
  optional: v.strictTuple([type, type]),
  excluded: v.array(type),
});

const piece: v.GenericSchema<BoardPiece> = v.object({
  type,
  at: pointSchema,
  across: number,
  turn: number,
  seed: number,
});

const size = v.union([number, v.object({ width: number, height: number })]);

export const campaignBoardSchema: v.GenericSchema<CampaignBoard> = v.object({
  board: v.object({ area: areaSchema, size, pieces: v.array(piece) }),
  rolls: v.array(rollSchema),
  seed: v.optional(number),
  box: v.optional(terrainBoxSchema),
  id: v.optional(number),
});
