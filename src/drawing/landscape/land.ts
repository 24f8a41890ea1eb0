import { itemAt } from '../../engine/lists';
import type { Terrain } from '../../engine/terrain/terrain';
import { fill, path, pathShape } from '../pen';
import type { Drawn } from '../shape';
import { cycled, figures, gradient, type PlacedFigure, repeat } from './figures';
import { mix } from './palette';
import { type Between, HEIGHT, HORIZON, type View, WIDTH } from './view';

interface Relief {
  /** The height of each range of peaks, farthest first. */
  peaks?: number[];
  /** The height of each line of rounded hills, and the width of one hill. */
  hills?: [heights: number[], width: number];
  /** The height of the slopes that close in from both sides. */
  walls?: number;
  /** How far the near ground rises and falls. */
  swell: number;
}

/** By elevation, from deep valley to high mountains. */
const RELIEFS: readonly Relief[] = [
  { walls: 150, swell: 1 },
  { hills: [[9], 70], walls: 66, swell: 2 },
  { swell: 0 },
  { hills: [[25, 17], 190], swell: 17 },
  { hills: [[60, 46, 26], 138], swell: 10 },
  { peaks: [60, 40], hills: [[12], 110], swell: 6 },
  { peaks: [106, 66], walls: 34, swell: 5 },
];

const SHADOW = '#26335a';

function reliefOf({ scene }: View): Relief {
  const relief = itemAt(RELIEFS, scene.markers.elevation - 1);
  return scene.highland && scene.markers.elevation <= 2 ? { ...relief, peaks: [84] } : relief;
}

/** A line of waves across the picture, filled down to `foot`. */
export function waves(between: Between, y: number, height: number, width: number, foot = HEIGHT): string {
  let level = 0;
  const curves = repeat(2 * Math.ceil(WIDTH / width) + 6, (_, index) => {
    const run = width * between(0.4, 0.65);
    const rise = height * (index % 2 ? between(0.05, 0.4) : between(0.7, 1)) - level;
    level += rise;
    return path`c${run * 0.45} 0 ${run * 0.55} ${-rise} ${run} ${-rise}`;
  });
  return path`M${-width * between(0.3, 1)} ${foot}V${y}${curves.join('')}V${foot}z`;
}

/** One peak from saddle to saddle: its body, its snow and its shaded face. */
function peak(between: Between, left: number, width: number, height: number, saddle: number): string[] {
  const x = left + width * between(0.4, 0.6);
  const top = HORIZON - height;
  const drop = height - saddle;
  const flank = (edge: number): string[] =>
    [0.22, 0.42, 0.7].map(
      (down) => path`${x + (edge - x) * (down + between(-0.11, 0.09))} ${top + drop * down} `,
    );
  const [west, east] = [flank(left), flank(left + width)];
  const summit = path`M${x} ${top}L`;
  const eastFace = path`${summit}${east.join('')}${left + width} ${top + drop} `;
  const spine = repeat(
    4,
    (up, index) =>
      path`${x + (1 - up) * width * (index % 2 ? -0.1 : 0.16) + between(-2, 2)} ${HORIZON - up * height} `,
  );
  const snowline = repeat(
    5,
    (along, index) =>
      path`${x + (0.5 - along) * width * 0.42} ${top + drop * (index % 2 ? between(0.5, 0.75) : between(0.3, 0.42))} `,
  );
  return [
    path`${eastFace}V${HORIZON + 2}H${left - 0.4}V${top + drop}L${[...west].reverse().join('')}z`,
    path`${summit}${east.slice(0, 2).join('')}${snowline.join('')}${west.slice(0, 2).reverse().join('')}z`,
    path`${eastFace}${left + width * 1.2} ${HORIZON} ${x + width * 0.1} ${HORIZON} ${spine.join('')}z`,
  ];
}

function mountains(view: View, height: number, rank: number, mist: string): Drawn {
  const { paint, flora, warmth, sun } = view;
  const between = view.chance(`peaks:${rank}`);
  const width = 56 + height * 0.5;
  // The sun stands over a saddle, so that no peak hides it.
  const peaks = repeat(9, (_, index) =>
    peak(
      between,
      sun.x + (index - 4.5 + (rank ? 0 : 0.5)) * width,
      width,
      height * between(0.66, 1),
      height * 0.4,
    ),
  );
  const layer = (index: number): string[] => peaks.map((parts) => itemAt(parts, index));
  const rock = mix(view.desert ? '#a8705a' : '#566c8c', flora.leaves[0], height > 70 ? 0 : 0.4);
  const distance = rank ? 0.12 : 0.3;
  return [
    pathShape(layer(0), fill(paint(rock, distance))),
    (height > 70 || warmth === 1) && pathShape(layer(1), fill(paint('#ffffff', 0.1))),
    pathShape(layer(2), fill(paint(SHADOW, distance), 0.36)),
    pathShape(layer(0), fill(mist, 0.6)),
  ];
}

