import { deal, newDeck } from '../../../src/engine/chance/deck';
import { deriveSeed, pickFrom, seededDice, seededDie } from '../../../src/engine/chance/dice';
import { groundAt, sceneAfterDraw } from '../../../src/engine/environment/draw';
import { openingScene } from '../../../src/engine/environment/scene';
import {
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  neighbourOf,
  turnedBy,
} from '../../../src/engine/geometry/hex-grid';
import { hexId } from '../../../src/engine/journey/hex';
import { draftOf } from '../../../src/engine/journey/map-draft';
import { USUAL_HOURS } from '../../../src/engine/journey/travel';
import { isForest, uncoverHex } from '../../../src/engine/journey/uncover';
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

/** The map after a walk that uncovers `count` hexes. A lower `spread` gives a more compact one. */
export function walkedMap(seed, count, spread = 0.75) {
  const rules = { gentle: true, frontier: true };
  const hexes = new Map();
  const known = (position) => hexes.get(hexId(position));
  const names = new Set();
  const founding = {
    tables: BUILT_IN_ONLY,
    hours: USUAL_HOURS,
    isNameTaken: (name) => names.has(name),
    isRenamed: () => false,
  };
  const die = seededDie(seed, 'walk');
  let [deck, scene, party, heading] = [newDeck(seed), openingScene(seed), FIRST_HEX, 'N'];
  const trail = [];
  for (let turn = 0; ; turn++) {
    trail.push(party);
    if (!known(party)) {
      const dealt = deal(deck);
      const turnSeed = deriveSeed(seed, `turn:${turn}`);
      const roller = createRoller(seededDice(turnSeed));
      const { markers, water, ground } = sceneAfterDraw(scene, dealt.hand, turnSeed, rules, BUILT_IN_ONLY);
      const wooded = isForest(markers.elevation, scene.ground?.terrain, rules, roller);
      const map = draftOf(known);
      const land = { seed: turnSeed, population: markers.population, elevation: markers.elevation, water };
      const cover = wooded ? groundAt('wooded', ground.number, BUILT_IN_ONLY) : ground;
      uncoverHex(map, { ...party, ...land, ground: cover, site: String(turn) }, roller, founding);
      for (const hex of map.changed()) hexes.set(hexId(hex), hex);
      names.add(known(party).settlement);
      deck = dealt.deck;
    }
    if (hexes.size >= count) return { hexes: [...hexes.values()], party, heading, trail: trail.slice(-60) };
    const { population, elevation, ground } = known(party);
    scene = { ...scene, ground, markers: { ...scene.markers, population, elevation } };
    heading = nextHeading(known, party, heading, Math.ceil(spread * Math.sqrt(count)), die);
    party = neighbourOf(party, heading);
  }
}
