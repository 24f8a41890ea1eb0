// Encounters on the Journey screen: their cards lie under the scene, and a banner on the map leads to them.
import { Dices, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Query } from '../../../engine/campaign/command';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { checksOwed } from '../../../engine/encounter/days';
import { liveMeetings } from '../../../engine/encounter/site-meetings';
import { groupsInWords } from '../../../engine/encounter/words';
import { dayOfMarch } from '../../../engine/environment/clock';
import { listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { LiveMeetings } from '../../views/encounter/meetings-view';

const MEETINGS_ID = 'journey-meetings';

const whoIsMet: Query<string> = (context) =>
  listed(liveMeetings(context).map(({ groups }) => groupsInWords(groups)));

const checkIsDue: Query<boolean> = (context) =>
  checksOwed(context, { day: dayOfMarch(context.state), upTo: 'now' }) > 0;

function MetBanner(): VNode | null {
  const { state, cursor } = useHead();
  const met = useQuery(whoIsMet);
  if (met === '' && state.site.meetings === cursor) return <p class="journey-quiet">Checked: no encounter</p>;
  return met ? (
    <Button
      look="primary"
      icon={Swords}
      onClick={() => document.getElementById(MEETINGS_ID)?.scrollIntoView()}
    >
      <span>Encounter: {met}</span>
    </Button>
  ) : null;
}

function DiceBanner({ onDice }: { onDice: () => void }): VNode | null {
  return useQuery(checkIsDue) ? (
    <Button icon={Dices} onClick={onDice}>
      <span>A check is due: Real dice</span>
    </Button>
  ) : null;
}

/** Most moves bring no check, and then neither of these reads anything. */
export function HappeningBanner({ onDice }: { onDice: () => void }): VNode {
  const { state } = useHead();
  return (
    <div class="journey-banner">
      {state.site.meetings !== undefined && <MetBanner key={state.site.meetings} />}
      {journeyUnderWay(state)?.realDice && <DiceBanner onDice={onDice} />}
    </div>
  );
}

export function Happening(): VNode {
  return <div id={MEETINGS_ID}>{useHead().state.site.meetings !== undefined && <LiveMeetings />}</div>;
}
