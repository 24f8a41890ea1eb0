// The "Why?" of a scene: for each part, what the cards were and which rule they met.
import { FULL_DECK, type Rank, rankLabel } from '../chance/deck';
import { modulo } from '../numbers';
import type { Roll } from '../tables/roller';
import { rangeLabel } from '../tables/table';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { capitalised, counted } from '../words';
import { COMPASS, compassLabel } from './compass';
import { forecast } from './forecast';
import { type HouseRules, isHeld, isLocked } from './house-rules';
import { moveOf } from './moves';
import { type Ground, numberSpelled, type Scene, type ScenePart } from './scene';
import {
  has,
  LAST_POSITION,
  type MainTracker,
  type Markers,
  positionLabel,
  pushOf,
  TRACKER_RULES,
  TRACKERS,
  type Tracker,
  towards,
} from './trackers';
import { BODY_OF_RANK, waterLabel } from './water';

type Reason = Omit<Roll, 'stream'>;

interface Draw {
  tens: Rank;
  ones: Rank;
  steps: Markers;
  rules: HouseRules;
}

const BY_HAND = 'Set by hand.';
const LOCKED = 'Locked, a house rule.';

function mainRule(tracker: MainTracker, { tens, ones, rules }: Draw): string {
  const { quality } = TRACKER_RULES[tracker];
  const kindOf = (rank: Rank): string => (has(quality, rank) ? quality.name : quality.opposite);
  const cards =
    kindOf(tens) === kindOf(ones)
      ? `${rankLabel(tens)} and ${rankLabel(ones)} are both ${kindOf(tens)}`
      : `${rankLabel(tens)} is ${kindOf(tens)} and ${rankLabel(ones)} is ${kindOf(ones)}`;
  return rules.gentle ? `${cards}, at our Gentle pace` : cards;
}

function windRule({ tens }: Draw, called: number): string {
  const push = pushOf('wind', tens);
  if (push === 0) return `${tens} is not a square or a cube`;
  if (called === 0) return 'At our Gentle pace a rising wind needs a high Ones card too';
  return `${rankLabel(tens)} is a ${push > 0 ? 'high' : 'low'} square or cube`;
}

function trackerReason(tracker: Tracker, scene: Scene, draw: Draw): Omit<Reason, 'label'> {
  const to = scene.markers[tracker];
  if (isHeld(tracker, draw.rules)) return { result: positionLabel(tracker, to), rule: LOCKED };
  const from = modulo(to - draw.steps[tracker] - 1, LAST_POSITION) + 1;
  const { called, taken } = moveOf(tracker, from, draw.tens, draw.ones, draw.rules);
  const cause = tracker === 'wind' ? windRule(draw, called) : mainRule(tracker, draw);
  const move = called === 0 ? 'no move' : `${counted(Math.abs(called), 'step')} ${towards(tracker, called)}`;
  const ending = taken !== called ? ', stopping at the end' : to !== from + taken ? ', wrapping round' : '';
  const before = { ...scene, markers: { ...scene.markers, [tracker]: from } };
  return {
    result:
      from === to
        ? positionLabel(tracker, to)
        : `${positionLabel(tracker, from)} → ${positionLabel(tracker, to)}`,
    rule: `${cause}: ${move}${ending}.`,
    chance: forecast(before, draw.rules, FULL_DECK)[tracker][to - 1],
  };
}

function directionReason(
  { markers: { direction } }: Scene,
  { tens, ones, rules }: Draw,
): Omit<Reason, 'label'> {
  if (isHeld('direction', rules)) return { result: compassLabel(direction), rule: LOCKED };
  const turn = tens - ones;
  const move =
    turn === 0
      ? 'no turn'
      : `${counted(Math.abs(turn), 'point')} ${turn > 0 ? 'clockwise' : 'anticlockwise'}`;
  return {
    result: `${compassLabel(modulo(direction - turn, COMPASS.length))} → ${compassLabel(direction)}`,
    rule: `${tens} minus ${ones}: ${move}.`,
  };
}

function waterReason(scene: Scene, { tens, ones, rules }: Draw): Omit<Reason, 'label'> {
  const result = waterLabel(scene.water);
  if (isLocked('water', rules)) return { result, rule: LOCKED };
  if (rules.waterOff) return { result, rule: 'Water was switched off.' };
  const added = BODY_OF_RANK[ones] ? `, and a Ones ${ones} adds a ${BODY_OF_RANK[ones]}` : '';
  return {
    result,
    rule: BODY_OF_RANK[tens]
      ? `A Tens ${tens} brings a ${BODY_OF_RANK[tens]}${added}.`
      : 'The Tens card is not a 3, 6 or 9.',
    chance: forecast(scene, rules, FULL_DECK).water[scene.water],
  };
}

function groundReason({ hand, markers, byHand }: Scene, ground: Ground, rules: HouseRules): Reason {
  const table = TERRAIN_TABLES[ground.terrain].name;
  const chosen = byHand?.includes('terrain')
    ? 'The table was chosen by hand'
    : `${positionLabel('elevation', markers.elevation)} selects the ${table} table`;
  const spelled = hand && numberSpelled(hand[0].rank, hand[1].rank) === ground.number;
  const usual = `${chosen}, and ${spelled ? 'the cards spell' : 'a d100 gave'} ${ground.number}.`;
  const kept = isLocked('ground', rules) && LOCKED;
  return {
    label: `Ground · ${ground.ownTable ?? table}`,
    result: ground.row.text,
    rule: kept || usual,
    total: ground.number,
    range: rangeLabel(ground.row),
    chance: (ground.row.max - ground.row.min + 1) / 100,
  };
}

/** `rules` are the ones that the draw was made under. Chances are for a full deck. */
export function explainScene(scene: Scene, rules: HouseRules): Roll[] {
  const { hand, steps, ground, markers } = scene;
  const draw = hand && steps && { tens: hand[0].rank, ones: hand[1].rank, steps, rules };

  function reason(
    part: ScenePart,
    label: string,
    result: string,
    explain: (draw: Draw) => Omit<Reason, 'label'>,
  ): Reason {
    if (scene.byHand?.includes(part)) return { label, result, rule: BY_HAND };
    return draw ? { label, ...explain(draw) } : { label, result, rule: 'No card moved it.' };
  }

  const trackers = TRACKERS.filter((tracker) => tracker !== 'wind' || !rules.windOff).map((tracker) =>
    reason(tracker, capitalised(tracker), positionLabel(tracker, markers[tracker]), (cards) =>
      trackerReason(tracker, scene, cards),
    ),
  );
  return [
    ...trackers,
    !rules.windOff &&
      reason('direction', 'Wind direction', compassLabel(markers.direction), (cards) =>
        directionReason(scene, cards),
      ),
    reason('water', 'Major water', waterLabel(scene.water), (cards) => waterReason(scene, cards)),
    ground && groundReason(scene, ground, rules),
  ].flatMap((each) => (each ? [{ ...each, stream: 'deck' }] : []));
}
