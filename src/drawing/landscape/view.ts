// What every part of the picture shares: its light, its air and its chance.
import { fraction, seededDie } from '../../engine/chance/dice';
import { isFreezing, type TimeOfDay, ZONE_DEGREES } from '../../engine/environment/climate';
import { type Outlook, type Scene, terrainOf } from '../../engine/environment/scene';
import { itemAt } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import type { Terrain } from '../../engine/terrain/terrain';
import { type LandscapePalette, lit, mix, type Sky } from './palette';
import { type Flora, floraOf, frosted } from './plants';

export const WIDTH = 360;
export const HEIGHT = 240;
export const HORIZON = 128;

export type Between = (least: number, most: number) => number;

export interface View {
  scene: Scene;
  night: boolean;
  freezing: boolean;
  /** How the day feels, from 1, frost, to 7, shimmering heat. It changes no plant. */
  warmth: number;
  terrain: Terrain;
  desert: boolean;
  flora: Flora;
  sky: Sky;
  sun: { x: number; y: number; colour: string };
  window: string;
  /** From 0 in still air to 1 in a hurricane. */
  wind: number;
  /** How hard the wind blows to the right, from -1 to 1. */
  lean: number;
  /** How hard it blows towards the viewer. */
  dip: number;
  /** A colour in this light, seen from a distance of 0 (at hand) to 1 (lost in the sky). */
  paint: (colour: string, distance?: number) => string;
  /** Each part has a stream of its own, so that a change of weather moves no hill. */
  chance: (part: string) => Between;
}

const HOURS: Record<TimeOfDay, { sky: Sky; share: number; light: string; sunY: number }> = {
  morning: { sky: ['#93a5d0', '#ffd2b0'], share: 0.55, light: '#fff0e4', sunY: 66 },
  midday: { sky: ['#4aa2d8', '#f2f6ea'], share: 0.15, light: '#ffffff', sunY: 48 },
  evening: { sky: ['#5c558e', '#ffa35a'], share: 0.8, light: '#f2c8a8', sunY: 76 },
  night: { sky: ['#0c1533', '#44598a'], share: 0.9, light: '#7888bc', sunY: 54 },
};
const ANY_HOUR = { ...HOURS.midday, share: 0, sunY: 56 };

/** By weather: how much daylight is lost, and how thick the air is. */
const GLOOM = [0, 0.05, 0.25, 0.08, 0.2, 0.5, 0.8];
const HAZE = [0.75, 0.8, 0.9, 1.1, 0.9, 1, 0.85];

/** By warmth, from the coldest: how white the land is, short of snow. */
const FROST = [0.62, 0.26, 0.06];

/** By wind direction. The view is a little askew of north, so that no wind blows straight out of the picture. */
const RIGHTWARDS = [-0.65, -0.9, -1, -0.85, 0.65, 0.9, 1, 0.85];
const FORWARDS = [1, 0.6, 0, -0.6, -1, -0.6, 0, 0.6];

/** A climate shifts the look, so that a cold day in the desert shows no frost. */
function warmthOf({ scene: { markers }, rules: { climate } }: Outlook): number {
  if (!climate) return markers.temperature;
  if (isFreezing(markers.temperature, climate)) return 1;
  return clamp(markers.temperature + Math.round((ZONE_DEGREES[climate.zone][climate.season] - 17) / 8), 2, 7);
}

export function viewOf(outlook: Outlook, palette: LandscapePalette): View {
  const { scene, rules, time } = outlook;
  const { weather, temperature, direction } = scene.markers;
  const hour = time ? HOURS[time] : ANY_HOUR;
  const night = time === 'night';
  const gloom = itemAt(GLOOM, weather - 1);
  const daySky = itemAt(palette.skies, weather - 1);
  const skyAt = (height: 0 | 1): string =>
    mix(daySky[height], lit(hour.sky[height], palette.light), hour.share * (night ? 1 : 1 - gloom));
  const sky: Sky = [
    skyAt(0),
    mix(skyAt(1), lit('#ffc070', palette.light), night ? 0 : temperature ** 2 / 250),
  ];
  // Dim room, night and storm together would leave nothing to see, so the light has a floor.
  const light = mix(lit(lit(palette.light, hour.light), mix('#ffffff', '#8f9bb0', gloom)), '#ffffff', 0.1);
  const air = mix(sky[1], sky[0], 0.4);
  const wind = rules.windOff ? 0 : (scene.markers.wind - 1) / 6;
  const freezing = isFreezing(temperature, rules.climate);
  const warmth = warmthOf(outlook);
  const terrain = terrainOf(scene, rules);
  const chance = (part: string): Between => {
    const die = seededDie(scene.seed, `landscape:${part}`);
    return (least, most) => least + (most - least) * fraction(die);
  };
  return {
    scene,
    night,
    freezing,
    warmth,
    terrain,
    desert: rules.climate?.zone === 'desert',
    flora: frosted(floraOf(terrain, rules.climate), freezing ? 1 : (FROST[warmth - 1] ?? 0)),
    sky,
    sun: { x: chance('sun')(130, 235), y: hour.sunY, colour: night ? '#e6ecf5' : palette.sun },
    window: night || time === 'evening' ? '#ffd27a' : palette.window,
    wind,
    lean: wind * itemAt(RIGHTWARDS, direction),
    dip: wind * itemAt(FORWARDS, direction),
    paint: (colour, distance = 0) =>
      mix(lit(colour, light), air, Math.min(0.92, distance * itemAt(HAZE, weather - 1))),
    chance,
  };
}
