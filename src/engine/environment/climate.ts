// The source leaves temperature to the setting's latitude and season. These figures are the app's own.

export const ZONES = ['arctic', 'cold', 'temperate', 'mild', 'desert', 'tropical'] as const;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export const SCALES = ['C', 'F'] as const;
export const TIMES_OF_DAY = ['morning', 'midday', 'evening', 'night'] as const;

export type Zone = (typeof ZONES)[number];
export type Season = (typeof SEASONS)[number];
export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

/** In minutes since midnight. */
export const AFTERNOON = 14 * 60;

export type PartOfDay = TimeOfDay | 'afternoon';

/** The time of day as the words tell it, which call the later part of midday the afternoon. */
export function findPartOfDay({
  time,
  minute = 0,
}: {
  time?: TimeOfDay;
  minute?: number;
}): PartOfDay | undefined {
  return time === 'midday' && minute >= AFTERNOON ? 'afternoon' : time;
}

export interface Climate {
  zone: Zone;
  season: Season;
  scale: (typeof SCALES)[number];
}

/** Degrees Celsius at Moderate in each season, and for each step of the tracker away from it. */
export const ZONE_DEGREES: Record<Zone, Record<Season | 'step', number>> = {
  arctic: { spring: -12, summer: 4, autumn: -7, winter: -25, step: 5 },
  cold: { spring: 3, summer: 15, autumn: 4, winter: -10, step: 5 },
  temperate: { spring: 11, summer: 20, autumn: 12, winter: 3, step: 4 },
  mild: { spring: 17, summer: 27, autumn: 19, winter: 11, step: 3 },
  desert: { spring: 26, summer: 36, autumn: 27, winter: 16, step: 4 },
  tropical: { spring: 28, summer: 29, autumn: 28, winter: 26, step: 2 },
};

const MODERATE = 4;

export function celsius(temperature: number, { zone, season }: Climate): number {
  return ZONE_DEGREES[zone][season] + (temperature - MODERATE) * ZONE_DEGREES[zone].step;
}

export function degreesLabel(temperature: number, climate: Climate): string {
  const degrees = celsius(temperature, climate);
  const shown = climate.scale === 'C' ? degrees : Math.round(degrees * 1.8 + 32);
  // The space does not break, so the degrees stay with their number.
  return `${shown}\u00a0°${climate.scale}`.replace('-', '−');
}

/** Without a climate nothing freezes: the source's temperatures are only relative. */
export function isFreezing(temperature: number, climate: Climate | undefined): boolean {
  return climate !== undefined && celsius(temperature, climate) <= 0;
}
