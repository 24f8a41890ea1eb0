// What two cards make of a scene.
import type { Hand, Rank } from '../chance/deck';
import { seededDice, seededDie } from '../chance/dice';
import { compact } from '../lists';
import { followUpRow } from '../tables/follow-up';
import { createRoller, resultOdds } from '../tables/roller';
import { rowFor, type TableLookup } from '../tables/table';

import { TERRAIN_TABLES, type Terrain, tableOfTerrain } from '../terrain/terrain';
import type { Cause, Causes } from './causes';
import { countryOf } from './country';
import { type DrawRules, type HouseRules, heldBy, terrainAt } from './house-rules';
import { moveMarkers } from './moves';
import type { Ground, Scene } from './scene';
import { LAST_POSITION, TRACKERS } from './trackers';
import { type Water, waterOf } from './water';

/** Every entry holds a copy of the scene, and a row may ask for hundreds of rolls. */
const MOST_ROLLS_KEPT = 12;

/** The cards as a d100: a 10 is the digit 0, and two of them are 100. */
export function numberSpelled(tens: Rank, ones: Rank): number {
  return (tens % 10) * 10 + (ones % 10) || 100;
}

/** `seed` is for any dice in the words of a player's row. */
export function groundAt(terrain: Terrain, number: number, tables: TableLookup, seed = 0): Ground {
  const table = tableOfTerrain(terrain, tables);
  const row = rowFor(table, number);
  if (table === TERRAIN_TABLES[terrain]) return { terrain, number, row };
  const roller = createRoller(seededDice(seed), 'ground-words');
  const ground = {
    terrain,
    number,
    row: followUpRow(row, table, roller, tables),
    ownTable: table.name,
    odds: resultOdds(table, row),
  };
  return roller.rolls.length > 0 ? { ...ground, rolls: roller.rolls.slice(0, MOST_ROLLS_KEPT) } : ground;
}

/** The scene with its water hidden or shown, as the Major water switch has it. */
export function withWaterRule({ hiddenWater, ...scene }: Scene, rules: HouseRules): Scene {
  const water = hiddenWater ?? scene.water;
  if (!rules.waterOff || water === 'none') return { ...scene, water };
  return { ...scene, water: 'none', hiddenWater: water };
}

/** The water of the next scene, whether it is shown or hidden. */
export function waterAfter(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules): Water {
  const present = scene.hiddenWater ?? scene.water;
  if (heldBy('water', rules)) return present;
  const brought = rules.waterOff ? 'none' : waterOf(tens, ones);
  return brought === 'none' && rules.steers?.includes('water') ? present : brought;
}

/** Whether the next draw leaves the ground as it is. The first draw has none to leave, and a lock holds no sea. */
export function keepsGround(scene: Scene, rules: HouseRules): scene is Scene & { ground: Ground } {
  return Boolean(scene.ground && heldBy('ground', rules) && (rules.staying || !scene.sea));
}

export function groundDie(seed: number): number {
  return seededDie(seed, 'ground')(100);
}

export function causeOfTable(rules: HouseRules): Cause | undefined {
  return countryOf(rules) ? 'country' : rules.terrains && 'mapping';
}

function causeOfWater(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules): Cause | undefined {
  const byCards = !rules.waterOff && waterOf(tens, ones) !== 'none';
  const followed =
    !byCards && rules.steers?.includes('water') && (scene.hiddenWater ?? scene.water) !== 'none';
  return heldBy('water', rules) ?? (followed ? 'followed' : rules.waterOff ? 'off' : undefined);
}

function causesOfDraw(scene: Scene, tens: Rank, ones: Rank, rules: DrawRules, d100?: number): Causes {
  const { gentle, frontier, steers, travelWeather, landform, camped } = rules;
  const groundHeld = keepsGround(scene, rules) ? heldBy('ground', rules) : undefined;
  const causes: Causes = {
    draw: compact({
      tens,
      ones,
      from: scene.markers,
      following: steers?.includes('water') ? (scene.hiddenWater ?? scene.water) : undefined,
      gentle,
      frontier,
      steers,
      travelWeather,
      landform,
      camped,
    }),
    water: causeOfWater(scene, tens, ones, rules),
    terrain: groundHeld ?? causeOfTable(rules),
    number: groundHeld ?? (rules.groundByDice && (d100 ? 'real-dice' : 'dice')),
  };
  for (const marker of [...TRACKERS, 'direction'] as const) causes[marker] = heldBy(marker, rules);
  return compact(causes);
}

/** `d100` is a real throw for Ground by dice. Without one the app throws. */
export function sceneAfterDraw(
  scene: Scene,
  hand: Hand,
  seed: number,
  rules: DrawRules,
  tables: TableLookup,
  d100?: number,
): Scene {
  const [{ rank: tens }, { rank: ones }] = hand;
  const { markers, steps } = moveMarkers(scene.markers, tens, ones, rules);
  const highland =
    steps.elevation === 0 ? scene.highland : scene.markers.elevation + steps.elevation > LAST_POSITION;
  const next = {
    markers,
    steps,
    hand,
    water: waterAfter(scene, tens, ones, rules),
    ...(highland && { highland }),
    causes: causesOfDraw(scene, tens, ones, rules, d100),
  };
  if (keepsGround(scene, rules)) {
    const { hiddenWater, highland, arrival, ahead, ...site } = scene;
    // A lock takes the ground to a new site, and leaves behind what the map put on it.
    const kept = rules.staying ? site : { seed: scene.seed, ground: scene.ground };
    return withWaterRule({ ...kept, ...next }, rules);
  }
  const number = rules.groundByDice ? (d100 ?? groundDie(seed)) : numberSpelled(tens, ones);
  const ground = groundAt(terrainAt(markers.elevation, rules), number, tables, seed);
  return withWaterRule({ ...next, seed, ground }, rules);
}
