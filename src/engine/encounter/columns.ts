import { itemAt } from '../lists';
import type { Table } from '../tables/table';
import { RARITY_DICE, rowsByTotal } from './rarity';
import { HEKSELANNEN } from './standard-tables';

export const STANDARD = 'Standard Encounter Tables';
export const MOOR_WRAITH = 'Moor Wraith';

/** Borderlands, Keep and Dungeon, for each total from 2 to 20. */
const CELLS = [
  ['Demon', 'Troll', 'Demon'],
  ['Bugbear', 'Orc', 'Insect'],
  [STANDARD, STANDARD, STANDARD],
  ['Orc (S) / Troll (N)', 'Demon', 'Bugbear'],
  ['Merchant', 'Animal / Insect', 'Flyer'],
  ['Troglodyte', 'Hill Giant', 'Troll'],
  ['Hobgoblin', 'Bugbear', 'Hobgoblin'],
  ['Patrol', 'Troglodyte', 'Troglodyte'],
  ['Bandit', 'Goblin', 'Goblin'],
  ['Adventurers / NPC Party', 'Kobold', 'Unusual'],
  ['Animal', 'Hobgoblin', 'Humanoid'],
  ['Brigand', MOOR_WRAITH, MOOR_WRAITH],
  ['Goblin / Kobold', 'Undead', 'Dragon'],
  ['Flyer / Dragon', 'Adventurers', 'Adventurers'],
  [MOOR_WRAITH, 'Flyer', 'Undead'],
  ['Gnoll (S) / Ogre (N)', 'NPC Party', 'Devil'],
  ['Nomad', 'Dragon', 'NPC Party'],
  ['Lizard Man (E) / Hill Giant (W)', 'Lizard Man (E) / Lycanthrope (W)', 'Lizard Man (E) / Lycanthrope (W)'],
  ['Devil', 'Devil', 'Animal'],
];

function column(name: string, index: number): Table {
  return {
    id: `encounter/${name.toLowerCase()}`,
    name,
    dice: RARITY_DICE,
    rows: rowsByTotal(CELLS.map((cells) => itemAt(cells, index))),
    source: HEKSELANNEN,
  };
}

export const COLUMNS = {
  borderlands: column('Borderlands', 0),
  keep: column('Keep', 1),
  dungeon: column('Dungeon', 2),
};
