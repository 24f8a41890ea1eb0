import { LENGTH_UNITS } from '../../../engine/geometry/placement';
import { preference } from '../../../platform/preferences';

export const lengthUnit = preference('length-unit', LENGTH_UNITS);

export const showGrid = preference('map-grid', [false, true]);

// The Map tab goes back to the map that was last open. The tab bar reads this at start-up, so it imports no map.
export const lastMap = preference('last-map', ['field', 'journey', 'battle', 'area']);
export type MapKind = typeof lastMap.value;

export const lastWargame = preference('last-wargame', ['battle', 'area']);
