// Settlements, seen from the side as on old maps.

import { noise, pickByFraction } from '../../engine/geometry/noise';
import { itemAt } from '../../engine/lists';
import type { Drawn } from '../shape';
import { Inking, type JourneyPalette } from './inks';
import { type MapSymbol, stand } from './symbols';

const COTTAGE: MapSymbol = [
  ['wall', 'm-3.5 0v-3.2l1.6-2.4 1.6 2.4h3.8v3.2z'],
  ['roof', 'm-1.9-5.6h4l1.6 2.4h-4z'],
  ['wallShade', 'm-.3 0v-3.2h3.8v3.2z'],
  ['opening', 'm-2.4 0v-2h1v2z'],
];
const GABLE: MapSymbol = [
  ['wall', 'm-2.4 0v-4.6h4.8v4.6z'],
  ['roof', 'm-2.9-4.4l2.9-3.2 2.9 3.2z'],
  ['wallShade', 'm1 0v-4.4h1.4v4.4z'],
  ['opening', 'm-1.1 0v-2.2h1.1v2.2z'],
];
const HALL: MapSymbol = [
  ['wall', 'm-4.5 0v-4h9v4z'],
  ['roof', 'm-5-3.8l1.4-3h7.2l1.4 3z'],
  ['opening', 'm-3-1.6v-1.2h1v1.2zm2.5 0v-1.2h1v1.2zm2.5 0v-1.2h1v1.2z'],
];
const CHURCH: MapSymbol = [
  ['wall', 'm-3.6 0v-9h3.4v5h5.8v4z'],
  ['roof', 'm-4-9l2.1-6 2.1 6zm3.8 5v-2.8h4.8l1.4 2.8z'],
  ['wallShade', 'm-1.2 0v-9h1v9z'],
  ['opening', 'm-2.6-6v-1.8h1v1.8zm4 4.6v-1.6h.9v1.6zm2 0v-1.6h.9v1.6z'],
];
const TURRET: MapSymbol = [
  ['wall', 'm-2.1 0v-8h4.2v8z'],
  ['roof', 'm-2.7-8l2.7-4.6 2.7 4.6z'],
  ['wallShade', 'm.7 0v-8h1.4v8z'],
  ['opening', 'm-.8-4.6v-1.8h.8v1.8z'],
];
const KEEP: MapSymbol = [
  ['wall', 'm-4 0v-15h1.8v1.4h1.3v-1.4h1.8v1.4h1.3v-1.4h1.8v15z'],
  ['roof', 'm0-21.5l5.4 1.4-5.4 1.6z'],
  ['wallShade', 'm1.8 0v-13.6h2.2v13.6z'],
  ['opening', 'm-2.2-9.6v-2h.9v2zm2.2 0v-2h.9v2z'],
  ['pole', 'm0-15v-6.6'],
];

function rampart(merlons: number): MapSymbol {
  const width = merlons * 3 - 1.5;
  return [
    [
      'wall',
      `m${-width / 2} 0v-5.4${'h1.5v1.1h1.5v-1.1'.repeat(merlons - 1)}h1.5v5.4q${-width / 2} 2 ${-width} 0z`,
    ],
    ['opening', 'm-1.5 1v-2.6a1.5 1.5 0 0 1 3 0v2.6z'],
  ];
}

const HOUSES = [COTTAGE, COTTAGE, GABLE, HALL];

/** Small and thatched, so that red roofs always mean a named settlement. */
export const FARMHOUSES: MapSymbol[] = [
  [
    ['wall', 'm-2.2 0v-2h4.4v2z'],
    ['thatch', 'm-2.9-1.8l1.1-2.4h3.6l1.1 2.4z'],
  ],
  [
    ['wall', 'm-1.6 0v-2.4h3.2v2.4z'],
    ['thatch', 'm-2.4-2.1l2.4-2.7 2.4 2.7z'],
  ],
];

/** A building, or any house, and how far east of the middle it stands. */
type Lot = [building: MapSymbol | 'house', east: number];

const houses = (...easts: number[]): Lot[] => easts.map((east) => ['house', east]);

/** By population from City to Village, each in rows from the back, with how far south each row stands. */
const TOWN_PLANS: [south: number, ...Lot[]][][] = [
  [
    [-4, [KEEP, 0], [TURRET, -14], [TURRET, 15]],
    [0, [CHURCH, -8], ...houses(8)],
    [4, ...houses(-14, -4, 5, 14)],
    [9, [rampart(13), 0]],
    [10, [TURRET, -19], [TURRET, -6], [TURRET, 6], [TURRET, 19]],
  ],
  [
    [-2, [CHURCH, 0], ...houses(-8, 9)],
    [3, ...houses(-8, 0, 8)],
    [8, [rampart(9), 0]],
    [8.5, [TURRET, -13.5], [TURRET, 13.5]],
  ],
  [
    [-1, [CHURCH, 0], ...houses(-8, 9)],
    [3.5, ...houses(-12, -3, 12)],
    [8, ...houses(-7, 4)],
  ],
  [
    [-1, ...houses(1)],
    [3, ...houses(-8, 9)],
    [7.5, ...houses(-1)],
  ],
];

/** How far from its middle a settlement reaches. */
export function settlementRadius(population: number): number {
  return [22, 17, 15, 12][population - 1] ?? 12;
}

/** Buildings grow less than names do in a distant view. */
export function buildingSize(enlargement: number): number {
  return enlargement ** 0.65;
}

/** About the origin. */
export function drawHexSettlement(population: number, seed: number, palette: JourneyPalette): Drawn {
  const inking = new Inking();
  const side = noise(seed, 4) < 0.5 ? -1 : 1;
  const plan = itemAt(TOWN_PLANS, Math.min(population, TOWN_PLANS.length) - 1);
  for (const [rank, [south, ...lots]] of plan.entries())
    for (const [building, east] of lots) {
      const symbol = building === 'house' ? pickByFraction(HOUSES, noise(seed, rank, east)) : building;
      stand(inking, symbol, { x: east * side, y: south }, rank);
    }
  return inking.shapes(palette);
}
