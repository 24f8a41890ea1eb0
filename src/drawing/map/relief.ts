import { grown, inBox, type Point } from '../../engine/geometry/point';
import { itemAt } from '../../engine/lists';
import { type Drawn, shape } from '../shape';
import { textShape } from './lettering';
import type { MapPalette } from './palette';
import { outlined, pathShape, translateTo } from './pen';
import type { MapPlan } from './plan';

/** High ground comes in parts, so that its shape still shows through the woods and fields that lie on it. */
export interface Relief {
  /** Under the washes of other things. */
  tints: Drawn;
  /** Contours and hachures, over those washes. */
  lines: Drawn;
  /** Each is written at the first of its places that has room. With no room, only one that is `needed` is. */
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
