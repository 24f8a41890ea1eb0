// The lettering of a battle map. Each piece's letter takes the first of its spots that hides nothing.
import type { Label } from '../geometry/layout';
import { between, boxAround, centreOf, distance, grown, inBox, type Point } from '../geometry/point';
import { leastBy, range } from '../lists';
import { AREAS, boxOf, edgePoint } from './areas';
import type { BattleTable } from './battle';
import { type Hills, moundsOf } from './features';
import { outlineOf } from './hills';
import { gapToObstacle, lineObstacles } from './obstacles';
import { type BattleOptions, SIDES } from './options';
import { markedPieces } from './pieces';

/** Lettering is the same size on any table, so its room is a share of the table's width. */
const LINE = 1 / 22;

function fixedLabels(options: BattleOptions): Label[] {
  const line = options.width * LINE;
  const areas = AREAS.map((area) => {
    const { x, y, width } = boxOf(area, 'Whole area', options);
    const east = area % 2 === 1 ? x + 1.6 * line : x + width - 1.6 * line;
    return { at: { x: east, y: y + 1.2 * line }, text: `Area ${area}` };
  });
  const points = SIDES.flatMap((side) =>
    range(1, 5).map((point) => ({ at: edgePoint(side, point, options), text: String(point) })),
  );
  return [...areas, ...points].map((label) => ({ ...label, look: 'note' }));
}

/** Points along it, about three letters apart. */
function extentOf({ at, text }: Label, line: number): Point[] {
  const reach = Math.floor(text.length / 6);
  return range(-reach, reach).map((step) => ({ x: at.x + step * line, y: at.y }));
}

/** Below or above it, or else to one side. */
function hillNameSpots({ mounds }: Hills, name: string, line: number): Point[] {
  const box = boxAround(mounds.flatMap(outlineOf));
  const { x, y } = centreOf(box);
  const [across, down] = [box.width / 2 + (0.4 + name.length / 6) * line, box.height / 2 + 0.6 * line];
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x - across, y },
    { x: x + across, y },
  ];
}

export function labelsOf(table: BattleTable): Label[] {
  const { options, features, river, roads } = table;
  const courses = [...(river?.stretches ?? []), ...roads].flatMap(({ path }) => lineObstacles(path));
  const line = options.width * LINE;
  const margins = grown({ x: 0, y: 0, width: options.width, height: options.length }, -line / 2);
  const labels = fixedLabels(options);
  const taken = [
    ...labels.flatMap((label) => extentOf(label, line)),
    ...moundsOf(features).map(({ from, to }) => between(from, to)),
    ...features.flatMap((feature) => (feature.contents === 'Houses' ? feature.houses : [])),
    ...roads.flatMap(({ crossings }) => crossings.map(({ at }) => at)),
  ];

  function place(text: string, look: Label['look'], spots: readonly Point[]): void {
    const crowding = (spot: Point): number =>
      (inBox(spot, margins) ? 0 : options.width) +
      0.5 * Math.max(0, line - gapToObstacle(spot, courses)) +
      taken.reduce((total, other) => total + Math.max(0, 1.4 * line - distance(spot, other)), 0);
    const at = leastBy(spots, (spot) => Math.max(...extentOf({ at: spot, text, look }, line).map(crowding)));
    labels.push({ at, text, look });
    taken.push(...extentOf({ at, text, look }, line));
  }

  for (const feature of features) {
    if (feature.contents !== 'Hills') continue;
    const name = feature.kind === 'Two ridges and a valley' ? 'Valley' : feature.kind;
    place(name, 'note', hillNameSpots(feature, name, line));
  }
  for (const { mark, spots } of markedPieces(table)) place(mark, 'badge', spots);
  return labels;
}
