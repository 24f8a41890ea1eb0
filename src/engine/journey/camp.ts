import { type Command, contextWith } from '../campaign/command';
import { placeName } from '../campaign/places';
import { type DrawOptions, draw } from '../campaign/scene-commands';
import { cardLabel } from '../chance/deck';
import { makeChecks, type RealDice } from '../encounter/days';
import { clockAfterCamp, dayOfMarch } from '../environment/clock';
import { narrate } from '../environment/narration';
import { sceneWithGround } from '../environment/scene-changes';
import { listed } from '../words';

export interface CampOptions extends Pick<DrawOptions, 'entered'> {
  real?: readonly RealDice[];
}

/** With or without a journey: the checks still owed, by night under the old sky, then a new sky at 08:00. */
export function camp({ entered, real }: CampOptions = {}): Command<'camp'> {
  return (context) => {
    const { state } = context;
    const checks = makeChecks(context, { day: dayOfMarch(state), upTo: 'all', night: true, real });
    const scene = sceneWithGround(state.scene, state.rules, context.tables);
    const sky = draw({ entered, skyOnly: true })(contextWith({ ...checks?.changes, scene }, context));
    const changes = { ...checks?.changes, ...sky.changes, ...clockAfterCamp(state) };
    const morning = narrate({ ...state, ...changes, place: placeName(state.site.id, context) });
    return {
      kind: 'camp',
      title: `Camp until day ${changes.day}, ${listed(sky.input.map(cardLabel))}`,
      summary: checks ? `In the night: ${checks.words} ${morning}` : morning,
      input: sky.input,
      outcome: checks ? { checks: checks.outcome } : {},
      changes,
    };
  };
}
