import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { amend, rollAgain, rollLair } from '../../../engine/encounter/commands';
import { checkToday } from '../../../engine/encounter/days';
import { hasSwimmer, type Meeting } from '../../../engine/encounter/meeting';
import type { Today } from '../../../engine/encounter/today';
import { foeOf } from '../../../engine/encounter/words';
import { fieldForEncounter } from '../../../engine/field/commands';
import { lairLink } from '../../../formats/links/encounter';
import { Button } from '../../kit/button';
import { ShareButton } from '../../kit/share';
import { play } from '../../session/actions';
import { navigate } from '../../session/route';
import { LairCard } from '../../views/encounter/lair-card';
import { MeetingActions } from '../../views/encounter/meeting-actions';
import { MeetingsView } from '../../views/encounter/meetings-view';
import { EmptyRoad } from '../../views/encounter/quiet-card';

async function openField(meeting: Meeting, placed: string | undefined): Promise<void> {
  const foe = foeOf(meeting);
  if (foe === placed || (await play(fieldForEncounter({ foe, swimmer: hasSwimmer(meeting) }))))
    navigate('#/field');
}

function actionsFor(meeting: Meeting, placed: string | undefined): VNode {
  return (
    <MeetingActions
      meeting={meeting}
      onField={() => openField(meeting, placed)}
      onRollAgain={() => play(rollAgain(meeting))}
      onAmend={(change) => play(amend(meeting, change))}
    />
  );
}

export function Results({ today: { due, met, lair, foe } }: { today: Today }): VNode {
  const top = useRef<HTMLDivElement>(null);
  const lairFirst = lair && lair.id > (met?.id ?? 0);
  const newest = lairFirst ? lair.id : (met?.outcome.meetings[0]?.seed ?? met?.id);
  useEffect(() => {
    top.current?.closest('.screen-body')?.scrollTo(0, 0);
    // With large text the picker fills the screen, and the result must still be seen.
    if (newest !== undefined) top.current?.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
  }, [newest]);

  const cards = [
    met && <MeetingsView key="met" entry={met} actionsFor={(meeting) => actionsFor(meeting, foe)} />,
    lair && (
      <LairCard key="lair" lair={lair.outcome}>
        <div class="encounter-actions row">
          <Button look="quiet" icon={RefreshCw} onClick={() => play(rollLair)}>
            Another cave
          </Button>
          <ShareButton title="This cave" link={lairLink(lair.outcome.seed)} />
        </div>
      </LairCard>
    ),
  ];
  return (
    <div class="stack" ref={top}>
      {lairFirst ? cards.toReversed() : cards}
      {met || lair ? (
        <Button onClick={() => play(checkToday())}>{due ? 'Check today' : 'Make an extra check'}</Button>
      ) : (
        <EmptyRoad>
          <div class="encounter-group stack">
            <h2>Who do we meet?</h2>
            <p>{due ? 'Today’s check has not been made.' : 'No check is due today.'}</p>
          </div>
        </EmptyRoad>
      )}
    </div>
  );
}
