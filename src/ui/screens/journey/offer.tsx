import type { VNode } from 'preact';
import { answerOffer } from '../../../engine/journey/switches';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';

/** For a journey that began without the rules that a new one has. Either answer puts it away. */
export default function NewRulesOffer(): VNode {
  return (
    <section class="panel stack journey-offer" aria-label="New rules">
      <p>
        <b>New for journeys:</b> ranges, coasts and a horizon, weather that slows a march, and finds and
        rumours. Every hex that you have stays as it is.
      </p>
      <div class="journey-fields">
        <Button onClick={() => play(answerOffer(false))}>Not now</Button>
        <Button look="primary" onClick={() => play(answerOffer(true))}>
          Switch them on
        </Button>
      </div>
    </section>
  );
}
