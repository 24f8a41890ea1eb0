// The two ways in which a scene changes without a draw: a hand setting and a return.
import { keysOf, recordOf } from '../lists';
import type { TableLookup } from '../tables/table';
import { type Causes, compact } from './causes';
import { causeOfTable, groundAt, groundDie, withWaterRule } from './draw';
import { type HouseRules, terrainAt } from './house-rules';
import { causesOf } from './inferred-causes';
import { type Scene, type SceneChanges, terrainOf } from './scene';
import { START } from './trackers';

const MARKERS = keysOf(START);

/** The ground keeps its number. Before the first draw it has none, so a d100 gives it one. */
export function sceneSetByHand(
  scene: Scene,
  changes: SceneChanges,
  rules: HouseRules,
  tables: TableLookup,
): Scene {
  const { highland, steps, hiddenWater, ...kept } = scene;
  const markers = recordOf(MARKERS, (marker) => changes[marker] ?? scene.markers[marker]);
  const climbed = changes.elevation !== undefined;
  const terrain =
    changes.terrain ?? (climbed ? terrainAt(markers.elevation, rules) : terrainOf(scene, rules));
  const number = changes.number ?? scene.ground?.number ?? groundDie(scene.seed);
  const sameGround = scene.ground?.terrain === terrain && scene.ground.number === number;
  const causes: Causes = {
    ...causesOf(scene, rules),
    ...((climbed || !scene.ground) && { terrain: causeOfTable(rules) }),
    ...(!scene.ground && { number: 'dice' }),
    ...recordOf(keysOf(changes), (part) => (part === 'number' ? 'real-dice' : 'hand')),
  };
  const next: Scene = {
    ...kept,
    ...(highland && !climbed && { highland }),
    ...(steps && { steps: recordOf(MARKERS, (marker) => (marker in changes ? 0 : steps[marker])) }),
    markers,
    water: changes.water ?? hiddenWater ?? scene.water,
    ground: sameGround ? scene.ground : groundAt(terrain, number, tables, scene.seed),
    causes: compact(causes),
  };
  return withWaterRule(next, rules);
}

/** A site's land under today's sky, given as `arrival`, with the causes of both. */
export function sceneOnReturn(arrival: Scene, today: Scene, rules: HouseRules): Scene {
  const causes: Causes = {
    ...causesOf(today, rules),
    ...recordOf(['population', 'elevation', 'water', 'terrain', 'number'], () => 'return'),
  };
  return withWaterRule({ ...arrival, causes }, rules);
}
