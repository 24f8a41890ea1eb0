import { Refusal } from '../refusal';
import type { TerrainBox } from '../terrain/box';
import { listed } from '../words';

export const SIDES = ['west', 'east'] as const;
export type Side = (typeof SIDES)[number];

export const START_LINES = [6, 9, 12] as const;

/** Where the river goes when East throws a 6. */
export const RIVER_ENDS = ['swamp', 'west'] as const;

/** Lengths are in inches. */
export interface BattleOptions {
  /** From West's edge to East's. */
  width: number;
  /** From north to south. */
  length: number;
  startLine: (typeof START_LINES)[number];
  secondPass: boolean;
  riverEnd: (typeof RIVER_ENDS)[number];
  /** In any one area. Without it, as many as fit. */
  mostHouses?: number;
  box?: TerrainBox;
}

export const FOOT = 12;

export const SIZE_LIMITS = {
  width: { min: 4 * FOOT, max: 6 * FOOT },
  length: { min: 6 * FOOT, max: 10 * FOOT },
};

/** No area of the largest table has room for more. */
export const MOST_HOUSES = 30;

export const DEFAULT_BATTLE_OPTIONS: BattleOptions = {
  width: 5 * FOOT,
  length: 8 * FOOT,
  startLine: 9,
  secondPass: false,
  riverEnd: 'swamp',
};

/** With no box, the options have no such key. */
export function withBox({ box: _, ...options }: BattleOptions, box: TerrainBox | undefined): BattleOptions {
  return box ? { ...options, box } : options;
}

export function passesOf({ secondPass }: BattleOptions): number[] {
  return secondPass ? [1, 2] : [1];
}

/** "5 ft", "4 ft 6 in". */
export function feetAndInches(inches: number): string {
  const over = inches % FOOT;
  return `${(inches - over) / FOOT} ft${over ? ` ${over} in` : ''}`;
}

export function sizeLabel({ width, length }: Pick<BattleOptions, 'width' | 'length'>): string {
  const first = width % FOOT || length % FOOT ? feetAndInches(width) : width / FOOT;
  return `${first} × ${feetAndInches(length)}`;
}

export function assertOptions(options: BattleOptions): void {
  for (const dimension of ['width', 'length'] as const) {
    const { min, max } = SIZE_LIMITS[dimension];
    const inches = options[dimension];
    if (!(min <= inches && inches <= max)) {
      throw new Refusal(`The table’s ${dimension} is ${inches} in, but it must be from ${min} to ${max} in.`);
    }
  }
  if (!START_LINES.includes(options.startLine)) {
    const choices = listed(START_LINES.map(String), 'or');
    throw new Refusal(`The start line is at ${options.startLine} in, but it must be at ${choices} in.`);
  }
}
