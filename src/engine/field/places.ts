// What is on a field besides its sections' features: the two sides, a site, a scene's marsh and its people.
import type { Die } from '../chance/dice';
import { amountOf, type Water } from '../environment/water';
import type { Buildings, Landmark, Patch, Token } from '../geometry/layout';
import { centreOf, distance, grown, inBox, type Point, plus, rounded } from '../geometry/point';
import { range } from '../lists';
import { type BlobPlan, layBlob } from './blob';
import { boxOfField, cellOf, SECTION } from './grid';
import { anyFrom, type FieldGround, newSeed, OPEN_WATER, type Use } from './land';
import type { LandmarkKind } from './options';
import { BOTH_SIDES, marshAt } from './patches';

/** Roofs at each position of the population tracker, from City to No Population. */
export const ROOFS = [48, 30, 18, 10, 5, 2, 0];

/** Inches across on a field of four sections. */
const SITE_SIZES = { castle: 11, city: 18, dungeon: 7, find: 7 };

/** Inches of dry ground that a side has around it. */
const STANDING_ROOM = 3.5;

/** A side that is nearer than this to water has to move. */
const DRY_ENOUGH = 1;
const WET: readonly Use[] = [...OPEN_WATER, 'seat'];

/**
 * It stands towards its own corner if it can, and wherever else in its section is dry if it cannot.
 * After an edit it stays where it `stood`, for as long as that is dry.
 */
export function placeToken(
  land: FieldGround,
  side: Token['side'],
  index: number,
  die: Die,
  stood?: Point,
): Token {
  const cell = cellOf(index, land.size);
  const places = range(0, 39).map((tries) => {
    const share = (line: number): number => {
      const fromCorner = anyFrom(0.16, Math.min(0.9, 0.42 + tries * 0.02), die);
      return line === 0 ? fromCorner : 1 - fromCorner;
    };
    return land.spot(cell, { x: share(cell.x), y: share(cell.y) });
  });
  const clear = land.roomiest(places, STANDING_ROOM - 1, [...WET, 'slope']);
  const stays = stood && land.room(stood, WET) >= DRY_ENOUGH;
  // The unrounded place, where there is one, lays everything round it exactly as before.
  const dry = stays
    ? (places.find((place) => distance(rounded(place), stood) === 0) ?? stood)
    : land.roomiest([clear, ...places], 1.5, WET);
  land.take({ at: dry, radius: STANDING_ROOM, use: side });
  return { side, at: rounded(dry) };
}

export function layLandmark<Kind extends LandmarkKind | 'find'>(
  land: FieldGround,
  kind: Kind,
  die: Die,
): Omit<Landmark, 'kind'> & { kind: Kind } {
  const size = Math.round(SITE_SIZES[kind] * (0.8 + land.size / 10));
  const middle = centreOf(boxOfField(land.size));
  const places = range(0, 39).map((tries) => {
    const stray = (): number => (anyFrom(-1, 1, die) * tries * Math.min(land.size, 4)) / 6;
    return plus(middle, { x: stray(), y: stray() });
  });
  const at = rounded(
    land.roomiest(places, size / 2, [...OPEN_WATER, 'seat', 'slope', 'site', ...BOTH_SIDES]),
  );
  land.take({ at, radius: size * 0.6, use: 'site' });
  return { kind, seed: newSeed(die), at, size };
}

function anywhere(land: FieldGround, count: number, die: Die): Point[] {
  const inland = (): number => anyFrom(SECTION / 3, land.size * SECTION - SECTION / 3, die) / SECTION;
  return range(1, count).map(() => land.spot({ x: 0, y: 0 }, { x: inland(), y: inland() }));
}

/** A few of the points of a line, at random, from the part that is well inside the field. */
function somewhereOn(line: readonly Point[], land: FieldGround, count: number, die: Die): Point[] {
  const inside = line.filter((point) => inBox(point, grown(boxOfField(land.size), -3)));
  return range(1, count).flatMap(() => inside[die(Math.max(1, inside.length)) - 1] ?? []);
}

/** A river's swampy margin is part of the river, so it needs nothing here. */
export function laySceneMarsh(land: FieldGround, water: Water, lake: Patch | undefined, die: Die): Patch[] {
  if (lake && water === 'lake-marsh')
    return range(1, land.size).map(() =>
      marshAt(land, somewhereOn(lake.outline, land, 8, die), anyFrom(9, 12, die), die),
    );
  if (water === 'river-marsh' || amountOf(water, 'marsh') === 0) return [];
  const radius = amountOf(water, 'marsh') > 1 ? anyFrom(20, 23, die) : anyFrom(10, 13, die);
  return [marshAt(land, anywhere(land, 24, die), radius, die)];
}

/** People build by the road if there is one, and otherwise wherever there is dry ground enough. */
export function layBuildings(
  land: FieldGround,
  population: number,
  road: readonly Point[],
  die: Die,
): Buildings[] {
  const count = ROOFS[population - 1];
  if (!count) return [];
  const radius = 2 + 2.1 * Math.sqrt(count);
  const avoids: Use[] = ['river', 'lake', 'pond', 'marsh', 'slope', 'site', ...BOTH_SIDES];
  const elsewhere = anywhere(land, 30, die);
  const places = [...somewhereOn(road, land, 8, die), ...elsewhere];
  const centre = land.roomiest(places, radius * 0.8, avoids);
  const plan: BlobPlan = { centre, radius, least: 2.5, avoids, use: 'houses' };
  return [{ kind: 'buildings', ...layBlob(land, plan, die), count }];
}
