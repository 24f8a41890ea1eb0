// Changes to a table that is already thrown. Each leaves as much of it alone as it can.
import { seededDice } from '../chance/dice';
import { inBox, type Point } from '../geometry/point';
import { itemAt, sum } from '../lists';
import { Refusal } from '../refusal';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import { BOX_KINDS, type BoxKind, isSameBox, piecesLeft, type TerrainBox } from '../terrain/box';
import {
  type AreaPass,
  BOX_KIND_OF,
  byPassAndArea,
  firstPieceOf,
  isSetAside,
  Stock,
  secondPieceOf,
  streamOfArea,
  throwContents,
  throwKinds,
} from './area-throws';
import { AREAS, boxOf } from './areas';
import type { Battle, BattleTable } from './battle';
import { battleGroundOf } from './course';
import { type BattleFeature, layFeatures, moundsOf } from './features';
import { battleFromSeed, bySubject, throwTable } from './generate';
import { choosing, repeating } from './given-throws';
import { liesOn } from './hills';
import { withHouses } from './houses';
import { type BattleOptions, passesOf, withBox } from './options';
import { layBattleRiver, riverPath, swampOutline, throwRiverEnds } from './river';
import { type BattleRoad, layRoads, throwRoadEnds } from './roads';
import type { AreaContents, AreaPart, BattleWoodKind, HillKind } from './tables';

