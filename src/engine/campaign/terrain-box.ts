// The campaign's terrain box. It says what the players own, so Undo leaves it alone.

import { isSameBox, type TerrainBox } from '../terrain/box';
import type { Edit, Query } from './command';

const ID = 'terrain';

/** Nothing, if there are no limits. */
export const savedBox: Query<TerrainBox | undefined> = ({ record }) => {
  const box = record('box', ID);
  return isSameBox(box, {}) ? undefined : box;
};

export function saveBox(box: TerrainBox | undefined): Edit {
  return () => [{ collection: 'box', id: ID, value: box }];
}
