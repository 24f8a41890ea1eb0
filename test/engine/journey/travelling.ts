import { setForests } from '../../../src/engine/campaign/referee-commands';
import { seededDie } from '../../../src/engine/chance/dice';
import { isTimeToCamp } from '../../../src/engine/environment/clock';
import { hexId } from '../../../src/engine/geometry/hex-id';
import { startJourney } from '../../../src/engine/journey/commands';
import { moveParty } from '../../../src/engine/journey/move';
import { camp } from '../../../src/engine/play/draw';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { at } from './support';
import { nextHeading } from './walk';

/** A campaign whose journey has just started, after any commands given. */
export function testJourney(seed = 1, before = [], options = {}, start = startJourney) {
  const campaign = testCampaign(seed, options);
  for (const command of [...before, start]) campaign.play(command);
  const known = (position) => campaign.ask(({ record }) => record('hex', hexId(position)));
  const die = seededDie(seed, 'walk');
  return Object.assign(campaign, {
    known,
    hex: (label) => known(at(label)),
    list: (collection) => campaign.ask(({ list }) => list(collection)),
    move: (direction, tens, ones) => campaign.play(moveParty(direction, tens && { entered: [tens, ones] })),
    /** One more move of a walk that loops back within so many hexes of its start, or Camp if it is late. */
    walkOn(reach) {
      const { hex, heading } = campaign.state.journey;
      const next = moveParty(nextHeading(known, hex, heading, reach, die));
      return campaign.play(isTimeToCamp(campaign.state) ? camp() : next);
    },
  });
}

/** The start of a journey as format 2 made it: with no landforms or leads, and nothing seen. */
function startWithoutNewRules(context) {
  const { changes, writes, ...step } = startJourney(context);
  const { landforms, travelWeather, finds, ...rules } = changes.rules;
  const { landSeed, seen, named, ...journey } = changes.journey;
  const { lands, ahead, ...scene } = changes.scene;
  const kept = writes.filter(({ collection }) => ['hex', 'settlement', 'site'].includes(collection));
  const nameless = kept.map(({ value: { lands, town, ...value }, ...write }) => ({ ...write, value }));
  return { ...step, changes: { ...changes, rules, journey, scene }, writes: nameless };
}

export function olderJourney(seed = 1, before = [], options = {}) {
  return testJourney(seed, before, options, startWithoutNewRules);
}

/** It starts on an empty Plain with Landforms and Forests off, where a 2 and a 7 always give another: Clear, and two hours away. */
export function plainsJourney(seed = 1, options = {}) {
  const journey = olderJourney(seed, [setByHand({ population: 7, elevation: 3 })], options);
  journey.play(setForests(false));
  return journey;
}
