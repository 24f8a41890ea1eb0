// The two ways in which a scene changes without a draw: a hand setting and a return.
import { keysOf, recordOf } from '../lists';
import type { TableLookup } from '../tables/table';
import { type Causes, causeOfTable, compact } from './causes';
import { type HouseRules, terrainAt } from './house-rules';
import { causesOf } from './inferred-causes';
import { groundAt, groundDie, type Scene, type SceneChanges, terrainOf, withWaterRule } from './scene';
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
    ground: sameGround ? scene.ground : groundAt(terrain, number, tables),
    causes: compact(causes),
  };
  return withWaterRule(next, rules);
}

/** The land and people of a site as they were `left`, under today's sky. */
export function sceneOnReturn(left: Scene, today: Scene, rules: HouseRules): Scene {
  const { hand, steps, byHand, markers, ...land } = left;
  const causes: Causes = {
    ...causesOf(today, rules),
    ...recordOf(['population', 'elevation', 'water', 'terrain', 'number'], () => 'return'),
  };
  const { population, elevation } = markers;
  return withWaterRule({ ...land, markers: { ...today.markers, population, elevation }, causes }, rules);
}
