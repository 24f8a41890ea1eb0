// The Map tab goes back to the map that was last open. The tab bar reads this at start-up, so it imports no map.
import { preference } from '../../../platform/preferences';

export const lastMap = preference('last-map', ['field', 'journey', 'battle', 'area']);
export type MapKind = typeof lastMap.value;

export const lastWargame = preference('last-wargame', ['battle', 'area']);
