// Where the two sides stand when they sight each other. It is worked out from the finished field, with no dice.
import type { Token } from '../geometry/layout';
import { distanceToPath } from '../geometry/path';
import { between, distance, grown, headingTo, inBox, moveAlong, type Point, veer } from '../geometry/point';
import { distanceToOutline } from '../geometry/polygon';
import { range } from '../lists';
import { outlineThrough } from './blob';
import type { EncounterField } from './encounter-field';
import { blocksSight } from './generate';
import { boxOfField } from './grid';
import type { FieldPiece } from './scenery';
import { distanceInInches, distanceLabel } from './sighting';

export interface Standoff {
  foe: string;
  /** "30 yards". */
  apart: string;
  inches: number;
  /** Missing if they sight each other from further than the field reaches. */
  figures?: [party: Token, monsters: Token];
}

type Pair = [party: Point, monsters: Point];

/** Inches between a figure and any water or wall, and the table's edge. */
const ROOM = 1;
/** The line between the corners is searched in this many steps. */
const STEPS = 24;
/** How far a pair may turn from that line, as inches across for each inch along. */
const SLANTS = [0, 0.5, -0.5, 1.2, -1.2];

const WATER: readonly string[] = ['pond', 'lake', 'river', 'stream', 'brook'];
const AWKWARD: readonly string[] = ['marsh', 'buildings', 'castle', 'city', 'dungeon', 'find'];
const WOODS: Record<string, string> = { denseWoods: 'dense-woods', lightWoods: 'light-woods' };

/** The pairs of places that fit on the table, from the middle of the line between the corners outwards. */
function listPairs([from, to]: Pair, inches: number, size: number): Pair[] {
  const along = headingTo(from, to);
  const step = distance(from, to) / STEPS;
  const table = grown(boxOfField(size), -ROOM);
  const ranked = range(-STEPS / 2, STEPS / 2).flatMap((forward) =>
    range(-STEPS / 3, STEPS / 3).flatMap((aside) => {
      const middle = moveAlong(between(from, to, 0.5 + forward / STEPS), along, 0, aside * step);
      return SLANTS.map((slant) => {
        const heading = veer(along, slant);
        const pair: Pair = [moveAlong(middle, heading, -inches / 2), moveAlong(middle, heading, inches / 2)];
        return { pair, cost: Math.abs(forward) + 2 * Math.abs(aside) + 8 * Math.abs(slant) };
      });
    }),
  );
  return ranked
    .filter(({ pair }) => pair.every((at) => inBox(at, table)))
    .sort((one, other) => one.cost - other.cost)
    .map(({ pair }) => pair);
}

/** Gives the test of whether a point is within `room` inches of a piece. */
function nearTo(piece: FieldPiece, room: number): (at: Point) => boolean {
  if ('outline' in piece) {
    const outline = piece.kind === 'lake' ? piece.outline : outlineThrough(piece.outline);
    return (at) => distanceToOutline(at, outline) <= room;
  }
  if ('width' in piece) {
    const swamp = ('swamp' in piece && piece.swamp) || 0;
    return (at) => distanceToPath(at, piece.path) <= piece.width / 2 + swamp + room;
  }
  return (at) => 'size' in piece && distance(at, piece.at) <= piece.size / 2 + room;
}

/** Dry ground comes first. Woods that set the distance then hold a side, and otherwise nothing hides either. */
function choosePair(pairs: Pair[], { field: { pieces }, sighting }: EncounterField): Pair | undefined {
  const touches = (kinds: readonly (string | undefined)[], room: number): ((pair: Pair) => boolean) => {
    const tests = pieces.filter(({ kind }) => kinds.includes(kind)).map((piece) => nearTo(piece, room));
    return (pair) => tests.some((isNear) => pair.some(isNear));
  };
  const woods = WOODS[sighting.cover];
  const [isWet, isAwkward, isInWoods] = [touches(WATER, ROOM), touches(AWKWARD, ROOM), touches([woods], 0)];
  const suits = woods ? isInWoods : (pair: Pair) => !pieces.some((piece) => blocksSight(piece, pair));
  const wishes = [
    (pair: Pair) => !isWet(pair) && !isAwkward(pair) && suits(pair),
    (pair: Pair) => !isWet(pair) && !isAwkward(pair),
    (pair: Pair) => !isWet(pair),
  ];
  for (const wish of wishes) {
    const pair = pairs.find(wish);
    if (pair) return pair;
  }
  // At sea, both sides are afloat.
  return pairs[0];
}

/** Only a field with a meeting has one. */
export function placeStandoff(encounterField: EncounterField): Standoff | undefined {
  const { field, sighting, foe } = encounterField;
  if (!foe) return undefined;
  const inches = distanceInInches(sighting);
  const [party, monsters] = field.tokens;
  const pair = choosePair(listPairs([party.at, monsters.at], inches, field.options.size), encounterField);
  return {
    foe,
    apart: distanceLabel(sighting),
    inches,
    figures: pair && [
      { side: 'party', at: pair[0] },
      { side: 'monsters', at: pair[1] },
    ],
  };
}
