import type { HouseRules } from '../environment/house-rules';
import type { Roller } from '../tables/roller';
import type { Terrain } from '../terrain/terrain';
import type { Hex } from './hex';
import type { MapDraft } from './map-draft';
import { joinRivers } from './rivers';
import { type Founding, settle } from './settlements';

const PLAIN = 3;
const HILLS = 5;

/** On a journey Follow the water turns the heading, and copies no water. */
export function rulesForNewHex(rules: HouseRules): HouseRules {
  return { ...rules, steers: rules.steers?.filter((steer) => steer !== 'water') };
}

/** The Forests rule: whether a new hex is Wooded, whatever its elevation would give. */
export function isForest(
  elevation: number,
  justLeft: Terrain | undefined,
  rules: HouseRules,
  roller: Roller,
): boolean {
  if (rules.terrains || elevation < PLAIN || elevation > HILLS) return false;
  const inWoods = justLeft === 'wooded';
  return roller.on('forest').check(inWoods ? 'Forests, coming from woods' : 'Forests', {
    dice: 'd6',
    min: 1,
    max: inWoods ? 4 : 1,
    pass: 'Wooded',
    fail: 'No forest',
  });
}

/** Puts new land on the map, and joins it to the rivers, settlements and roads around it. */
export function uncoverHex(map: MapDraft, hex: Hex, roller: Roller, founding: Founding): void {
  map.put(hex);
  joinRivers(map, hex, roller.on('river').die);
  settle(map, hex, roller.on('name'), founding);
}
