import { FULL_DECK } from '../../../src/engine/chance/deck';
import { deriveSeed, pickFrom, seededDice, seededDie, shuffled } from '../../../src/engine/chance/dice';
import { sceneAfterDraw } from '../../../src/engine/environment/draw';
import { openingScene } from '../../../src/engine/environment/scene';
import { sceneWithGround } from '../../../src/engine/environment/scene-changes';
import {
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  neighbourOf,
  turnedBy,
} from '../../../src/engine/geometry/hex-grid';
import { hexOfScene } from '../../../src/engine/journey/hex-site';
import { lookOfHex } from '../../../src/engine/journey/horizon';
import { fitLandforms } from '../../../src/engine/journey/landform';
import { draftOf } from '../../../src/engine/journey/map-draft';
import { drawHex, planHex } from '../../../src/engine/journey/new-hex';
import { USUAL_HOURS } from '../../../src/engine/journey/travel';
import { uncoverHex } from '../../../src/engine/journey/uncover';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';

/** A party that likes new land, holds its heading for a while, and turns for home when it has gone far. */
export function nextHeading(known, party, heading, reach, die) {
  const tooFar = hexesApart(party, FIRST_HEX) >= reach;
  const choices = [0, 0, 0, 0, 1, 1, -1, -1, 2, -2].flatMap((turn) => {
    const direction = turnedBy(heading, turn);
    const next = neighbourOf(party, direction);
    if (tooFar && hexesApart(next, FIRST_HEX) > hexesApart(party, FIRST_HEX)) return [];
    return Array(known(next) ? 1 : 12).fill(direction);
  });
  return pickFrom(choices.length > 0 ? choices : HEX_DIRECTIONS, die);
}

/** Ring after ring round the first hex: it turns right whenever that leads to new land. */
export function spiralHeading(known, party, heading) {
  const right = turnedBy(heading, 1);
  const turns =
    hexesApart(party, FIRST_HEX) === 1 && heading === 'N' && party.column === FIRST_HEX.column ? [2] : [1, 0];
  return turns.map((turn) => turnedBy(heading, turn)).find((way) => !known(neighbourOf(party, way))) ?? right;
}

/**
 * Uncovers `count` hexes by the journey's rules, with Camp after every third move. It keeps no journal and makes
 * no checks, so that hundreds of walks are quick.
 */
export function walk(seed, count, rules, choose) {
  let [cards, party, heading] = [[], FIRST_HEX, 'N'];
  let scene = sceneWithGround(openingScene(seed), rules, BUILT_IN_ONLY);
  let ashore = scene.markers.population;
  const deckDie = seededDie(seed, 'deck');
  const landSeed = rules.landforms
    ? fitLandforms(seed, party, { elevation: scene.markers.elevation })
    : undefined;
  const map = draftOf(() => undefined, {
    lookAt: (position, layers) => lookOfHex(position, layers, landSeed, rules),
    hasLandforms: rules.landforms,
  });
  const names = new Set();
  const founding = {
    tables: BUILT_IN_ONLY,
    hours: USUAL_HOURS,
    isNameTaken: (name) => names.has(name),
  };
  uncoverHex(map, hexOfScene(scene, party, '0'), createRoller(seededDice(seed)), founding);
  const [trail, scenes] = [[party], []];
  const nextHand = () => {
    if (cards.length === 0) cards = shuffled(FULL_DECK, deckDie);
    return cards.splice(0, 2);
  };
  const drawSky = (camped) =>
    sceneAfterDraw(scene, nextHand(), 0, { ...rules, staying: true, camped }, BUILT_IN_ONLY);
  for (let known = 1, turn = 1; known < count; turn++) {
    heading = turn === 1 ? heading : choose(map.known, party, heading);
    party = neighbourOf(party, heading);
    trail.push(party);
    if (map.known(party)) {
      const { population, elevation, water, ground, sea } = map.at(party);
      const sky = drawSky(false);
      scene = { ...sky, water, ground, sea, markers: { ...sky.markers, population, elevation } };
    } else {
      const context = { seed: deriveSeed(seed, `turn:${turn}`), tables: BUILT_IN_ONLY };
      const roller = createRoller(seededDice(context.seed));
      const plan = planHex(map, party, { scene, rules, journey: { ashore } });
      scene = drawHex(plan, nextHand(), roller, context);
      uncoverHex(map, { ...hexOfScene(scene, party, String(turn)), shaped: plan.shaped }, roller, founding);
      names.add(map.at(party).settlement);
      known++;
    }
    if (!scene.sea) ashore = scene.markers.population;
    scenes.push(scene);
    if (turn % 3 === 0) {
      scene = drawSky(true);
      scenes.push(scene);
    }
  }
  return { hexes: map.changed(), party, heading, trail, scenes };
}

export function wandering(seed, reach) {
  const die = seededDie(seed, 'walk');
  return (known, party, heading) => nextHeading(known, party, heading, reach, die);
}

/** The map after a walk without Landforms that uncovers `count` hexes. A lower `spread` gives a more compact one. */
export function walkedMap(seed, count, spread = 0.75) {
  const rules = { gentle: true, frontier: true, forests: true };
  const { hexes, party, heading, trail } = walk(
    seed,
    count,
    rules,
    wandering(seed, Math.ceil(spread * Math.sqrt(count))),
  );
  return { hexes, party, heading, trail: trail.slice(-60) };
}
