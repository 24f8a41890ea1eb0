import { AREA_TABLES } from '../../../engine/area/tables';
import { BATTLE_TABLES } from '../../../engine/battle/tables';
import {
  ENCOUNTER_TABLES,
  REPLACEABLE_ENCOUNTER_TABLES as REPLACEABLE_ENCOUNTERS,
} from '../../../engine/encounter/tables';
import { FIELD_TABLES } from '../../../engine/field/tables';
import { JOURNEY_TABLES, SETTLEMENT_NAMES } from '../../../engine/journey/names';
import { idOfName, type Table } from '../../../engine/tables/table';
import { TERRAIN_TABLES } from '../../../engine/terrain/terrain';
import { linkTo } from '../../../formats/links/params';

const TERRAIN: readonly Table[] = Object.values(TERRAIN_TABLES);

export const SHELVES: { title: string; tables: readonly Table[] }[] = [
  { title: 'Terrain', tables: TERRAIN },
  { title: 'Encounters', tables: ENCOUNTER_TABLES },
  { title: 'Encounter field', tables: FIELD_TABLES },
  { title: 'Journey', tables: JOURNEY_TABLES },
  { title: 'Battle table', tables: BATTLE_TABLES },
  { title: 'Campaign area', tables: AREA_TABLES },
];

export const BUILT_IN = SHELVES.flatMap(({ tables }) => tables);

/** The others decide shapes on a map, which a player's words could not. */
export const REPLACEABLE = [...TERRAIN, ...REPLACEABLE_ENCOUNTERS, SETTLEMENT_NAMES];

/** Those that a row can roll on by name, as in `[[Animal]]`. */
export const NAMEABLE = ENCOUNTER_TABLES;

export function isBuiltInTable(table: Table): boolean {
  return BUILT_IN.includes(table);
}

export function linkOf(table: Table): string {
  return linkTo('tables', isBuiltInTable(table) ? { table: table.id } : { own: idOfName(table.name) });
}
