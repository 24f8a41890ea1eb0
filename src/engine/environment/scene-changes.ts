// The ways in which a scene changes without a draw: a hand setting, a return and a corrected sky.
import { compact, keysOf, recordOf } from '../lists';
import type { TableLookup } from '../tables/table';
import { type Causes, LAND_CAUSES, STARTING_CAUSES } from './causes';
import { causeOfTable, groundAt, groundDie, withWaterRule } from './draw';
import { type HouseRules, terrainAt } from './house-rules';
import { type Scene, type SceneChanges, terrainOf } from './scene';
import { PLAIN, START } from './trackers';

const MARKERS = keysOf(START);

/** Setting any of its land by hand makes a sea hex dry: a Plain, but for what is set. */
function leaveSea(scene: Scene, changes: SceneChanges, rules: HouseRules, tables: TableLookup): Scene {
  const { sea, hiddenWater, ...kept } = scene;
  if (!sea || !LAND_CAUSES.some((part) => part in changes)) return scene;
  const ground = groundAt(terrainAt(PLAIN, rules), groundDie(scene.seed), tables, scene.seed);
  const causes = { ...scene.causes, ...recordOf(LAND_CAUSES, () => 'hand' as const) };
  return { ...kept, markers: { ...scene.markers, elevation: PLAIN }, water: 'none', ground, causes };
}

/** The ground keeps its number. Before the first draw it has none, so a d100 gives it one. */
export function sceneSetByHand(
  before: Scene,
  changes: SceneChanges,
  rules: HouseRules,
  tables: TableLookup,
): Scene {
  const scene = leaveSea(before, changes, rules, tables);
  const { highland, steps, hiddenWater, ...kept } = scene;
  const markers = recordOf(MARKERS, (marker) => changes[marker] ?? scene.markers[marker]);
  const climbed = changes.elevation !== undefined;
  const terrain =
    changes.terrain ?? (climbed ? terrainAt(markers.elevation, rules) : terrainOf(scene, rules));
  const number = changes.number ?? scene.ground?.number ?? groundDie(scene.seed);
  const sameGround = scene.ground?.terrain === terrain && scene.ground.number === number;
  const causes: Causes = {
    ...(scene.causes ?? STARTING_CAUSES),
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
    ...(today.causes ?? STARTING_CAUSES),
    ...recordOf(LAND_CAUSES, () => 'return'),
  };
  return withWaterRule({ ...arrival, causes }, rules);
}

/** Before the first draw a scene has no ground, which a camp or a hex needs. */
export function sceneWithGround(scene: Scene, rules: HouseRules, tables: TableLookup): Scene {
  return scene.ground ? scene : sceneSetByHand(scene, {}, rules, tables);
}

/** Land that is on a journey's map, under a sky that has been worked out again. */
export function sceneUnderSky(land: Scene, sky: Scene): Scene {
  const { population, elevation } = land.markers;
  const onMap = land.steps && { population: land.steps.population, elevation: land.steps.elevation };
  const [was, now] = [land.causes ?? STARTING_CAUSES, sky.causes ?? STARTING_CAUSES];
  const sameCards = was.draw?.tens === now.draw?.tens && was.draw?.ones === now.draw?.ones;
  const causes = recordOf(LAND_CAUSES, (part) => was[part] ?? (sameCards ? undefined : 'map'));
  const from = was.draw && { population: was.draw.from.population, elevation: was.draw.from.elevation };
  return {
    ...land,
    ...compact({ hand: sky.hand, steps: sky.steps && { ...sky.steps, ...onMap } }),
    markers: { ...sky.markers, population, elevation },
    causes: compact({
      ...now,
      ...causes,
      draw:
        now.draw &&
        compact({ ...now.draw, from: { ...now.draw.from, ...from }, landform: was.draw?.landform }),
    }),
  };
}
