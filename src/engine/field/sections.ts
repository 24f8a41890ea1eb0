// What each section holds: a row of the terrain table, perhaps an additional feature, and perhaps a grade.
import { compact } from '../lists';
import { followUpRow } from '../tables/follow-up';
import { type Roller, rowChance } from '../tables/roller';
import { rangeLabel, type Table, type TableLookup } from '../tables/table';

import {
  type Feature,
  featureOfRow,
  type Terrain,
  type TerrainRow,
  tableOfTerrain,
} from '../terrain/terrain';
import { sectionName } from './grid';
import { type FieldOptions, USUAL_SIZE } from './options';
import {
  ADDITION_TABLES,
  ADDITIONS,
  type Addition,
  GRADE_TABLES,
  GRADES,
  type Grade,
  STARRED,
} from './tables';

export const FEATURE_SIZES = ['small', 'large'] as const;
export type FeatureSize = (typeof FEATURE_SIZES)[number];

const SCALES: Record<FeatureSize, number> = { small: 0.6, large: 1.35 };

export interface Section {
  /** The words of its row. */
  text: string;
  /** Missing for a player's row that stands for no built-in feature. */
  feature?: Feature;
  addition?: Addition;
  grade?: Grade;
  /** Without one, its feature is the size that it was rolled. */
  size?: FeatureSize;
  /** Counts the field's edits. An edited section is plotted after the rest, and so gives way to them. */
  edit?: number;
  /** How often it has been rolled again. Each time gives it new dice for its run and its shapes. */
  rerolls?: number;
}

const USUAL_SECTIONS = USUAL_SIZE * USUAL_SIZE;

export function isHill(feature: Feature | undefined): boolean {
  return feature === 'Hill' || feature === 'Gentle Hill';
}

export function hasGrade(feature: Feature | undefined): boolean {
  return isHill(feature) || feature === 'Slope';
}

/** Only a starred feature has one, and a hill has no marsh. */
export function additionsFor(feature: Feature | undefined): Addition[] {
  if (!STARRED.some((starred) => starred === feature)) return [];
  return ADDITIONS.filter((addition) => addition !== 'Marsh' || !isHill(feature));
}

export function levelsOf({ grade = 'Gentle' }: Pick<Section, 'grade'>): number {
  return GRADES.indexOf(grade) + 1;
}

/** Open ground has no size, and nor has a row that is only a marker. */
export function hasSize(feature: Feature | undefined): boolean {
  return feature !== undefined && feature !== 'Featureless';
}

/** What its feature's width is multiplied by. */
export function scaleOf({ size }: Section): number {
  return size ? SCALES[size] : 1;
}

export function featuresOf({ feature, addition }: Section): (Feature | undefined)[] {
  return addition ? [feature, addition] : [feature];
}

/** The sections with their indexes, in the order of plotting. */
export function inTurn(sections: readonly Section[]): [index: number, section: Section][] {
  return [...sections.entries()].sort(([, a], [, b]) => (a.edit ?? 0) - (b.edit ?? 0));
}

function isRun(row: TerrainRow): boolean {
  const feature = featureOfRow(row);
  return feature === 'Slope' || feature === 'Stream';
}

/** A larger map keeps only as many slopes and streams as four sections would have. */
function rollRow(table: Table<TerrainRow>, size: number, name: string, roller: Roller): TerrainRow {
  const roll = (): TerrainRow => roller.table(table, { label: `${name}: ${table.name}` });
  let row = roll();
  if (size === USUAL_SIZE || !isRun(row)) return row;
  if (table.rows.every((each) => isRun(each) || rowChance(table, each) === 0)) return row;
  const kept = roller.check(`${name}: thinning for a larger map`, {
    dice: `d${size * size}`,
    min: 1,
    max: USUAL_SECTIONS,
    pass: `${row.text} kept`,
    fail: 'Roll among the other rows',
  });
  while (!kept && isRun(row)) row = roll();
  return row;
}

function rollAddition(
  feature: Feature | undefined,
  terrain: Terrain,
  name: string,
  roller: Roller,
): Addition | undefined {
  const possible = additionsFor(feature);
  if (possible.length === 0) return undefined;
  const label = `${name}: additional feature`;
  const { text } = roller.table(ADDITION_TABLES[terrain], { label });
  if (text === 'None') return undefined;
  if (possible.includes(text)) return text;
  roller.note(label, 'None, since a hill has no marsh');
  return undefined;
}

function rollGrade(
  feature: Feature | undefined,
  terrain: Terrain,
  name: string,
  roller: Roller,
): Grade | undefined {
  if (!hasGrade(feature)) return undefined;
  const table = GRADE_TABLES[terrain];
  return table && feature !== 'Gentle Hill'
    ? roller.table(table, { label: `${name}: grade` }).text
    : 'Gentle';
}

/** With `ground`, the row is the scene's, and only what follows from it is rolled. */
export function rollSection(
  index: number,
  options: FieldOptions,
  roller: Roller,
  tables: TableLookup,
  ground?: FieldOptions['ground'],
): Section {
  if (options.sea) return { text: 'Open sea', feature: 'Featureless' };
  const name = sectionName(index, options.size);
  const own = roller.on(`section:${index}`);
  const table = tableOfTerrain(options.terrain, tables);
  if (ground)
    own.note(
      `${name}: the scene’s number is ${ground.number}, on ${rangeLabel(ground.row)}`,
      ground.row.text,
    );
  const row = ground?.row ?? followUpRow(rollRow(table, options.size, name, own), table, own, tables);
  const feature = featureOfRow(row);
  const addition = rollAddition(feature, options.terrain, name, own);
  const grade = rollGrade(feature, options.terrain, name, roller.on(`grade:${index}`));
  return { text: row.text, ...compact({ feature, addition, grade }) };
}
