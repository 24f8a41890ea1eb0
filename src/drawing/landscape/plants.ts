import type { Climate, Season, Zone } from '../../engine/environment/climate';
import type { Terrain } from '../../engine/terrain/terrain';
import type { Figure } from './figures';
import { mix } from './palette';

// Each plant is its whole outline in shade, then the side that the light catches.
const FIR: Figure = [
  'M0 22L3 15 1.6 15.4 4.6 9 2.8 9.5 6 2.5 .6 3 .6 0 -.6 0 -.6 3 -6 2.5 -2.8 9.5 -4.6 9 -1.6 15.4 -3 15Z',
  'M0 22L.4 16.5 -1 15.5 .5 14 -.3 10.5 -2 9.5 0 8 -1 4.5 -6 2.5 -2.8 9.5 -4.6 9 -1.6 15.4 -3 15Z',
];
const OAK: Figure = [
  'M-1 0Q-.3 3 -.8 5C-5 3 -10 6 -7.5 10C-9 13 -7 16 -4.5 16C-4 21 3 21 4.5 17C8 17 9 13 7.5 11C10 7 6 3 .8 5Q.4 3 1.2 0Z',
  'M-7.5 10C-9 13 -7 16 -4.5 16C-4 21 3 21 4.5 17Q5 13 1.5 13Q2 9 -2 9.5Q-5 6.5 -7.5 10Z',
];
const POPLAR: Figure = [
  'M-.5 0L-.5 2C-5 4 -3 15 0 24C3 15 5 4 .5 2L.5 0Z',
  'M-1.5 3C-4.5 6 -2.6 16 0 24Q1 10 -1.5 3Z',
];
const ACACIA: Figure = [
  'M-.8 0L-.4 6 -5 12Q-13 11 -10 14Q-2 20 7 16Q15 12 5 11.5L.8 6 .8 0ZM0 7.5L3.5 11.6 -3.5 12Z',
  'M-10 14Q-2 20 7 16Q0 13 -10 14Z',
];
const PALM: Figure = [
  'M-1 0Q1 8 0 16Q-4 15 -6 10Q-7 17 0 17.5Q8 18 8 10Q5 15 1 16Q2.4 8 .8 0Z',
  'M.5 17Q-5 18 -9 15Q-6 21 0 18Q-2 21 -5 22Q0 23 .6 18.5Q3 23 7 21.5Q3 20.5 1.5 18Q7 20.5 10 15Q6 18 .5 17Z',
];
const WILLOW: Figure = [
  'M-1 0L-.6 7 -3 9 -4 3 -5.5 7 -7.5 2 -8 6 -9.5 4C-10 14 -5 18 0 18C6 18 10 13 9.5 3L8 6 7 2 5 7 4 3.5 3 9 .8 7 1.2 0Z',
  'M-9.5 4C-10 14 -5 18 0 18Q4 18 5 15L2 13 1 10 -1 14 -4 8 -5 12 -7.5 6 -8 9Z',
];

export const BUSH: Figure = [
  'M-9 0C-12 4 -8 8 -5 6.5C-4 11 3 11 4 7C9 9 12 3 9 0Z',
  'M-9.5 3Q-9 8 -5 6.5C-4 11 3 11 4 7Q1 4 -2 5Q-5 1 -9.5 3Z',
];
export const GRASS: Figure = ['M-2 0L-5 7 -1 2 0 11 1 2 4 8 2 0Z'];
export const REEDS: Figure = [
  'M-2 0L-6 12 -1.2 3 -1.5 19 .2 3 3 16 1.4 3 7 10 2 0Z',
  'M-1.4 13Q-3.4 17 -1.5 20Q.4 17 -1.4 13ZM2.4 11Q1 15 3.2 17Q4.8 14 2.4 11Z',
];

export interface Flora {
  grass: string;
  /** In shade, then in the light. */
  leaves: readonly [string, string];
  trees: readonly Figure[];
}

const FLORA: Record<Zone, Flora> = {
  arctic: { grass: '#a9b49a', leaves: ['#34524e', '#688474'], trees: [FIR] },
  cold: { grass: '#8aab78', leaves: ['#274a48', '#4f7a68'], trees: [FIR, FIR, POPLAR] },
  temperate: { grass: '#94b45e', leaves: ['#33603f', '#6e9a48'], trees: [OAK, OAK, POPLAR] },
  mild: { grass: '#b6bb5c', leaves: ['#41602f', '#8aa040'], trees: [POPLAR, OAK] },
  desert: { grass: '#e5b874', leaves: ['#66562e', '#94923e'], trees: [ACACIA] },
  tropical: { grass: '#72b058', leaves: ['#1c5a3c', '#4ca048'], trees: [PALM, OAK, PALM] },
};

/** How a terrain changes its climate's plants: a tint for the grass, and the trees of cool lands and of hot. */
const GROWTH: Record<Terrain, { tint: string; cool?: Figure[]; hot?: Figure[] }> = {
  clear: { tint: '#b4c060' },
  rough: { tint: '#a89c68' },
  mountainous: { tint: '#86988a', cool: [FIR] },
  wooded: { tint: '#4f8a52', cool: [OAK, FIR, OAK] },
  marshy: { tint: '#6c9470', cool: [WILLOW, POPLAR, WILLOW], hot: [PALM] },
};

/** The colour that broad leaves take in the lands that have seasons. */
const SEASON_LEAVES: Partial<Record<Season, string>> = { autumn: '#d9822b', winter: '#8c8068' };

/** What grows here. The day's weather has no say in it, and a campaign with no climate is temperate. */
export function floraOf(terrain: Terrain, climate?: Climate): Flora {
  const zone = climate?.zone ?? 'temperate';
  const { grass, leaves, trees } = FLORA[zone];
  const { tint, cool, hot } = GROWTH[terrain];
  const isCool = zone === 'temperate' || zone === 'mild';
  const isHot = zone === 'desert' || zone === 'tropical';
  const turned = climate && isCool && terrain !== 'mountainous' && SEASON_LEAVES[climate.season];
  return {
    grass: mix(grass, tint, 0.35),
    leaves: turned ? [mix(leaves[0], turned, 0.25), mix(leaves[1], turned, 0.75)] : leaves,
    trees: (isCool && cool) || (isHot && hot) || trees,
  };
}

/** The same plants under frost, from 0 for none to 1 for snow. */
export function frosted({ grass, leaves, trees }: Flora, frost: number): Flora {
  return {
    grass: mix(grass, '#f2f6fa', frost),
    leaves: [mix(leaves[0], '#33525c', frost), mix(leaves[1], '#eef5f8', frost * 0.9)],
    trees,
  };
}
