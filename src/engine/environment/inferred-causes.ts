// A scene from outside, such as a link's, has no record of its causes. These are the ones that its values prove.
import { compact, recordOf } from '../lists';
import { modulo } from '../numbers';
import { type Cause, type Causes, type DrawRecord, SCENE_PARTS, type ScenePart } from './causes';
import { causeOfTable, numberSpelled } from './draw';
import { type HouseRules, terrainAt } from './house-rules';
import { moveMarkers, positionBefore } from './moves';
import type { Scene } from './scene';
import { COMPASS, type Markers, TRACKERS } from './trackers';
import { waterOf } from './water';

/** The draw at the campaign's pace, unless only the other pace gives the steps that were taken. */
function inferredDraw({ hand, steps, markers }: Scene, rules: HouseRules): DrawRecord | undefined {
  if (!hand || !steps) return undefined;
  const [{ rank: tens }, { rank: ones }] = hand;
  const from: Markers = {
    ...recordOf(TRACKERS, (tracker) => positionBefore(markers[tracker], steps[tracker])),
    direction: modulo(markers.direction - steps.direction, COMPASS.length),
  };
  const atPace = moveMarkers(from, tens, ones, { gentle: rules.gentle }).steps;
  const fits = TRACKERS.every((tracker) => [0, atPace[tracker]].includes(steps[tracker]));
  return compact({ tens, ones, from, gentle: fits ? rules.gentle : !rules.gentle });
}

function inferredCause(
  part: ScenePart,
  scene: Scene,
  rules: HouseRules,
  draw?: DrawRecord,
): Cause | undefined {
  const { hand, ground, markers } = scene;
  if (!hand && !ground) return 'start';
  if (part === 'terrain') {
    if (ground?.terrain === terrainAt(markers.elevation, {})) return undefined;
    return ground?.terrain === terrainAt(markers.elevation, rules) ? causeOfTable(rules) : 'unknown';
  }
  if (!hand) return 'unknown';
  const [{ rank: tens }, { rank: ones }] = hand;
  if (part === 'water') return scene.water === waterOf(tens, ones) ? undefined : 'house-rule';
  if (part === 'number') return ground?.number === numberSpelled(tens, ones) ? undefined : 'house-rule';
  return draw && moveMarkers(draw.from, tens, ones, draw).markers[part] === markers[part]
    ? undefined
    : 'house-rule';
}

export function inferCauses(scene: Scene, rules: HouseRules): Causes {
  const draw = inferredDraw(scene, rules);
  return compact({ draw, ...recordOf(SCENE_PARTS, (part) => inferredCause(part, scene, rules, draw)) });
}

/** A link carries no house rules, so whatever the rules as written do not give stays unexplained. */
export function causesOfLink(scene: Scene): Causes {
  const inferred = inferredDraw(scene, {});
  const draw = inferred && compact({ ...inferred, gentle: false });
  const causes = recordOf(SCENE_PARTS, (part) => inferredCause(part, scene, {}, draw) && ('link' as const));
  return compact({ draw, ...causes });
}
