// Switching Landforms, Travel weather and Finds, and the offer of them to a journey that began without.
import { type Command, type Context, contextWith, type Step } from '../campaign/command';
import type { HouseRules } from '../environment/house-rules';
import { compact } from '../lists';
import { fitLandformsTo, journeyOf, NEWER_RULES } from './commands';
import { lookFromHere } from './hex-commands';
import { mapAround } from './stored-map';

/** Landforms are fitted to the party's hex when they are first switched on, and then stay as they are. */
function switchRules(title: string, change: HouseRules, context: Context): Step<'journey'> {
  const before = journeyOf(context);
  const rules = compact({ ...context.state.rules, ...change });
  if (!change.landforms) return { kind: 'journey', title, summary: `${title}.`, changes: { rules } };
  const landSeed =
    before.landSeed ?? fitLandformsTo(mapAround(before.hex, context).at(before.hex), context.seed);
  const switched = { rules, journey: { ...before, landSeed } };
  const { changes, writes } = lookFromHere(contextWith(switched, context));
  return { kind: 'journey', title, summary: `${title}.`, changes: { ...switched, ...changes }, writes };
}

export function setLandforms(landforms: boolean): Command<'journey'> {
  return (context) => switchRules(`Switch Landforms ${landforms ? 'on' : 'off'}`, { landforms }, context);
}

export function setTravelWeather(travelWeather: boolean): Command<'journey'> {
  return (context) =>
    switchRules(`Switch Travel weather ${travelWeather ? 'on' : 'off'}`, { travelWeather }, context);
}

export function setFinds(finds: boolean): Command<'journey'> {
  return (context) => switchRules(`Switch Finds ${finds ? 'on' : 'off'}`, { finds }, context);
}

export function answerOffer(accepted: boolean): Command<'journey'> {
  return (context) =>
    accepted
      ? switchRules('Switch on the new rules for journeys', NEWER_RULES, context)
      : {
          kind: 'journey',
          title: 'Go on without the new rules',
          summary: 'The journey goes on as before. The new rules can be switched on in its options.',
          changes: { journey: { ...journeyOf(context), declined: true } },
        };
}
