// What of a map each format can hold, and the parts that a larger map is cut into.

import { boundsOfHexes } from '../../../drawing/journey/grid';
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  hexLabel,
  isInBounds,
} from '../../../engine/geometry/hex-grid';
import { counted, formatCount } from '../../../engine/words';
import { MOST_LINKED_HEXES } from '../../../formats/links/map';
import { TEXT_MAPPER_SIDE } from '../../../formats/text-mapper';

export interface MapLimit {
  /** The format, as the subject of a sentence. */
  name: string;
  /** The most columns, and the most rows. */
  side: number;
  /** The most hexes, where that counts and their spread does not. */
  hexes?: number;
  /** A map wider than this is offered in parts, even if it fits whole. */
  partSide?: number;
  /** How far “Around the party” reaches, if not as far as usual. */
  around?: number;
}

/** The picture and the print stop where names would be too small to read, and the SVG at about 30 MB. */
export const MAP_LIMITS = {
  PNG: { name: 'A picture', side: 50 },
  SVG: { name: 'An SVG', side: 50, hexes: 2500 },
  Print: { name: 'A printed page', side: 50, partSide: 18 },
  Link: { name: 'A link', side: 10, hexes: MOST_LINKED_HEXES, around: 4 },
  'Text Mapper': { name: 'Text Mapper', side: TEXT_MAPPER_SIDE },
} satisfies Record<string, MapLimit>;

export interface MapPart {
  name: string;
  /** Missing for the whole map. */
  bounds?: HexBounds;
}

const AROUND_THE_PARTY = 7;

function sidesOf({ from, to }: HexBounds): { columns: number; rows: number } {
  return { columns: to.column - from.column + 1, rows: to.row - from.row + 1 };
}

/** Why the whole map does not fit, if it does not. */
export function overLimit(hexes: readonly HexPosition[], limit?: MapLimit): string | undefined {
  if (!limit) return undefined;
  if (limit.hexes)
    return hexes.length > limit.hexes
      ? `${limit.name} holds ${formatCount(limit.hexes)} hexes, and this map has ${formatCount(hexes.length)}.`
      : undefined;
  const { columns, rows } = sidesOf(boundsOfHexes(hexes));
  return Math.max(columns, rows) > limit.side
    ? `${limit.name} holds ${limit.side} columns by ${limit.side} rows, and this map is ${columns} by ${rows}.`
    : undefined;
}

/** Equal blocks that hold every hex once, in reading order. Those with no known hex are left out. */
function blocksOf(hexes: readonly HexPosition[], side: number): MapPart[] {
  const whole = boundsOfHexes(hexes);
  const { columns, rows } = sidesOf(whole);
  const evenly = (length: number): number => Math.ceil(length / Math.ceil(length / side));
  const [width, height] = [evenly(columns), evenly(rows)];
  const blocks = new Map<string, { from: HexPosition; count: number }>();
  for (const { column, row } of hexes) {
    const from = {
      column: column - ((column - whole.from.column) % width),
      row: row - ((row - whole.from.row) % height),
    };
    blocks.set(hexLabel(from), { from, count: (blocks.get(hexLabel(from))?.count ?? 0) + 1 });
  }
  return [...blocks.values()]
    .sort((a, b) => a.from.row - b.from.row || a.from.column - b.from.column)
    .map(({ from, count }, index) => {
      const to = { column: from.column + width - 1, row: from.row + height - 1 };
      const about = `${hexLabel(from)} to ${hexLabel(to)}, ${counted(count, 'hex', 'hexes')}`;
      return { name: `Part ${index + 1} of ${blocks.size}: ${about}`, bounds: { from, to } };
    });
}

/** What there is to choose from, the likeliest first. */
export function partsOf(hexes: readonly HexPosition[], party: HexPosition, limit?: MapLimit): MapPart[] {
  const bounds = boundsAround(party, limit?.around ?? AROUND_THE_PARTY);
  const blocks = limit ? blocksOf(hexes, limit.partSide ?? limit.side) : [];
  const near = hexes.filter((hex) => isInBounds(hex, bounds)).length;
  const parts = [
    !overLimit(hexes, limit) && { name: 'The whole map' },
    near > 0 && near < hexes.length && { name: 'Around the party', bounds },
    ...(blocks.length > 1 ? blocks : []),
  ];
  return parts.filter((part) => part !== false);
}
