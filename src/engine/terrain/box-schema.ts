import * as v from 'valibot';
import { recordOf } from '../lists';
import { BOX_KINDS, type TerrainBox } from './box';

const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));

export const terrainBoxSchema: v.GenericSchema<TerrainBox> = v.object(recordOf(BOX_KINDS, () => count));
