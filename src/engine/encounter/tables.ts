import type { Table } from '../tables/table';
import { ACTIVITIES } from './activity-tables';
import { COLUMNS } from './columns';
import { LAIR_TABLES } from './lair';
import { CALLINGS } from './party';
import { BANNERS, CONDUCT } from './patrol';
import { REACTIONS } from './reaction';
import { STANDARD_TABLES } from './standard-tables';
import { LYCANTHROPES, SUBTABLES } from './subtables';

/** Those that a player's table can stand in for. */
export const REPLACEABLE_ENCOUNTER_TABLES: Table[] = [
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
