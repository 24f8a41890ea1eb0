import { OUR_OWN, type PrintedRow, type Row, rowsOf, type Table } from '../tables/table';

const NEWSLETTER = 'Wargamer’s Newsletter #121';

function d6<const Text extends string>(
  id: string,
  name: string,
  ...rows: PrintedRow<Text>[]
): Table<Row<Text>> {
  return { id: `battle/${id}`, name, dice: 'd6', rows: rowsOf(...rows), source: NEWSLETTER };
}

type ResultOf<T extends Table> = T['rows'][number]['text'];

export const CONTENTS = d6(
  'contents',
  'Contents of an area',
  [1, 1, 'Houses'],
  [2, 2, 'Nothing'],
  [3, 3, 'Wood'],
  [4, 4, 'Hills'],
  [5, 5, 'Field'],
  [6, 6, 'Nothing'],
);

export type AreaContents = ResultOf<typeof CONTENTS>;

export const COVERAGE = d6(
  'coverage',
  'Ground under houses, a wood or a field',
  [1, 2, 'Northern side'],
  [3, 4, 'Southern side'],
  [5, 6, 'Whole area'],
);

export const HILL_GROUND = d6(
  'hill-ground',
  'Ground under hills',
  [1, 1, 'Northwest quarter'],
  [2, 2, 'Northeast quarter'],
  [3, 3, 'Southwest quarter'],
  [4, 4, 'Southeast quarter'],
  [5, 5, 'Western side'],
  [6, 6, 'Eastern side'],
);

export type AreaPart = ResultOf<typeof COVERAGE | typeof HILL_GROUND>;

export const WOODS = d6(
  'woods',
  'Kind of wood',
  [1, 1, 'Dense wood'],
  [2, 2, 'Medium wood'],
  [3, 3, 'Sparse wood'],
  [4, 4, 'Orchard'],
  [5, 5, 'Clumps of trees'],
  [6, 6, 'Rows of trees'],
);
export type BattleWoodKind = ResultOf<typeof WOODS>;

export const WOOD_EFFECTS: Record<BattleWoodKind, string> = {
  'Dense wood': 'Closed to all but light infantry in open order.',
  'Medium wood': 'Half speed. Cavalry go in single file, and guns cannot enter.',
  'Sparse wood': 'Half speed, in open order.',
  Orchard: 'Half speed, in open order. No cover from cannon fire.',
  'Clumps of trees': 'Each clump is dense wood, with open ground between.',
  'Rows of trees': 'Thin rows round the edge and beside any river or road, with open ground between.',
};

export const FIELD_EFFECT = 'Ploughed and hedged: it slows movement.';

export const HILLS = d6(
  'hills',
  'Kind of hill',
  [1, 1, 'Hillock'],
  [2, 2, 'Hill'],
  [3, 3, 'Hillock on a hill'],
  [4, 4, 'Ridge'],
  [5, 5, 'Long ridge'],
  [6, 6, 'Two ridges and a valley'],
);
export type HillKind = ResultOf<typeof HILLS>;

const EDGE_POINTS = [
  [1, 1, 'Point 1'],
  [2, 2, 'Point 2'],
  [3, 3, 'Point 3'],
  [4, 4, 'Point 4'],
  [5, 5, 'Point 5'],
] as const;

export const RIVER_ENTRY = d6('river-entry', 'River on the west edge', ...EDGE_POINTS, [6, 6, 'No river']);
export const RIVER_EXIT = d6('river-exit', 'River on the east edge', ...EDGE_POINTS, [6, 6, 'No exit']);
export const ROAD_END = d6('road', 'Road on an edge', ...EDGE_POINTS, [6, 6, 'No road']);

/** The four points of the west edge that the river did not come in by. */
export function westExits(entry: number): Table<Row & { point: number }> {
  const others = EDGE_POINTS.filter(([point]) => point !== entry);
  return {
    id: 'battle/west-exit',
    name: 'River’s exit on the west edge',
    dice: 'd4',
    rows: others.map(([point, , text], index) => ({ min: index + 1, max: index + 1, text, point })),
    source: OUR_OWN,
  };
}

export const RIVER_NATURE = d6(
  'river-nature',
  'Nature of the river',
  [1, 1, 'Brook'],
  [2, 2, 'Stream'],
  [3, 4, 'Deep river'],
  [5, 6, 'Swampy stream'],
);
export type RiverNature = ResultOf<typeof RIVER_NATURE>;

export const RIVER_EFFECTS: Record<RiverNature, string> = {
  Brook: 'No hindrance.',
  Stream: 'Dice to ford it.',
  'Deep river': 'Fast and unfordable. Bridging it takes an hour.',
  'Swampy stream': 'The water is no hindrance, but both banks are swamp.',
};

export const CROSSINGS = {
  ...d6('crossing', 'Road over shallow water', [1, 3, 'Bridge'], [4, 6, 'Ford']),
  source: OUR_OWN,
};
export type CrossingKind = ResultOf<typeof CROSSINGS>;

export const CAVALRY = d6(
  'cavalry',
  'Cavalry of the advance guard',
  [1, 1, 'Heavy'],
  [2, 2, 'Light'],
  [3, 3, 'Heavy'],
  [4, 4, 'Light'],
  [5, 5, 'Heavy'],
  [6, 6, 'Light'],
);
export type CavalryWeight = ResultOf<typeof CAVALRY>;

export const GUNS = d6(
  'guns',
  'Guns of the advance guard',
  [1, 2, 'Light'],
  [3, 4, 'Medium'],
  [5, 6, 'Heavy'],
);
export type GunWeight = ResultOf<typeof GUNS>;

export const CALIBRES: Record<GunWeight, string> = {
  Light: '4 and 6 pounders',
  Medium: '8 and 9 pounders',
  Heavy: '12 pounders and above, and howitzers',
};

export const BATTLE_TABLES: readonly Table[] = [
  CONTENTS,
  COVERAGE,
  HILL_GROUND,
  WOODS,
  HILLS,
  RIVER_ENTRY,
  RIVER_EXIT,
  RIVER_NATURE,
  ROAD_END,
  CROSSINGS,
  CAVALRY,
  GUNS,
];
