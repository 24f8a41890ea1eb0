// What decides an unexplored hex, strongest first: what was prepared, a lock, Country, then the landform and the cards.

import type { State } from '../campaign/records';
import { type Land, sceneOn } from '../campaign/site';
import type { Hand } from '../chance/deck';
import { type Cause, type Causes, LAND_CAUSES } from '../environment/causes';
import { groundAt, keepsGround, sceneAfterDraw } from '../environment/draw';
import { type DrawRules, isLocked, type Lockable } from '../environment/house-rules';
import type { Scene } from '../environment/scene';
import { LAST_POSITION, PLAIN } from '../environment/trackers';
import { HEX_DIRECTIONS, type HexPosition, neighbourOf } from '../geometry/hex-grid';
import { recordOf } from '../lists';
import type { Roller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import type { Terrain } from '../terrain/terrain';
import type { SeenHex } from './hex';
import { mayBeForest } from './horizon';
import { OPEN_SEA } from './landform';
import type { MapDraft } from './map-draft';
import { isPreparedDry, type PreparedHex } from './prepared';

/** The draw that makes a hex, before its cards are known. The move and its odds both go by it. */
export interface HexPlan {
  /** The scene that the cards move. It has the values that are fixed, and `rules` lock them. */
  from: Scene;
  rules: DrawRules;
  /** Of the parts that are fixed. */
  causes: Causes;
  landform?: SeenHex;
  terrain?: Terrain;
  /** The hex will be made from its landform. */
  shaped?: true;
}

export const SEA_LAND: Omit<Land, 'seed'> = {
  sea: true,
  population: LAST_POSITION,
  elevation: OPEN_SEA.elevation,
  water: 'large-lake',
  ground: {
    terrain: 'clear',
    number: 1,
    row: { min: 1, max: 100, text: 'Open sea', feature: 'Featureless' },
  },
};

const STEEPEST = 2;
const PREPARED_PARTS = ['population', 'elevation', 'water'] as const;

/** The heights that are within two of every known neighbour, if there are any. The sea has no height. */
function heightsAllowed(map: MapDraft, position: HexPosition): { least: number; most: number } {
  const heights = HEX_DIRECTIONS.flatMap((edge) => {
    const hex = map.known(neighbourOf(position, edge));
    return hex && !hex.sea ? hex.elevation : [];
  });
  const least = Math.max(1, Math.max(...heights) - STEEPEST);
  const most = Math.min(LAST_POSITION, Math.min(...heights) + STEEPEST);
  return least <= most ? { least, most } : { least: 1, most: LAST_POSITION };
}

function isSea(
  prepared: PreparedHex | undefined,
  landform: SeenHex | undefined,
  { scene, rules }: Setting,
): boolean {
  if (prepared?.sea || (prepared && isPreparedDry(prepared))) return Boolean(prepared.sea);
  const isHeld = isLocked('elevation', rules) || isLocked('ground', rules);
  return Boolean(isHeld ? scene.sea : landform?.sea);
}

type Setting = Pick<State, 'scene' | 'rules' | 'journey'>;

export function planHex(map: MapDraft, position: HexPosition, state: Setting): HexPlan {
  const { scene, rules, journey } = state;
  const prepared = map.prepared.at(position);
  const look = map.landformAt(position);
  // With Landforms switched off, a sea that has been seen is still there.
  const landform = map.hasLandforms ? look : undefined;
  const shaped = map.hasLandforms && !prepared?.imported ? true : undefined;
  if (isSea(prepared, look, state)) {
    return {
      from: sceneOn({ ...SEA_LAND, seed: scene.seed }, scene),
      rules: { ...rules, staying: true },
      causes: recordOf(LAND_CAUSES, () => 'sea'),
      shaped,
    };
  }

  const fixed = PREPARED_PARTS.filter((part) => prepared?.[part] !== undefined);
  // A lock holds none of the sea once the party has landed.
  const isLifted = (part: Lockable): boolean =>
    scene.sea
      ? ['elevation', 'ground', 'water'].includes(part)
      : part === 'ground' && Boolean(prepared?.terrain);
  const { sea, highland, hiddenWater, ...left } = scene;
  const markers = {
    ...scene.markers,
    population: prepared?.population ?? (sea ? journey?.ashore : undefined) ?? scene.markers.population,
    elevation: prepared?.elevation ?? (sea ? PLAIN : scene.markers.elevation),
  };
  const height = landform && (landform.sea ? PLAIN : landform.elevation);
  return {
    from: {
      ...left,
      ...(highland && !landform && { highland }),
      markers,
      water: prepared?.water ?? hiddenWater ?? scene.water,
    },
    rules: {
      ...rules,
      locks: [...(rules.locks ?? []).filter((part) => !isLifted(part)), ...fixed],
      // On a journey Follow the water turns the heading, and copies no water.
      steers: rules.steers?.filter((steer) => steer !== 'water'),
      ...(height && { landform: { height, ...heightsAllowed(map, position) } }),
    },
    causes: recordOf(fixed, () => 'prepared'),
    landform,
    terrain: prepared?.terrain,
    shaped,
  };
}

/** The terrain table of a new hex at this elevation, if something other than the mapping gives it. */
export function chooseTerrain(
  { from, rules, landform, terrain }: HexPlan,
  elevation: number,
  roller: Roller,
): { terrain: Terrain; cause: Cause } | undefined {
  if (terrain) return { terrain, cause: 'prepared' };
  if (keepsGround(from, rules) || !mayBeForest(elevation, rules)) return undefined;
  if (landform) return landform.forest ? { terrain: 'wooded', cause: 'landform' } : undefined;
  const inWoods = from.ground?.terrain === 'wooded';
  const isWooded = roller.on('forest').check(inWoods ? 'Forests, coming from woods' : 'Forests', {
    dice: 'd6',
    min: 1,
    max: inWoods ? 4 : 1,
    pass: 'Wooded',
    fail: 'No forest',
  });
  return isWooded ? { terrain: 'wooded', cause: 'forest' } : undefined;
}

/** The scene of the new hex. `d100` is a real throw for Ground by dice. */
export function drawHex(
  plan: HexPlan,
  hand: Hand,
  roller: Roller,
  { seed, tables }: { seed: number; tables: TableLookup },
  d100?: number,
): Scene {
  const drawn = sceneAfterDraw(plan.from, hand, seed, plan.rules, tables, d100);
  const scene = { ...drawn, seed, causes: { ...drawn.causes, ...plan.causes } };
  const chosen = chooseTerrain(plan, scene.markers.elevation, roller);
  if (!chosen) return scene;
  const ground = groundAt(chosen.terrain, scene.ground?.number ?? 1, tables, seed);
  return { ...scene, ground, causes: { ...scene.causes, terrain: chosen.cause } };
}
