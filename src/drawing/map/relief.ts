// What hills and slopes share: hachures, tints by level and spot heights.
import { noise } from '../../engine/geometry/noise';
import { between, dot, grown, headingTo, inBox, moveAlong, type Point } from '../../engine/geometry/point';
import { itemAt } from '../../engine/lists';
import { outlined, pathShape, polygon, SHADED_SIDE, textShape, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import type { MapPalette } from './palette';
import type { MapPlan } from './plan';

/** A line straight down a hillside. */
export type FallLine = [top: Point, foot: Point];

/**
 * Strokes that taper downhill, long and short by turns, and heavier where the ground faces away from the light.
 * A `ragged` start, as a share of their length, softens the top of the slope.
 */
export function hachures(lines: readonly FallLine[], seed: number, weight: number, ragged = 0): string {
  return lines
    .map(([top, foot], index) => {
      const downhill = headingTo(top, foot);
      const half = weight * (0.5 + 0.24 * dot(downhill, SHADED_SIDE));
      const root = between(top, foot, ragged * ((index % 2) * 0.6 + 0.4 * noise(seed, index, 1)));
      const tip = between(root, foot, (index % 2 ? 0.55 : 0.88) + 0.12 * noise(seed, index));
      return polygon([moveAlong(root, downhill, 0, half), moveAlong(root, downhill, 0, -half), tip]);
    })
    .join('');
}

/** High ground comes in parts, so that its shape still shows through the woods and fields that lie on it. */
export interface Relief {
  /** Drawn under the tints of woods and fields. */
  tints: Drawn;
  /** Contours and hachures, drawn over those tints. */
  lines: Drawn;
  /** Each is written at the first of its places that has room. If none has, it is left out unless `needed`. */
  heights: { level: number; places: Point[]; needed: boolean }[];
}

export const SURVEY_MARK = 'M-7.4 3.6h6l-3-6z';
const HEIGHT_ROOM = 8;

export function tintOf(level: number, { heights }: MapPalette): string {
  return itemAt(heights, Math.min(level, heights.length) - 1);
}

/** A surveyor's triangle and the number of levels. */
export function spotHeights(reliefs: Relief[], plan: MapPlan): Drawn {
  const { palette, taken, table, fine } = plan;
  // The hills of a fine map are small, and a figure of full size would hide them.
  const type = fine ? Math.sqrt(plan.type) : plan.type;
  const room = HEIGHT_ROOM * type;
  const heights = reliefs
    .flatMap((relief) => relief.heights)
    .sort((a, b) => b.level - a.level)
    .flatMap(({ level, places, needed }) => {
      const inView = places.filter((place) => inBox(place, grown(table, -room)));
      const at = inView.find((place) => taken.allows(place, room)) ?? (needed ? inView[0] : undefined);
      if (at) taken.addDisc(at, room);
      return at ? [{ level, at }] : [];
    });
  const ink = { ...outlined(palette.ink, palette.paper, 1.3), 'stroke-opacity': 0.85, 'font-weight': 700 };
  return heights.map(({ at, level }) =>
    shape(
      'g',
      { ...ink, transform: translateTo(at, type) },
      pathShape(SURVEY_MARK, {}),
      textShape(String(level), { x: 3.2, y: 0 }, 12, {}),
    ),
  );
}
