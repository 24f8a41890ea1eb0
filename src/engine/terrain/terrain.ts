import { type PrintedRow, type Row, rowsOf, type Table, type TableLookup } from '../tables/table';

export const TERRAINS = ['clear', 'rough', 'mountainous', 'wooded', 'marshy'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const FEATURES = [
  'Featureless',
  'Hill',
  'Gentle Hill',
  'Slope',
  'Rough Ground',
  'Dense Brush',
  'Light Woods',
  'Dense Woods',
  'Marsh',
  'Stream',
  'Pond',
] as const;
export type Feature = (typeof FEATURES)[number];

/** A player's row may say which built-in feature its own words stand for. */
export interface TerrainRow extends Row {
  feature?: Feature;
}

export const CLIFTON = 'Daniel Clifton, The Dragon #10';

function terrainTable(terrain: Terrain, name: string, ...rows: PrintedRow<Feature>[]): Table<Row<Feature>> {
  return { id: `terrain/${terrain}`, name, dice: 'd100', rows: rowsOf(...rows), source: CLIFTON };
}

export const TERRAIN_TABLES: Record<Terrain, Table<Row<Feature>>> = {
  clear: terrainTable(
    'clear',
    'Clear',
    [1, 70, 'Featureless'],
    [71, 77, 'Hill'],
    [78, 82, 'Rough Ground'],
    [83, 84, 'Marsh'],
    [85, 88, 'Slope'],
    [89, 93, 'Light Woods'],
    [94, 97, 'Stream'],
    [98, 100, 'Pond'],
  ),
  rough: terrainTable(
    'rough',
    'Rough',
    [1, 25, 'Featureless'],
    [26, 45, 'Hill'],
    [46, 60, 'Rough Ground'],
    [61, 70, 'Slope'],
    [71, 77, 'Dense Brush'],
    [78, 85, 'Light Woods'],
    [86, 89, 'Dense Woods'],
    [90, 91, 'Marsh'],
    [92, 95, 'Stream'],
    [96, 100, 'Pond'],
  ),
  mountainous: terrainTable(
    'mountainous',
    'Mountainous',
    [1, 15, 'Featureless'],
    [16, 55, 'Slope'],
    [56, 60, 'Hill'],
    [61, 70, 'Rough Ground'],
    [71, 75, 'Dense Brush'],
    [76, 87, 'Light Woods'],
    [88, 95, 'Dense Woods'],
    [96, 100, 'Stream'],
  ),
  wooded: terrainTable(
    'wooded',
    'Wooded',
    [1, 5, 'Featureless'],
    [6, 40, 'Dense Woods'],
    [41, 60, 'Light Woods'],
    [61, 65, 'Dense Brush'],
    [66, 68, 'Rough Ground'],
    [69, 75, 'Slope'],
    [76, 89, 'Hill'],
    [90, 91, 'Marsh'],
    [92, 95, 'Stream'],
    [96, 100, 'Pond'],
  ),
  marshy: terrainTable(
    'marshy',
    'Marshy',
    [1, 5, 'Featureless'],
    [6, 25, 'Marsh'],
    [26, 55, 'Pond'],
    [56, 65, 'Stream'],
    [66, 80, 'Dense Brush'],
    [81, 85, 'Rough Ground'],
    [86, 93, 'Dense Woods'],
    [94, 98, 'Light Woods'],
    [99, 100, 'Gentle Hill'],
  ),
};

/** The campaign's table for a terrain: the player's own, if one stands in. */
export function tableOfTerrain(terrain: Terrain, tables: TableLookup): Table<TerrainRow> {
  const builtIn = TERRAIN_TABLES[terrain];
  const own = tables.inPlaceOf(builtIn.id);
  return own?.dice === builtIn.dice ? own : builtIn;
}

/** A row that stands for no built-in feature is drawn as a labelled marker. */
export function featureOfRow(row: Pick<TerrainRow, 'text' | 'feature'>): Feature | undefined {
  return row.feature ?? FEATURES.find((feature) => feature.toLowerCase() === row.text.trim().toLowerCase());
}
