// The source describes its caves without dice, so every weight here is ours.
import type { DiceSource } from '../chance/dice';
import { COMPASS, compassName } from '../environment/trackers';
import { createRoller, type Generated } from '../tables/roller';
import { OUR_OWN, type Row, rowsOf, type Table } from '../tables/table';
import { countedGroup, type Group, groupInWords, parseCreatureEntry } from './group';

function lairTable<R extends Row>(id: string, name: string, dice: string, rows: R[]): Table<R> {
  return { id: `encounter/lair-${id}`, name, dice, rows, source: OUR_OWN };
}

const DWELLERS = lairTable(
  'dwellers',
  'Cave dwellers',
  'd20',
  rowsOf(
    [1, 11, '6d6 goblins'],
    [12, 14, '3d6 troglodytes'],
    [15, 17, '[[Something worse]]'],
    [18, 19, 'Flooded'],
    [20, 20, 'Empty'],
  ),
);

const WORSE = lairTable(
  'worse',
  'Something worse',
  'd12',
  [
    '2d4 bugbears',
    'd4+1 ogres',
    'd2+1 trolls',
    '1 cave bear',
    'd4+1 dire wolves',
    'd3+1 giant spiders',
    '2d4 ghouls',
    'd3+1 barrow wights',
    'd4+1 werewolves',
    '1 hag',
    '1 basilisk',
    '1 lindworm',
  ].map((text, index) => ({ min: index + 1, max: index + 1, text })),
);

const MOUTHS = lairTable(
  'mouth',
  'Cave mouth',
  'd20',
  (
    [
      [1, 11, 'S'],
      [12, 13, 'SE'],
      [14, 15, 'SW'],
      [16, 16, 'E'],
      [17, 17, 'W'],
      [18, 18, 'NE'],
      [19, 19, 'NW'],
      [20, 20, 'N'],
    ] as const
  ).map(([min, max, point]) => {
    const facing = COMPASS.indexOf(point);
    return { min, max, text: `Faces ${compassName(facing)}`, facing };
  }),
);

const SEEPAGE = lairTable(
  'water',
  'Water in a cave',
  'd6',
  rowsOf([1, 4, 'Dry'], [5, 5, 'Brackish pools'], [6, 6, 'Knee-deep at high tide']),
);

export const LAIR_TABLES: Table[] = [DWELLERS, WORSE, MOUTHS, SEEPAGE];

export const FLOODED = 'Filled with brackish water';

export interface Lair {
  dwellers?: Group;
  /** In feet. */
  ceiling: number;
  /** Compass points clockwise from north. */
  facing: number;
  water: (typeof SEEPAGE.rows)[number]['text'] | typeof FLOODED;
}

export function generateLair(source: DiceSource): Generated<Lair> {
  const roller = createRoller(source, 'dwellers');
  const { text } = roller.table(DWELLERS);
  const { creature, number } = parseCreatureEntry(
    text === '[[Something worse]]' ? roller.table(WORSE).text : text,
  );
  const dwellers = creature && countedGroup(creature, number, roller);
  const ceiling = roller.on('ceiling').total('Ceiling', 'd3+5', (feet) => `${feet} feet high`);
  const { facing } = roller.on('mouth').table(MOUTHS);
  const water = text === 'Flooded' ? FLOODED : roller.on('water').table(SEEPAGE).text;
  return { result: { ...(dwellers && { dwellers }), ceiling, facing, water }, rolls: roller.rolls };
}

export function lairHeadline({ dwellers, water }: Lair): string {
  if (dwellers) return `Lair of ${groupInWords(dwellers)}`;
  return water === FLOODED ? 'A flooded cave' : 'An empty cave';
}

export function lairInWords(lair: Lair): string {
  const { ceiling, facing, water } = lair;
  return `${lairHeadline(lair)}. The mouth faces ${compassName(facing)}, and the ceiling is ${ceiling} feet high. ${water}.`;
}