/** The skyline, and the ground from there to the viewer. */
export function drawLand(view: View, mist: string): Drawn {
  const { paint, flora, chance } = view;
  const { peaks = [], hills: [heights, width] = [[], 0], swell } = reliefOf(view);
  const between = chance('land');
  const sunlit = paint(view.warmth === 1 ? '#ffffff' : '#f8eca6');
  const [light, crest] = gradient('linear', [sunlit, 0.8], [sunlit, 0], [sunlit, 0]);
  return [
    light,
    peaks.map((height, rank) => mountains(view, height, rank, mist)),
    heights.map((height, index) => {
      const behind = heights.length - index;
      const outline = waves(between, HORIZON, height, width, HORIZON + 14);
      const colour = paint(mix(flora.grass, '#2c5a66', 0.3 + behind * 0.14), behind * 0.16 - 0.04);
      return [pathShape(outline, fill(colour)), pathShape(outline, fill(mist, 0.5))];
    }),
    repeat(4, (near, index) => {
      const y = HORIZON + index * (6 + index * 3.4) + swell * near;
      const outline = waves(between, y, swell * (0.4 + near * 1.2), 190 + index * 30, y + 40);
      const colour = mix(flora.grass, flora.leaves[0], index % 2 ? 0.2 : 0.06);
      return [
        pathShape(outline, fill(paint(colour, 0.3 * (1 - near) ** 2))),
        index > 0 && pathShape(outline, fill(crest, 0.5)),
      ];
    }),
  ];
}

/** Spurs that come down from both sides, one behind another. */
export function drawWalls(view: View): Drawn {
  const { walls } = reliefOf(view);
  if (!walls) return undefined;
  const { paint, flora } = view;
  const between = view.chance('walls');
  const sheer = walls > 100;
  const rough = view.scene.markers.elevation === 2 ? 0.02 : 0.06;
  return repeat(3, (near, rank) => {
    const foot = HORIZON + 2 + rank * rank * 6;
    const trees: PlacedFigure[] = [];
    const spurs = [-1, 1].map((side) => {
      const reach = 186 - rank * 52 + between(-12, 8);
      const xAt = (inward: number): number => WIDTH / 2 + side * (WIDTH / 2 + 2 - inward * reach);
      const height = walls * (0.72 + near * 0.34) * between(0.9, 1.1);
      const edge = repeat(14, (inward, index) => {
        const slope = (1 + Math.cos(Math.PI * inward ** (sheer ? 1.25 : 0.9))) / 2;
        const y = foot - height * slope * (1 + between(-rough, rough));
        if (rank > 0 && between(0, 1) > 0.4)
          trees.push([cycled(flora.trees, index), xAt(inward), y + 3, near * 0.6]);
        return path`${xAt(inward + between(-rough, rough) / 2)} ${y} `;
      });
      return path`M${xAt(0)} ${foot - height}L${edge.join('')}${xAt(1.06)} ${foot}Q${xAt(0.5)} ${foot + rank * 7} ${xAt(0)} ${foot + rank * 9}z`;
    });
    const colour = mix(mix(flora.grass, flora.leaves[0], 0.55), '#3f4f68', sheer ? 0.55 : 0.15);
    const painted = paint(colour, 0.62 - rank * 0.27);
    return [figures(trees, [painted], view.lean), pathShape(spurs, fill(painted))];
  });
}

/** By terrain, how many clumps of trees stand far off. */
const COPSES: Record<Terrain, number> = { clear: 5, rough: 8, mountainous: 9, wooded: 26, marshy: 8 };

/** Far-off trees, in clumps that grow with nearness. */
export function drawCopses({ chance, flora, paint, lean, terrain, desert }: View): Drawn {
  const between = chance('copses');
  const trees = repeat(Math.ceil(COPSES[terrain] / (desert ? 2 : 1)), (along) => {
    const y = HORIZON + between(3, 26);
    const x = along * WIDTH + between(-16, 16);
    return repeat(
      4,
      (_, index): PlacedFigure => [
        cycled(flora.trees, index),
        x + between(-11, 11),
        y + between(0, 2),
        (y - HORIZON + 16) * between(0.009, 0.014) * (terrain === 'wooded' ? 1.5 : 1),
      ],
    );
  });
  return figures(
    trees.flat(),
    flora.leaves.map((leaf) => paint(leaf, 0.36)),
    lean,
  );
}
