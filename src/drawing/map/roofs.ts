// Hipped roofs seen from above, lit on one side.
import { dot, type Point, plus, rightOf, times } from '../../engine/geometry/point';
import type { Drawn } from '../shape';
import { pickByFraction } from './noise';
import type { MapPalette } from './palette';
import { fill, line, outlined, pathShape, polygon, SHADED_SIDE, stroke, translateTo } from './pen';

export const ROOF_LENGTH = 10;

export interface House {
  at: Point;
  heading: Point;
  size: number;
  /** Chooses its roofing, and whether it has a wing. */
  luck: number;
}

/** A rectangular part of a house. */
interface Block extends House {
  halfLength: number;
  halfDepth: number;
}

function eavesAndRidge({ at, heading, size, halfLength, halfDepth }: Block): {
  eaves: string;
  shade: string;
  ridges: string;
} {
  // Turned so that its right side is the one away from the light.
  const along = dot(rightOf(heading), SHADED_SIDE) > 0 ? heading : times(heading, -1);
  const corner = (x: number, y: number): Point =>
    plus(at, plus(times(along, x * halfLength * size), times(rightOf(along), y * halfDepth * size)));
  const [a, b, c, d] = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  const [start, end] = [corner(-0.62, 0), corner(0.62, 0)];
  return {
    eaves: polygon([a, b, c, d]),
    shade: polygon(dot(along, SHADED_SIDE) > 0 ? [start, end, b, c, d] : [end, start, a, d, c]),
    ridges: line([a, start, d]) + line([b, end, c]) + line([start, end]),
  };
}

function hasWing({ luck }: House): boolean {
  return (luck * 10) % 1 < 0.4;
}

function hallOf(house: House): Block {
  const at = hasWing(house) ? plus(house.at, times(rightOf(house.heading), -1.2 * house.size)) : house.at;
  return { ...house, at, halfLength: ROOF_LENGTH / 2, halfDepth: hasWing(house) ? 2.6 : 3.2 };
}

function wingOf(house: House): Block {
  const { at, heading, size } = house;
  const place = plus(at, times(plus(times(heading, 2.4), rightOf(heading)), size));
  return { ...house, at: place, heading: rightOf(heading), halfLength: 3.4, halfDepth: 2.1 };
}

function roofed(blocks: Block[], palette: MapPalette): Drawn {
  return [...new Set(palette.roofing)].map((roofing) => {
    const parts = blocks
      .filter(({ luck }) => pickByFraction(palette.roofing, luck) === roofing)
      .map(eavesAndRidge);
    const eaves = parts.map((part) => part.eaves).join('');
    return [
      pathShape(eaves, { ...fill(palette.shadow, 0.28), transform: translateTo({ x: 1.3, y: 1.6 }) }),
      pathShape(eaves, outlined(roofing, palette.outline, 0.6)),
      pathShape(
        parts.map(({ shade }) => shade),
        fill(palette.roofShadow, 0.42),
      ),
      pathShape(
        parts.map(({ ridges }) => ridges),
        stroke(palette.outline, 0.35, 0.8),
      ),
    ];
  });
}

export function roofs(houses: House[], palette: MapPalette): Drawn {
  return [roofed(houses.filter(hasWing).map(wingOf), palette), roofed(houses.map(hallOf), palette)];
}
