import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import type { Entry } from '../../../engine/campaign/records';
import { markCleared, type RolledLair, rollLair, type Today } from '../../../engine/encounter/commands';
import { lairLink } from '../../../formats/links/encounter';
import { Button } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { useScrollToTop } from '../../kit/scrolling';
import { ShareButton } from '../../kit/share';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { LairCard } from '../../views/encounter/group-view';
import { EmptyRoad, MeetingsView } from '../../views/encounter/meetings-view';
import { EditStatLines } from '../../views/encounter/stat-lines';
import { LairSwitch } from '../../views/players/secret-switch';

export const LAIR_ID = 'lair-of-this-site';

function LairHere({ lair }: { lair: RolledLair }): VNode {
  const { dwellers } = lair.result;
  return (
    <div id={LAIR_ID}>
      <LairCard lair={lair} secrecy={<LairSwitch seed={lair.seed} />}>
        <div class="encounter-cleared">
          <Toggle
            label="Cleared"
            checked={lair.cleared ?? false}
            onChange={(cleared) => play(markCleared(cleared))}
          />
        </div>
        <div class="encounter-actions row">
          <Button look="quiet" icon={RefreshCw} onClick={() => play(rollLair)}>
            Another cave
          </Button>
          {dwellers && <EditStatLines groups={[dwellers]} />}
          <ShareButton title="This cave" link={lairLink(lair.seed)} />
        </div>
      </LairCard>
    </div>
  );
}

export function Results({ today: { owed, met, lair } }: { today: Today }): VNode {
  const lairFirst = lair && (!met || met.past || lair.id > met.entryId);
  const newest = lairFirst ? lair.outcome.seed : (met?.outcome.meetings.at(-1)?.seed ?? met?.entryId);
  const top = useScrollToTop(newest);
  useEffect(() => {
    // With large text the picker fills the screen, and the result must still be seen.
    if (newest !== undefined) top.current?.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
  }, [newest]);

  const isTravelling = journeyUnderWay(useHead().state);
  const due = owed > 0 ? 'Today’s check has not been made.' : 'No check is due today.';
  const cards = [
    met && <MeetingsView key="met" {...met} isLatest />,
    lair && <LairHere key="lair" lair={lair.outcome} />,
  ];
  return (
    <div class="stack" ref={top}>
      {lairFirst ? cards.toReversed() : cards}
      {!met && !lair && (
        <EmptyRoad>
          <div class="encounter-group stack">
            <h2>Who do we meet?</h2>
            <p>{isTravelling ? 'The checks are made as the party travels and camps.' : due}</p>
            <p class="hint">
              A check is a die roll to see if anyone comes. Roll anyway skips it, and brings someone.
            </p>
          </div>
        </EmptyRoad>
      )}
    </div>
  );
}

export default function EncounterEntry({ entry }: { entry: Entry<'day' | 'encounter' | 'lair'> }): VNode {
  return entry.kind === 'lair' ? (
    <LairCard lair={entry.outcome} secrecy={<LairSwitch seed={entry.outcome.seed} />} />
  ) : (
    <MeetingsView outcome={entry.outcome} day={entry.state.day} />
  );
}
