// The stored shapes of an area and its board.

import * as v from 'valibot';
import { pointSchema } from '../geometry/schema';
import { rollSchema } from '../tables/schema';
import { terrainBoxSchema } from '../terrain/box-schema';
import type { BoardPiece } from './board';
import type { CampaignBoard } from './campaign-boards';
import { TERRAIN_TYPES } from './types';

const number = v.number();
const type = v.picklist(TERRAIN_TYPES);

export const knownAreaSchema = v.object({
  id: v.string(),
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
  board: v.object({ area: v.partial(knownAreaSchema, ['id']), size, pieces: v.array(piece) }),
  rolls: v.array(rollSchema),
  seed: v.optional(number),
  box: v.optional(terrainBoxSchema),
  id: v.optional(number),
});
