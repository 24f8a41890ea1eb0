// The tables that follow a roll on a terrain table. Their rows decide shapes on a map, so they are never replaced.
import { type PrintedRow, type Row, rowsOf, type Table } from '../tables/table';
import { CLIFTON, type Feature, TERRAIN_TABLES, TERRAINS, type Terrain } from '../terrain/terrain';

/** From one level to four. */
export const GRADES = ['Gentle', 'Average', 'Steep', 'Sheer'] as const;
export type Grade = (typeof GRADES)[number];

export const ADDITIONS = ['Rough Ground', 'Dense Brush', 'Light Woods', 'Dense Woods', 'Marsh'] as const;
export type Addition = (typeof ADDITIONS)[number];

/** The rows that the source stars, which roll for an additional feature. */
export const STARRED: readonly Feature[] = ['Hill', 'Gentle Hill', 'Slope', 'Stream', 'Pond'];

function table<R extends Row>(id: string, name: string, dice: string, rows: R[]): Table<R> {
  return { id: `field/${id}`, name, dice, rows, source: CLIFTON };
}

type AdditionTable = Table<Row<Addition | 'None'>>;

function additions(terrain: Terrain, ...rows: PrintedRow<Addition | 'None'>[]): AdditionTable {
  const name = `${TERRAIN_TABLES[terrain].name}: additional feature`;
  return table(`${terrain}-additional`, name, 'd100', rowsOf(...rows));
}

function grades(terrain: Terrain, ...rows: PrintedRow<Grade>[]): Table<Row<Grade>> {
  return table(`${terrain}-grade`, `${TERRAIN_TABLES[terrain].name}: grade`, 'd100', rowsOf(...rows));
}

export const ADDITION_TABLES: Record<Terrain, AdditionTable> = {
  clear: additions('clear', [1, 90, 'None'], [91, 95, 'Light Woods'], [96, 100, 'Rough Ground']),
  rough: additions(
    'rough',
    [1, 60, 'None'],
    [61, 75, 'Rough Ground'],
    [76, 81, 'Dense Brush'],
    [82, 94, 'Light Woods'],
    [95, 100, 'Dense Woods'],
  ),
  mountainous: additions(
    'mountainous',
    [1, 60, 'None'],
    [61, 70, 'Rough Ground'],
    [71, 77, 'Dense Brush'],
    [78, 91, 'Light Woods'],
    [92, 100, 'Dense Woods'],
  ),
  wooded: additions(
    'wooded',
    [1, 15, 'None'],
    [16, 60, 'Dense Woods'],
    [61, 90, 'Light Woods'],
    [91, 94, 'Rough Ground'],
    [95, 100, 'Dense Brush'],
  ),
  marshy: additions(
    'marshy',
    [1, 5, 'None'],
    [6, 50, 'Marsh'],
    [51, 70, 'Dense Brush'],
    [71, 80, 'Rough Ground'],
    [81, 93, 'Dense Woods'],
    [94, 100, 'Light Woods'],
  ),
};

/** Marshy ground has none: its hill is gentle. */
export const GRADE_TABLES: Partial<Record<Terrain, Table<Row<Grade>>>> = {
  clear: grades('clear', [1, 60, 'Gentle'], [61, 90, 'Average'], [91, 98, 'Steep'], [99, 100, 'Sheer']),
  rough: grades('rough', [1, 35, 'Gentle'], [36, 75, 'Average'], [76, 95, 'Steep'], [96, 100, 'Sheer']),
  mountainous: grades(
    'mountainous',
    [1, 5, 'Gentle'],
    [6, 30, 'Average'],
    [31, 85, 'Steep'],
    [86, 100, 'Sheer'],
  ),
  wooded: grades('wooded', [1, 50, 'Gentle'], [51, 85, 'Average'], [86, 96, 'Steep'], [97, 100, 'Sheer']),
};

/** `heading` counts compass points clockwise from north. A run goes that way and the opposite way. */
export const INITIAL_RUN = table('initial-run', 'Initial run (6A)', 'd4', [
  { min: 1, max: 1, text: 'North to south', heading: 0 },
  { min: 2, max: 2, text: 'Northeast to southwest', heading: 1 },
  { min: 3, max: 3, text: 'East to west', heading: 2 },
  { min: 4, max: 4, text: 'Northwest to southeast', heading: 7 },
]);

export const COURSE_OF_RUN = table('course', 'Course of a run (6B)', 'd6', [
  { min: 1, max: 2, text: 'Turns clockwise', turn: 1 },
  { min: 3, max: 4, text: 'Goes straight', turn: 0 },
  { min: 5, max: 6, text: 'Turns anticlockwise', turn: -1 },
]);

export const FACING = table('facing', 'Facing of a slope (6C)', 'd2', [
  { min: 1, max: 1, text: 'Faces the high ground', towards: true },
  { min: 2, max: 2, text: 'Faces away from the high ground', towards: false },
]);

export const FIELD_TABLES: Table[] = [
  ...TERRAINS.flatMap((terrain) => [ADDITION_TABLES[terrain], GRADE_TABLES[terrain] ?? []].flat()),
  INITIAL_RUN,
  COURSE_OF_RUN,
  FACING,
];