function isSame(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Whether the box holds every piece that is laid out. */
function fitsBox({ features, river }: BattleTable, box: TerrainBox | undefined): boolean {
  const swampy = river?.stretches.filter(({ nature }) => nature === 'Swampy stream') ?? [];
  const needs = [
    ...features.map((feature) => ({ kind: BOX_KIND_OF[feature.contents], count: countPieces(feature) })),
    { kind: 'marshes', count: swampy.length + (river?.swamp ? 1 : 0) },
  ];
  const needed = (kind: BoxKind): number =>
    sum(needs.filter((need) => need.kind === kind).map(({ count }) => count));
  return BOX_KINDS.every((kind) => needed(kind) <= piecesLeft(box, kind));
}

/** The table as it stands, under a box that it fits. */
function keepInBox(battle: Battle, options: BattleOptions): Battle {
  const { seed, edited, realDice, thrownFor = battle.table.options.box ?? {} } = battle;
  const table = { ...battle.table, options };
  if (edited) return { ...battle, table };
  const afresh = realDice ? undefined : battleFromSeed(seed, options);
  return afresh && isSame(afresh.table, table) ? afresh : { ...battle, table, thrownFor };
}

/** The same throws under other options. The app throws for anything new, such as a second pass. */
export function withOptions(battle: Battle, options: BattleOptions): Battle {
  const { seed, table, rolls, edited, realDice, thrownFor } = battle;
  const isOnlyTheBox = isSame(withBox(options, undefined), withBox(table.options, undefined));
  if (isOnlyTheBox && fitsBox(table, options.box)) return keepInBox(battle, options);
  // Under another box, the seed alone would bring back the throws that the old one set aside.
  const wasLimited = thrownFor || (!isSameBox(options.box, table.options.box) && rolls.some(isSetAside));
  if (!edited && !realDice && !wasLimited) return battleFromSeed(seed, options);
  const dice = repeating(rolls, createRoller(seededDice(seed)));
  return { seed, table: throwTable(options, dice), rolls: bySubject(dice.rolls), edited: true };
}

function countPieces(feature: BattleFeature): number {
  if (feature.contents === 'Hills') return feature.mounds.length;
  return feature.contents === 'Houses' ? feature.houses.length : 1;
}

function stockAfter(features: readonly BattleFeature[], { box }: BattleOptions): Stock {
  const stock = new Stock(box);
  for (const feature of features)
    stock.take({ kind: BOX_KIND_OF[feature.contents], count: Math.max(1, countPieces(feature)) });
  return stock;
}

function otherFeatures({ features }: BattleTable, changed: readonly AreaPass[]): BattleFeature[] {
  return features.filter((feature) => changed.every((each) => byPassAndArea(each, feature) !== 0));
}

function waterOf({ river }: BattleTable): Point[] {
  return river ? [...riverPath(river), ...(river.swamp ? swampOutline(river.swamp) : [])] : [];
}

/** Plots the roads again, and perhaps the river, between the same points. */
function replotCourses({ seed, table, rolls }: Battle, riverToo: boolean): Battle {
  const { options, features } = table;
  const stays = ({ stream }: Roll): boolean =>
    stream.startsWith('pass') || (!riverToo && stream.startsWith('river'));
  const dice = repeating(rolls, createRoller(seededDice(seed), 'main', rolls.filter(stays)));
  const land = battleGroundOf(features, options);
  const stock = new Stock(options.box);
  const ends = riverToo && throwRiverEnds(options, stock, dice);
  const river = ends ? layBattleRiver(ends, land, stock, dice) : table.river;
  const roads = layRoads(throwRoadEnds(dice), land, river, dice);
  return { seed, table: { ...table, roads, ...(river && { river }) }, rolls: dice.rolls };
}

/** A road stays where it is when the houses that it led to have gone. */
function withLostHouses(road: BattleRoad, area: number, { features, options }: BattleTable): BattleRoad {
  const endsHere = inBox(itemAt(road.path, road.path.length - 1), boxOf(area, 'Whole area', options));
  const hasHouses = features.some((feature) => feature.area === area && feature.contents === 'Houses');
  return road.to === 'houses' && endsHere && !hasHouses ? { ...road, to: 'mid-table' } : road;
}

/** A new hill is fitted beside the river and roads if it can be. If not, they go round it. */
function withAreaThrown(battle: Battle, changed: readonly AreaPass[], dice: Roller): Battle {
  const { seed, table: before } = battle;
  const { options } = before;
  const { area } = itemAt(changed, 0);
  if (!AREAS.includes(area))
    throw new Refusal(`There is no area ${area}: they run from 1 to ${AREAS.length}.`);
  const kept = otherFeatures(before, changed);
  const stock = stockAfter(kept, options);
  const [water, streets] = [waterOf(before), before.roads.flatMap(({ path }) => path)];
  const thrown = throwKinds(throwContents(changed, stock, dice), stock, dice);
  const around = { mounds: moundsOf(kept), courses: [...water, ...streets] };
  const added = layFeatures(thrown, options, dice, around);

  const table = { ...before, features: [...kept, ...added].sort(byPassAndArea) };
  table.roads = before.roads.map((road) => withLostHouses(road, area, table));
  const outdated = ({ stream }: Roll): boolean => changed.some((each) => streamOfArea(each) === stream);
  const placed = { seed, table, rolls: [...battle.rolls.filter((roll) => !outdated(roll)), ...dice.rolls] };
  const [onWater, onRoad] = [liesOn(moundsOf(added), water), liesOn(moundsOf(added), streets)];
  const after = onWater || onRoad ? replotCourses(placed, onWater) : placed;
  const notes = createRoller(seededDice(seed));
  const built = withHouses(after.table, notes, (village) => added.includes(village));
  const unsaid = notes.rolls.filter((note) => after.rolls.every(({ label }) => label !== note.label));
  return { seed, table: built, rolls: bySubject([...after.rolls, ...unsaid]), edited: true };
}

export function withAreaThrownAgain(battle: Battle, area: number, seed: number): Battle {
  const changed = passesOf(battle.table.options).map((pass) => ({ area, pass }));
  return withAreaThrown(battle, changed, createRoller(seededDice(seed)));
}

/** A part or a kind that is left out, or that the contents cannot have, is thrown for. */
export interface AreaChoice extends AreaPass {
  contents: AreaContents;
  part?: AreaPart;
  kind?: BattleWoodKind | HillKind;
}

/** Why the terrain box cannot supply a choice, if it cannot. */
export function lackFor(table: BattleTable, { contents, kind, ...area }: AreaChoice): string | undefined {
  const stock = stockAfter(otherFeatures(table, [area]), table.options);
  const first = firstPieceOf(contents);
  const need = first && { ...first, count: contents === 'Hills' && secondPieceOf(kind ?? '') ? 2 : 1 };
  return need && !stock.has(need) ? `${stock.lackOf(need.kind)}.` : undefined;
}

export function withAreaChosen(battle: Battle, choice: AreaChoice, seed: number): Battle {
  const { area, pass, contents, part, kind } = choice;
  const lack = lackFor(battle.table, choice);
  if (lack) throw new Refusal(lack);
  if (pass === 2 && !battle.table.options.secondPass) throw new Refusal('This table has no second pass.');
  const dice = choosing([contents, part, kind], createRoller(seededDice(seed)));
  return withAreaThrown(battle, [{ area, pass }], dice);
}
