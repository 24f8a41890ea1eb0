// The stored shapes of points and map pieces.
import * as v from 'valibot';
import { FIND_SYMBOLS, type Piece, type Token } from './layout';
import type { Box, Point } from './point';

const number = v.number();

export const pointSchema: v.GenericSchema<Point> = v.object({ x: number, y: number });

export const pointsSchema: v.GenericSchema<Point[]> = v.array(pointSchema);

export const boxSchema: v.GenericSchema<Box> = v.object({
  x: number,
  y: number,
  width: number,
  height: number,
});

export const tokenSchema: v.GenericSchema<Token> = v.object({
  side: v.picklist(['party', 'monsters']),
  at: pointSchema,
});

const base = { seed: number, name: v.optional(v.string()) };
const outlined = { ...base, outline: pointsSchema };
const band = { ...base, path: pointsSchema, width: number };
const spot = { ...base, at: pointSchema };

const woods = ['dense-woods', 'medium-woods', 'light-woods', 'sparse-woods', 'orchard', 'clumps'] as const;

export const pieceSchema: v.GenericSchema<Piece> = v.variant('kind', [
  v.object({
    kind: v.picklist([...woods, 'brush', 'rough', 'marsh', 'pond', 'lake', 'fields', 'impassable']),
    ...outlined,
  }),
  v.object({
    kind: v.literal('hill'),
    ...outlined,
    levels: number,
    base: v.optional(number),
    steep: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('slope'), ...band, levels: number, facing: v.picklist(['left', 'right']) }),
  v.object({ kind: v.picklist(['brook', 'stream', 'river']), ...band, swamp: v.optional(number) }),
  v.object({ kind: v.literal('road'), ...band }),
  v.object({ kind: v.literal('tree-row'), ...base, path: pointsSchema }),
  v.object({
    kind: v.literal('buildings'),
    ...outlined,
    count: v.optional(number),
    houses: v.optional(pointsSchema),
  }),
  v.object({ kind: v.picklist(['ford', 'bridge']), ...spot, heading: pointSchema, span: number }),
  v.object({ kind: v.picklist(['castle', 'city', 'dungeon']), ...spot, size: number }),
  v.object({ kind: v.literal('find'), symbol: v.picklist(FIND_SYMBOLS), ...spot, size: number }),
  v.object({ kind: v.literal('marker'), ...spot, text: v.string() }),
]);
