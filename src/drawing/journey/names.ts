// A name is lettered under its hex's centre, in a slot that no other hex's slot overlaps: the slots lie like
// bricks, two columns wide and half a row deep. So names never collide, whatever part of the map is drawn.
import { hasOwnName } from '../../engine/finds/find';
import { type Box, boxAt, boxesMeet } from '../../engine/geometry/point';
import type { NamedHex } from '../../engine/journey/hex';
import { sum } from '../../engine/lists';
import { outlined, shortened, textShape, wrapped } from '../pen';
import type { Drawn } from '../shape';
import { buildingSize } from './buildings';
import { hexCentre } from './grid';
import type { JourneyPalette } from './inks';

const SLOT = { width: 88, top: 14, height: 24 };
const LEADING = 1.05;
const LETTERS_IN_A_LINE = 15;

interface NameStyle {
  size: number;
  capitals?: boolean;
  weight?: number;
  italic?: boolean;
}

/** By population, from City to Village. */
const SETTLEMENT_STYLES: NameStyle[] = [
  { size: 13, capitals: true, weight: 700 },
  { size: 13.5, weight: 700 },
  { size: 12, weight: 700 },
  { size: 10, weight: 700 },
];
const PLACE_STYLE: NameStyle = { size: 11, italic: true };

interface Lettering {
  hex: NamedHex;
  lines: string[];
  size: number;
  style: NameStyle;
  box: Box;
}

export function nameOfHex({ name, settlement, label, find }: NamedHex): string | undefined {
  return (
    (name ?? settlement ?? label ?? (find && hasOwnName(find) ? find.name : undefined))
      ?.replace(/\s+/g, ' ')
      .trim() || undefined
  );
}

/** In ems, and generous, since the font is the device's. Letters of scripts beyond Europe's count as square. */
export function emsOf(line: string, weight?: number): number {
  const widths = [...line].map((letter) => {
    if (/[MWmw@%]|[^\0-\u052f]/u.test(letter)) return 1;
    if (/[ijlftrI.,' -]/.test(letter)) return 0.38;
    return /\p{Lu}/u.test(letter) ? 0.76 : 0.58;
  });
  return sum(widths) * (weight ? 1.1 : 1);
}

function letteringOf(hex: NamedHex, enlargement = 1, drop = 0): Lettering | undefined {
  const name = nameOfHex(hex);
  if (!name) return undefined;
  const style = (hex.settlement && SETTLEMENT_STYLES[hex.population - 1]) || PLACE_STYLE;
  const [first = '', ...rest] = wrapped(style.capitals ? name.toUpperCase() : name, LETTERS_IN_A_LINE);
  const lines = rest.length > 0 ? [first, shortened(rest.join(' '), LETTERS_IN_A_LINE + 3)] : [first];
  const ems = Math.max(...lines.map((line) => emsOf(line, style.weight)));
  const size = enlargement * Math.min(style.size, SLOT.width / ems, SLOT.height / LEADING / lines.length);
  const { x, y } = hexCentre(hex);
  const box = {
    x: x - (ems * size) / 2,
    y: y + SLOT.top + drop,
    width: ems * size,
    height: lines.length * size * LEADING,
  };
  return { hex, lines, size, style, box };
}

export function nameBox(hex: NamedHex): Box | undefined {
  return letteringOf(hex)?.box;
}

/** Larger settlements first, then the northern and the western. */
function byImportance({ hex: a }: Lettering, { hex: b }: Lettering): number {
  const rankOf = (hex: NamedHex): number => (hex.settlement ? hex.population : 5);
  return rankOf(a) - rankOf(b) || a.row - b.row || a.column - b.column;
}

/** For a distant view each name grows beyond its slot, the greater first, as far as it can without meeting another. */
function layOutNames(hexes: readonly NamedHex[], enlargement: number): Lettering[] {
  const drop = 9 * (buildingSize(enlargement) - 1);
  const names = hexes.flatMap((hex) => letteringOf(hex, 1, drop) ?? []).sort(byImportance);
  const roofs = names.map(({ hex }) => boxAt(hexCentre(hex), 26, 18));
  for (const share of enlargement > 1 ? [0.33, 0.66, 1] : [])
    for (const [index, name] of names.entries()) {
      const larger = letteringOf(name.hex, 1 + (enlargement - 1) * share, drop) ?? name;
      const isFree = (box: Box, other: number): boolean => other === index || !boxesMeet(box, larger.box);
      if (roofs.every(isFree) && names.every(({ box }, other) => isFree(box, other))) names[index] = larger;
    }
  return names;
}

/** Gives the names, and the boxes that they take. */
export function drawNames(
  hexes: readonly NamedHex[],
  palette: JourneyPalette,
  enlargement = 1,
): { drawn: Drawn; boxes: Box[] } {
  const names = layOutNames(hexes, enlargement);
  const drawn = names.map(({ lines, size, style, box }) =>
    lines.map((line, index) =>
      textShape(line, { x: box.x + box.width / 2, y: box.y + (index + 0.5) * size * LEADING }, size, {
        ...outlined(palette.ink, palette.halo, size * 0.16),
        'stroke-opacity': 0.9,
        'font-weight': style.weight,
        'font-style': style.italic ? 'italic' : undefined,
      }),
    ),
  );
  return { drawn, boxes: names.map(({ box }) => box) };
}
