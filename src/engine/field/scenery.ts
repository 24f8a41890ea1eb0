// Lays a plotted field on the table. Each thing gives way to those before it: water, slopes, the two sides,
// the road, then ponds, hills, marsh, buildings and cover.
import type { Crossing, Piece, Token, Watercourse } from '../geometry/layout';
import { nearestOnPath } from '../geometry/path';
import type { Point } from '../geometry/point';
import { itemAt } from '../lists';
import type { Roller } from '../tables/roller';
import { layLake, layRiver, laySea, layStream } from './channels';
import type { Course, FieldRiver } from './courses';
import { cellOf } from './grid';
import { FieldGround, type Shore } from './land';
import type { FieldOptions } from './options';
import { layCover, layHill, layMarker, layMarsh, layPond, type SectionPlot } from './patches';
import { layBuildings, layLandmark, laySceneMarsh, placeToken } from './places';
import { layFieldRoad, loneFord, roadCrossings } from './road';
import { featuresOf, inTurn, isHill, type Section } from './sections';
import { laySlope } from './slopes';

/** What the rules have decided, section by section. */
export interface SceneryPlan {
  options: FieldOptions;
  sections: Section[];
  /** The sections that the two sides start in. */
  party: number;
  monsters: number;
  shore?: Shore;
  river?: FieldRiver;
  streams: Course[];
}

/** An outline here is only its corners: see `outlineThrough`. */
export type FieldPiece = Piece & { section?: number };

export interface Scenery {
  pieces: FieldPiece[];
  tokens: [party: Token, monsters: Token];
  /** How the river can be crossed, if it can. */
  crossing?: Crossing['kind'];
}

type Channel = Watercourse & { section?: number };

const POND_SEAT = 4.5;

/** A pond lies on any stream in its section, unless the river is there too. */
function pondSeat(
  land: FieldGround,
  index: number,
  { river, streams }: SceneryPlan,
  channels: readonly Channel[],
): Point | undefined {
  const cell = cellOf(index, land.size);
  const passes = ({ cells }: Course): boolean => cells.some(({ x, y }) => x === cell.x && y === cell.y);
  const stream = river && passes(river) ? undefined : streams.find(passes);
  const channel = stream && channels.find(({ section }) => section === stream.section);
  if (!channel) return undefined;
  const { at } = nearestOnPath(land.anchor(cell), channel.path);
  land.take({ at, radius: POND_SEAT, use: 'seat' });
  return at;
}

/** `standing` are the two sides where they were before an edit. */
export function layScenery(plan: SceneryPlan, dice: Roller, standing?: Scenery['tokens']): Scenery {
  const { options, shore } = plan;
  const dieFor = (name: string): Roller['die'] => dice.on(`place:${name}`).die;
  const land = new FieldGround(options.size, shore, dieFor('courses'));
  const sections = inTurn(plan.sections);

  const lake = options.sea ? laySea(land, dieFor('lake')) : shore && layLake(land, shore, dieFor('lake'));
  const river = plan.river && layRiver(land, plan.river, options.water, dieFor('river'));
  const channels: Channel[] = river ? [river] : [];
  for (const stream of plan.streams) {
    const { section } = stream;
    const { size } = itemAt(plan.sections, section);
    channels.push({ ...layStream(land, stream, channels, size, dieFor(`stream:${section}`)), section });
  }
  const slopes = sections
    .filter(([, { feature }]) => feature === 'Slope')
    .map(([index, section]) => ({ ...laySlope(land, index, section, options, dice), section: index }));
  const seats = plan.sections.map(({ feature }, index) =>
    feature === 'Pond' ? pondSeat(land, index, plan, channels) : undefined,
  );

  const party = placeToken(land, 'party', plan.party, dieFor('party'), standing?.[0].at);
  const monsters = placeToken(land, 'monsters', plan.monsters, dieFor('monsters'), standing?.[1].at);
  const site = options.site && layLandmark(land, options.site, dieFor('site'));
  const find = options.find && { ...layLandmark(land, 'find', dieFor('find')), symbol: options.find };
  const road = options.road
    ? layFieldRoad(land, site ? [party.at, site.at] : [party.at], river, dieFor('road'))
    : undefined;
  const ford = plan.river?.ford ?? false;
  const crossingsOver = (water: Watercourse): Crossing[] =>
    road ? roadCrossings(land, road, water, ford) : [];
  const overRiver = river ? crossingsOver(river) : [];
  if (river && ford && overRiver.length === 0) overRiver.push(loneFord(land, river, dieFor('ford')));
  const overStreams = channels.filter((channel) => channel !== river).flatMap(crossingsOver);

  const tokens = new Map([
    [plan.party, party],
    [plan.monsters, monsters],
  ]);
  const inEach = (
    name: string,
    lay: (plot: SectionPlot, section: Section) => Piece | false | undefined,
  ): FieldPiece[] =>
    sections.flatMap(([index, section]) => {
      const piece = lay({ land, index, token: tokens.get(index), die: dieFor(`${name}:${index}`) }, section);
      return piece ? { ...piece, section: index } : [];
    });
  const ground = [
    ...inEach(
      'pond',
      (plot, section) => section.feature === 'Pond' && layPond(plot, section, seats[plot.index]),
    ),
    ...inEach('hill', (plot, section) => isHill(section.feature) && layHill(plot, section)),
    ...inEach('marsh', (plot, section) => featuresOf(section).includes('Marsh') && layMarsh(plot, section)),
    ...laySceneMarsh(land, options.water, lake, dieFor('swamp')),
    ...layBuildings(land, options.population, road?.path ?? [], dieFor('buildings')),
    ...inEach('cover', layCover),
    ...inEach('marker', (plot, { feature, text }) => !feature && layMarker(plot, text)),
  ];

  const pieces = [lake, ...channels, road, ...overRiver, ...overStreams, site, find, ...slopes, ...ground];
  return {
    pieces: pieces.filter((piece) => piece !== undefined),
    tokens: [party, monsters],
    ...(overRiver[0] && { crossing: overRiver[0].kind }),
  };
}
