// Text Mapper's text as prepared hexes. Styles are passed over, and an `include` is never fetched.
import { LONGEST_NAME } from '../../engine/campaign/notes';
import type { HexPosition } from '../../engine/geometry/hex-grid';
import { hexKey } from '../../engine/geometry/hex-id';
import { layPaths, type Paths } from '../../engine/journey/imported-paths';
import type { PreparedHex } from '../../engine/journey/prepared';
import { Refusal } from '../../engine/refusal';
import { quoted, tidy } from '../../engine/tables/draft';
import { counted } from '../../engine/words';
import { isHexWord, readHexWords, readPathWord } from './words';

export interface MapReading {
  hexes: PreparedHex[];
  /** The commonest first. */
  unknownWords: string[];
  /** What was changed or left out. */
  notes: string[];
}

/** A line with one point is a hex, and a line with more is a path. */
interface MapLine {
  points: HexPosition[];
  level: number;
  words: string[];
  label: string;
}

const MOST_HEXES = 10_000;
const MOST_MEGABYTES = 5;
const MOST_LINES = 100_000;

const POINT = String.raw`(?:(-?\d{1,5})\.(-?\d{1,5})(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?)(?!\d)`;
const POINTS = new RegExp(`(?:^|-)${POINT}`, 'gy');
const STYLE =
  /^(?:[#<]|```|(?:include|option|text|label|glow|license|url|other|use)\b|\S+ (?:attributes|path|lib|xml)\b)/;
const COMMENT = /(?:^| )#.*/;
/** What follows is no label, as in `river="Blue"`. */
const OTHER_KEY = /(?<!name|label)=$/;

export function assertMapSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(
      `That is more than ${MOST_MEGABYTES} MB, which is too large for a map of up to 10,000 hexes.`,
    );
}

/** A label may be written `name="X"`, or have a font size after it. Obsidian's "Note|Words" shows its words. */
function readLine(text: string): MapLine | undefined {
  const [opening = ''] = text.split(/[ "“]/, 1);
  const found = [...opening.replace(/[–−]/g, '-').matchAll(POINTS)];
  if (found.map(([written]) => written).join('').length !== opening.length || !found[0]) return undefined;
  const parts = text.slice(opening.length).split(/["“”„]/);
  const comment = parts.findIndex((part, index) => index % 2 === 0 && COMMENT.test(part));
  if (comment >= 0) parts.length = comment + 1;
  const unquoted = parts.filter((_, index) => index % 2 === 0);
  const label = parts.find((_, index) => index % 2 === 1 && !OTHER_KEY.test(parts[index - 1] ?? '')) ?? '';
  const words = unquoted.join(' ').replace(COMMENT, '').split(/[ ,]/);
  return {
    points: found.map((parts) => ({
      column: Number(parts[1] ?? parts[4]) || 0,
      row: Number(parts[2] ?? parts[5]) || 0,
    })),
    level: Number(found[0][3] ?? found[0][6] ?? 0),
    words: words.filter((word) => /\p{L}/u.test(word) && !word.includes('=')),
    label: label
      .slice(label.indexOf('|') + 1)
      .trim()
      .slice(0, LONGEST_NAME),
  };
}

/** Our hexes are flat-topped, and even columns sit lower. Any other grid is turned or shifted to fit. */
function fitGrid(texts: readonly string[], lines: MapLine[]): [lines: MapLine[], notes: string[]] {
  const shift = Number(texts.includes('option swap-even-odd'));
  const moveAll = (move: (point: HexPosition) => HexPosition): MapLine[] =>
    lines.map((line) => ({ ...line, points: line.points.map(move) }));
  if (texts.includes('option horizontal')) {
    const lastRow = lines.reduce((last, { points }) => Math.max(last, points[0]?.row ?? 0), 0);
    const width = lastRow + 2 - (lastRow % 2) + shift;
    const note =
      'Its hexes stand on a point, so the map is turned to put its north to the east, and has new numbers.';
    return [moveAll(({ column, row }) => ({ column: width - row, row: column })), [note]];
  }
  if (!shift) return [lines, []];
  const note = 'Its odd columns sit lower, so each column is numbered one higher here.';
  return [moveAll(({ column, row }) => ({ column: column + 1, row })), [note]];
}

/** A hex may be listed more than once. A label that only repeats a word of the hex is a key, and no name. */
function readHexes(lines: readonly MapLine[]): PreparedHex[] {
  const listed = new Map<number, { position: HexPosition; words: Set<string>; label?: string }>();
  for (const {
    points: [position, next],
    words,
    label,
  } of lines) {
    if (!position || next) continue;
    const hex = listed.get(hexKey(position)) ?? { position, words: new Set() };
    for (const word of words) hex.words.add(word.toLowerCase());
    if (label && !hex.words.has(label.toLowerCase())) hex.label = label;
    if (listed.set(hexKey(position), hex).size > MOST_HEXES)
      throw new Refusal('That map has more than 10,000 hexes, which is the limit.');
  }
  return [...listed.values()].map(({ position, words, label }) => ({
    ...position,
    ...readHexWords([...words]),
    ...(label && { name: label }),
    imported: true,
  }));
}

function findUnknownWords(lines: readonly MapLine[]): string[] {
  const counts = [new Map<string, number>(), new Map<string, number>()] as const;
  for (const { points, words } of lines) {
    const uses = counts[points[1] ? 1 : 0];
    for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const unknown = [
    ...[...counts[0]].filter(([word]) => !isHexWord(word)),
    ...[...counts[1]].filter(([word]) => !readPathWord(word)),
  ];
  return [...new Set(unknown.sort((one, other) => other[1] - one[1]).map(([word]) => word))];
}

/** In an Obsidian note, the map is its first `text-mapper` block. */
function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    throw new Refusal('That has more than 100,000 lines, which is too many for a map of up to 10,000 hexes.');
  const texts = lines.map(tidy);
  const start = texts.findIndex((line) => /^`{3,} ?text-mapper$/.test(line));
  const end = texts.findIndex((line, index) => index > start && line.startsWith('```'));
  return start < 0
    ? texts
    : texts.map((line, index) => (index > start && (index < end || end < 0) ? line : ''));
}

/** Throws a Refusal, and nothing else, for a text that is no map or is past a limit. */
export function readHexMap(text: string): MapReading {
  assertMapSize(text.length);
  const texts = splitLines(text);
  const read = texts.map(readLine);
  const all = read.filter((line) => line !== undefined);
  const level = all.reduce((lowest, line) => Math.min(lowest, line.level), Infinity);
  const [lines, notes] = fitGrid(
    texts,
    all.filter((line) => line.level === level),
  );
  const hexes = readHexes(lines);
  if (hexes.length === 0)
    throw new Refusal('That is not a Text Mapper map: it has no line for a hex, such as “0101 forest”.');
  const unknownWords = findUnknownWords(lines);
  if (!hexes.some(({ elevation, sea }) => elevation ?? sea)) {
    const example = unknownWords[0] ? ` Its words are such as ${quoted(unknownWords[0])}.` : '';
    throw new Refusal(`That is not a map of land: no hex has a word such as “forest” or “hill”.${example}`);
  }

  const paths: Paths = { river: [], road: [] };
  for (const { points, words } of lines.filter((line) => line.points[1]))
    for (const kind of new Set(words.map(readPathWord))) if (kind) paths[kind].push(points);
  const unread = texts.flatMap((line, index) => (line && !read[index] && !STYLE.test(line) ? index : []));
  const [first] = unread;
  if (first !== undefined)
    notes.push(
      `Left out: ${counted(unread.length, 'line')} with no hex or path, as line ${first + 1}, ${quoted(texts[first] ?? '')}.`,
    );
  if (lines.length < all.length) notes.push('Only its first level is read.');
  if (lines.some(({ points, label }) => points[1] && label)) notes.push('The labels of paths are left out.');
  return { hexes: layPaths(hexes, paths), unknownWords, notes };
}
