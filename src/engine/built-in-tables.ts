// Every table that comes with the app.

import { AREA_TABLES } from './area/choose';
import { BATTLE_TABLES } from './battle/tables';
import { DETAIL_TABLES } from './details/stores';
import { REACTIONS } from './encounter/activity';
import { ACTIVITIES } from './encounter/activity-tables';
import { BANNERS } from './encounter/banners';
import { COLUMNS } from './encounter/columns';
import { LAIR_TABLES } from './encounter/lair';
import { CALLINGS } from './encounter/party';
import { CONDUCT } from './encounter/patrol';
import { LYCANTHROPES, STANDARD_TABLES, SUBTABLES } from './encounter/standard-tables';
import { FIELD_TABLES } from './field/tables';
import { FIND_KINDS, FIND_NAMES, GREAT_FINDS } from './finds/kind-tables';
import { CLUES, RUMOURS, TELLERS } from './finds/rumour-tables';
import { GOINGS_ON, GREAT_GOINGS_ON, GREAT_PRIZES, PRIZES } from './finds/secret-tables';
import { INNS, PEOPLE, PERSON_NAMES, TRAITS, TROUBLES } from './finds/town-tables';
import { LAND_NAME_TABLES } from './journey/land-names';
import { JOURNEY_TABLES, SETTLEMENT_NAMES } from './journey/names';
import type { Table } from './tables/table';
import { TERRAIN_TABLES } from './terrain/terrain';

/** Those that a player's table can stand in for. */
const REPLACEABLE_ENCOUNTER_TABLES: Table[] = [
  ...Object.values(SUBTABLES),
  ...Object.values(STANDARD_TABLES),
  REACTIONS,
  ...Object.values(ACTIVITIES),
];

export const ENCOUNTER_TABLES: Table[] = [
  ...Object.values(COLUMNS),
  ...REPLACEABLE_ENCOUNTER_TABLES,
  LYCANTHROPES,
  BANNERS,
  CONDUCT,
  CALLINGS,
  ...LAIR_TABLES,
];

const TERRAIN: readonly Table[] = Object.values(TERRAIN_TABLES);
const DETAILS: readonly Table[] = Object.values(DETAIL_TABLES);

export const FIND_TABLES: readonly Table[] = [
  FIND_KINDS,
  GREAT_FINDS,
  FIND_NAMES,
  GOINGS_ON,
  GREAT_GOINGS_ON,
  PRIZES,
  GREAT_PRIZES,
  TRAITS,
  INNS,
  PEOPLE,
  PERSON_NAMES,
  TROUBLES,
  RUMOURS,
  TELLERS,
  CLUES,
];

export const SHELVES: { title: string; tables: readonly Table[] }[] = [
  { title: 'Terrain', tables: TERRAIN },
  { title: 'Encounters', tables: ENCOUNTER_TABLES },
  { title: 'Encounter field', tables: FIELD_TABLES },
  { title: 'Journey', tables: JOURNEY_TABLES },
  { title: 'Seen, heard and smelt', tables: DETAILS },
  { title: 'Finds and rumours', tables: FIND_TABLES },
  { title: 'Battle table', tables: BATTLE_TABLES },
  { title: 'Campaign area', tables: AREA_TABLES },
];

export const BUILT_IN = SHELVES.flatMap(({ tables }) => tables);

/** The others decide shapes on a map, which a player's words could not. */
export const REPLACEABLE = [
  ...TERRAIN,
  ...REPLACEABLE_ENCOUNTER_TABLES,
  SETTLEMENT_NAMES,
  ...Object.values(LAND_NAME_TABLES),
  ...DETAILS,
  ...FIND_TABLES,
];

/** Those that a row can roll on by name, as in `[[Animal]]`. */
export const NAMEABLE = ENCOUNTER_TABLES;

export function isBuiltInTable(table: Table): boolean {
  return BUILT_IN.includes(table);
}
