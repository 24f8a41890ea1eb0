import type { LengthUnit } from '../../../engine/geometry/placement';
import { preference } from '../../../platform/preferences';

// The units are listed again here, to keep the geometry out of start-up.
export const lengthUnit = preference<LengthUnit>('length-unit', ['inches', 'centimetres']);

export const showGrid = preference('map-grid', [false, true]);

// The Map tab goes back to the map that was last open. The tab bar reads this at start-up, so it imports no map.
export const lastMap = preference('last-map', ['journey', 'field', 'battle', 'area']);
export type MapKind = typeof lastMap.value;

export const lastWargame = preference('last-wargame', ['battle', 'area']);
