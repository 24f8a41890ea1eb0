// What is drawn over the land: the party, where it has been, and where it could go.
import { amountOf } from '../../engine/environment/water';
import {
  directionTo,
  HEX_DIRECTIONS,
  type HexPosition,
  isSameHex,
  neighbourOf,
} from '../../engine/geometry/hex-grid';
import { hexId } from '../../engine/geometry/hex-id';
import {
  between,
  distance,
  minus,
  type Point,
  plus,
  rightOf,
  times,
  unit,
} from '../../engine/geometry/point';
import type { Hex, KnownHexes } from '../../engine/journey/hex';
import { leastBy } from '../../engine/lists';
import { PARTY_SHIELD } from '../map/overlays';
import { curve, fill, line, outlined, pathShape, polygon, stroke, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { hexCentre, hexCorners, hexEdge } from './grid';
import type { JourneyPalette } from './inks';
import { plotOf } from './plot';

function hasLake(hex: Hex): boolean {
  return !hex.sea && amountOf(hex.water, 'lake') > 0;
}

/** The middle of a hex, or its shore if it has a lake. */
function footingIn(hex: Hex): Point {
  return hasLake(hex) ? plotOf(hex).hub : hexCentre(hex);
}

/** The middle of the edge between two hexes. Beside a lake it is the end that is furthest from the water. */
function crossingBetween(from: HexPosition, to: HexPosition, known: KnownHexes): Point | undefined {
  const direction = directionTo(from, to);
  // The party may have been put down far away.
  if (!direction) return undefined;
  const ends = hexEdge(from, direction);
  const pools = [known(from), known(to)].flatMap((hex) => (hex && hasLake(hex) ? plotOf(hex).pools : []));
  if (pools.length === 0) return between(...ends);
  const places = [0.08, 0.5, 0.92].map((share) => between(...ends, share));
  return leastBy(places, (place) => Math.max(...pools.map(({ at, radius }) => radius - distance(at, place))));
}

/** A curve for each hex passed, so that its dots stay put when others come into view. No step is drawn twice. */
export function wayThrough(positions: readonly HexPosition[], known: KnownHexes): string {
  const trodden = new Set<string>();
  const crossings = positions.map((to, index) => {
    const from = positions[index - 1];
    const step = from && [hexId(from), hexId(to)].sort().join();
    if (!step || trodden.has(step)) return undefined;
    trodden.add(step);
    return crossingBetween(from, to, known);
  });
  const curves = positions.map((position, index) => {
    const hex = known(position);
    if (!hex) return '';
    const footing = footingIn(hex);
    const [entry, exit] = [crossings[index], crossings[index + 1]];
    // A curve cuts its corner, which by a lake would be across the water.
    const points =
      hasLake(hex) && entry && exit
        ? [entry, between(entry, footing, 0.8), between(exit, footing, 0.8), exit]
        : [entry, footing, exit];
    return curve(points.filter((point) => point !== undefined));
  });
  return curves.join('');
}

export function drawRoute(
  route: readonly HexPosition[],
  known: KnownHexes,
  palette: JourneyPalette,
  enlargement = 1,
): Drawn {
  const way = wayThrough(route, known);
  return [
    pathShape(way, stroke(palette.halo, 5.5 * enlargement, 0.8)),
    pathShape(way, stroke(palette.party, 2.6 * enlargement)),
  ];
}

export function outlineHex(position: HexPosition, colour: string, palette: JourneyPalette): Drawn {
  const outline = polygon(hexCorners(position, 0.97));
  return [pathShape(outline, stroke(palette.halo, 4, 0.7)), pathShape(outline, stroke(colour, 1.8))];
}

export function partyShield(at: Point, size: number, palette: JourneyPalette): Drawn {
  return shape(
    'g',
    { transform: translateTo(at, size) },
    pathShape(PARTY_SHIELD, { ...fill(palette.shadow, 0.35), transform: 'translate(1.6 2)' }),
    pathShape(PARTY_SHIELD, outlined(palette.party, palette.paper, 1.2)),
    pathShape('M0-6l1.5 4.5 4 1.5-4 1.5-1.5 5-1.5-5-4-1.5 4-1.5z', fill(palette.paper)),
  );
}

/** The shield stands aside from a settlement or a find, so as not to hide it. */
export function placeShield(party: HexPosition, known: KnownHexes): Point {
  const hex = known(party);
  const centre = hexCentre(party);
  if (!hex) return centre;
  if (!hex.settlement && !hex.find) return footingIn(hex);
  return plus(centre, { x: plotOf(hex).hub.x < centre.x ? -24 : 24, y: -15 });
}

export function drawParty(
  party: HexPosition,
  known: KnownHexes,
  palette: JourneyPalette,
  enlargement = 1,
): Drawn {
  return partyShield(placeShield(party, known), enlargement, palette);
}

/** An arrowhead on each unexplored side of the party, in a dashed hex where nothing has been seen. */
export function drawInvitations(
  party: HexPosition,
  known: KnownHexes,
  seen: readonly HexPosition[],
  palette: JourneyPalette,
): Drawn {
  const unexplored = HEX_DIRECTIONS.map((direction) => neighbourOf(party, direction)).filter(
    (position) => !known(position),
  );
  const arrowheads = unexplored.map((position) => {
    const tip = between(hexCentre(party), hexCentre(position), 1.05);
    const back = times(unit(minus(hexCentre(party), tip)), 7);
    return line([plus(plus(tip, back), rightOf(back)), tip, minus(plus(tip, back), rightOf(back))]);
  });
  const outlines = unexplored
    .filter((position) => !seen.some((hex) => isSameHex(hex, position)))
    .map((position) => polygon(hexCorners(position, 0.8)));
  return [
    pathShape(outlines, { ...fill(palette.accent, 0.05), ...stroke(palette.accent, 0.9, 0.45, '3 4') }),
    pathShape(arrowheads, stroke(palette.accent, 2, 0.6)),
  ];
}
