import { LENGTH_UNITS } from '../../../engine/geometry/placement';
import { preference } from '../../../platform/preferences';

export const lengthUnit = preference('length-unit', LENGTH_UNITS);

export const showGrid = preference('map-grid', [false, true]);
