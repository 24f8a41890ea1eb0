// The journey's map as Text Mapper reads it: a line for each hex, then one for each stretch of river or road.
import { boundsOfHexes } from '../drawing/journey/grid';
import { nameOfHex } from '../drawing/journey/names';
import { coverOf } from '../drawing/journey/plot';
import { amountOf } from '../engine/environment/water';
import { SYMBOL_KINDS } from '../engine/finds/find';
import { type HexPosition, hexLabel, neighbourOf } from '../engine/geometry/hex-grid';
import { hexId } from '../engine/geometry/hex-id';
import type { NamedHex } from '../engine/journey/hex';
import { itemAt } from '../engine/lists';
import { modulo } from '../engine/numbers';
import { Refusal } from '../engine/refusal';

const LAST_NUMBER = 99;
/** Columns shift by an even number, so that the same ones sit lower, and that can cost one of them. */
export const TEXT_MAPPER_SIDE = LAST_NUMBER - 1;

/** By elevation. */
const COLOURS = ['green', 'light-green', 'light-green', 'soil', 'dust', 'grey', 'rock'];
/** By population, from City to Village. */
const SETTLEMENT_ICONS = ['city', 'large-town', 'town', 'village'];

function landOf(hex: NamedHex): [colour: string, icon: string] {
  const { elevation, population, water, ground } = hex;
  const { woods, marsh } = coverOf(hex);
  const colour = itemAt(COLOURS, elevation - 1);
  if (hex.sea) return ['ocean', ''];
  if (amountOf(water, 'lake') > 0) return amountOf(water, 'lake') === 2 ? ['water', ''] : [colour, 'lake'];
  if (elevation >= 6) return [colour, elevation === 7 ? 'mountains' : 'mountain'];
  if (ground.terrain === 'wooded')
    return [elevation === 1 ? 'dark-green' : 'green', elevation === 5 ? 'forest-hill' : 'forest'];
  if (marsh > 0.6) return ['green', amountOf(water, 'marsh') === 2 ? 'swamp' : 'marsh'];
  if (elevation === 5) return [colour, 'hill'];
  if (population <= 5) return [colour, population === 5 ? 'thorp' : 'fields'];
  return [colour, woods > 0 ? 'trees' : 'grass'];
}

/** Text Mapper puts a label into its picture unescaped, ends it at any double quote, and takes % as a format. */
function labelOf(hex: NamedHex): string {
  const name = nameOfHex(hex)
    ?.replaceAll('&', ' and ')
    .replaceAll('%', ' percent ')
    .replace(/[<>"“”|\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  const kind = hex.find && hex.find.name !== nameOfHex(hex) ? SYMBOL_KINDS[hex.find.symbol] : undefined;
  const label = name && kind ? `${name} (${kind})` : name || kind;
  return label ? `"${label}"` : '';
}

type Link = [from: HexPosition, to: HexPosition];

/** Joins links end to end into paths, using each once. */
function chained(links: Link[]): HexPosition[][] {
  const leaving = new Map<string, Link[]>();
  for (const link of links) if (!leaving.get(hexId(link[0]))?.push(link)) leaving.set(hexId(link[0]), [link]);
  const reached = new Set(links.map(([, to]) => hexId(to)));
  const starts = links
    .map(([from]) => from)
    .sort((a, b) => Number(reached.has(hexId(a))) - Number(reached.has(hexId(b))));
  return starts.flatMap((start) => {
    const path = [start];
    for (let link = leaving.get(hexId(start))?.pop(); link; link = leaving.get(hexId(link[1]))?.pop())
      path.push(link[1]);
    return path.length > 1 ? [path] : [];
  });
}

/** Downstream. A river that comes from or goes to a hex outside the map runs off it. */
function riverLinks(hex: NamedHex, isMapped: (position: HexPosition) => boolean): Link[] {
  const { inflows = [], outflow, edgeSprings = [], edgePool } = hex.river ?? {};
  const sources = inflows.filter((edge) => !edgeSprings.includes(edge)).map((edge) => neighbourOf(hex, edge));
  const links = sources.filter((source) => !isMapped(source)).map((source): Link => [source, hex]);
  return outflow && !edgePool ? [...links, [hex, neighbourOf(hex, outflow)]] : links;
}

/** Both hexes have an end of a road, so the one with the lower id gives it. */
function roadLinks(hex: NamedHex, isMapped: (position: HexPosition) => boolean): Link[] {
  const ends = (hex.roads ?? []).map((edge) => neighbourOf(hex, edge));
  return ends.filter((end) => !isMapped(end) || hexId(hex) < hexId(end)).map((end) => [hex, end]);
}

/** Hexes keep their numbers if all lie from 01 to 99. If not, they are shifted, and a comment says by how much. */
export function textMapperText(hexes: readonly NamedHex[]): string {
  const { from, to } = boundsOfHexes(hexes);
  const east = from.column >= 1 && to.column <= LAST_NUMBER ? 0 : 2 - modulo(from.column, 2) - from.column;
  const south = from.row >= 1 && to.row <= LAST_NUMBER ? 0 : 1 - from.row;
  const isNumbered = ({ column, row }: HexPosition): boolean =>
    [column + east, row + south].every((number) => number >= 1 && number <= LAST_NUMBER);
  if (!isNumbered(to))
    throw new Refusal(`Text Mapper holds ${TEXT_MAPPER_SIDE} columns by ${TEXT_MAPPER_SIDE} rows.`);
  const numberOf = ({ column, row }: HexPosition): string =>
    hexLabel({ column: column + east, row: row + south });

  const sorted = hexes.toSorted((a, b) => a.column - b.column || a.row - b.row);
  const ids = new Set(hexes.map(hexId));
  const paths = (linksOf: typeof riverLinks, kind: string): string[] => {
    const links = sorted.flatMap((hex) => linksOf(hex, (position) => ids.has(hexId(position))));
    return chained(links.filter((link) => link.every(isNumbered))).map(
      (path) => `${path.map(numberOf).join('-')} ${kind}`,
    );
  };
  const hexLines = sorted.map((hex) => {
    const [colour, land] = landOf(hex);
    const icon =
      (hex.settlement && SETTLEMENT_ICONS[hex.population - 1]) ||
      (hex.find?.symbol === 'tower' ? 'tower' : land);
    return [numberOf(hex), colour, icon, labelOf(hex)].filter(Boolean).join(' ');
  });
  const first = itemAt(sorted, 0);
  const shift = east || south ? [`# Hex ${numberOf(first)} here is ${hexLabel(first)} in the app.`] : [];
  return [
    ...shift,
    ...hexLines,
    ...paths(riverLinks, 'river'),
    ...paths(roadLinks, 'trail'),
    'include gnomeyland.txt',
    '',
  ].join('\n');
}
