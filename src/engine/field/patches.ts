// The hills, ponds, woods and other ground that sections hold, each sized and placed by dice of its own.
import type { Die } from '../chance/dice';
import type { Hill, Marker, Patch, Token } from '../geometry/layout';
import { between, distance, type Point, rounded } from '../geometry/point';
import type { Feature } from '../terrain/terrain';
import { type BlobPlan, layBlob } from './blob';
import { cellOf } from './grid';
import { anyFrom, type CoverKind, type FieldGround, newSeed, OPEN_WATER, type Use } from './land';
import { hasGrade, isHill, levelsOf, type Section, scaleOf } from './sections';

/** The section that something is being laid in. */
export interface SectionPlot {
  land: FieldGround;
  index: number;
  /** The side that starts here, if one does. */
  token?: Token;
  die: Die;
}

export const BOTH_SIDES: readonly Use[] = ['party', 'monsters'];

const COVER_KINDS: Partial<Record<Feature, CoverKind>> = {
  'Rough Ground': 'rough',
  'Dense Brush': 'brush',
  'Light Woods': 'light-woods',
  'Dense Woods': 'dense-woods',
};

/** A side stands no further than this from the middle of the cover that it starts in. */
const IN_COVER = 3;

function centreIn(
  { land, index, die }: SectionPlot,
  wanted: number,
  avoids: readonly Use[],
  spread = 0.3,
): Point {
  return land.roomiest(land.scatter(cellOf(index, land.size), 16, spread, die), wanted, avoids);
}

/** A side may stand on the dry features of its own section, but on no other's. */
function strangers({ token }: SectionPlot): Use[] {
  return BOTH_SIDES.filter((side) => side !== token?.side);
}

/** `seat` is where a stream runs through the section or ends in it. */
export function layPond(plot: SectionPlot, section: Section, seat: Point | undefined): Patch {
  const { land, die } = plot;
  const radius = anyFrom(5, 9, die);
  const avoids: Use[] = ['river', 'lake', 'pond', 'slope', 'road', 'site', ...BOTH_SIDES];
  const centre = seat ?? centreIn(plot, radius, avoids);
  const plan: BlobPlan = { centre, radius, scale: scaleOf(section), least: 2, avoids, use: 'pond' };
  return { kind: 'pond', ...layBlob(land, plan, die) };
}

export function layHill(plot: SectionPlot, section: Section): Hill {
  const { land, die } = plot;
  const levels = levelsOf(section);
  const radius = anyFrom(8, 12, die) + levels * 0.6;
  const avoids: Use[] = [...OPEN_WATER, 'pond', 'slope', 'hill', 'road', ...strangers(plot)];
  const centre = centreIn(plot, radius * 0.8, avoids, 0.27);
  const plan: BlobPlan = { centre, radius, scale: scaleOf(section), least: 3.5, avoids, use: 'hill' };
  return { kind: 'hill', ...layBlob(land, plan, die), levels };
}

export function marshAt(land: FieldGround, places: Point[], radius: number, die: Die, scale = 1): Patch {
  const avoids: Use[] = ['hill', 'slope', 'site', ...BOTH_SIDES];
  const centre = land.roomiest(places, radius * 0.7, avoids);
  const plan: BlobPlan = { centre, radius, scale, least: 2, avoids, use: 'marsh' };
  return { kind: 'marsh', ...layBlob(land, plan, die) };
}

export function layMarsh({ land, index, die }: SectionPlot, section: Section): Patch {
  const places = land.scatter(cellOf(index, land.size), 16, 0.28, die);
  return marshAt(land, places, anyFrom(10, 15, die), die, section.addition ? 1 : scaleOf(section));
}

/** Nothing, if the feature is not woods, brush or rough ground. Cover of one kind runs together across section lines. */
export function layCover(plot: SectionPlot, section: Section): Patch | undefined {
  const { feature, addition } = section;
  const kind = COVER_KINDS[addition ?? feature ?? 'Featureless'];
  if (!kind) return undefined;
  const { land, token, die } = plot;
  // On a hill or a slope it is smaller, and leaves the lie of the land to be seen.
  const radius = hasGrade(feature) ? anyFrom(6.5, 9, die) : anyFrom(12, 18.5, die);
  const otherCover = Object.values(COVER_KINDS).filter((other) => other !== kind);
  const avoids: Use[] = [
    'lake',
    'site',
    'marsh',
    ...otherCover,
    ...strangers(plot),
    ...(isHill(feature) ? [] : ['hill' as const]),
  ];
  const free = centreIn(plot, 6, [...avoids, 'houses', 'pond', 'river'], 0.25);
  const centre = token ? between(token.at, free, Math.min(1, IN_COVER / distance(token.at, free))) : free;
  const least = token ? IN_COVER + 1.5 : 4;
  // An additional feature keeps its size, unless it is on a hill that has changed.
  const scale = addition && !isHill(feature) ? 1 : scaleOf(section);
  const plan: BlobPlan = { centre, radius, scale, least, avoids, use: kind, claim: 0.72 };
  return { kind, ...layBlob(land, plan, die) };
}

export function layMarker(plot: SectionPlot, text: string): Marker {
  const at = centreIn(plot, 6, [...OPEN_WATER, 'pond', 'site', 'houses', ...BOTH_SIDES], 0.25);
  return { kind: 'marker', seed: newSeed(plot.die), at: rounded(at), text };
}
