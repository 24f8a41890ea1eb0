// A meeting, or a check that waits for real dice, as a banner on the picture.
import { Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { LiveMeetings } from '../../views/encounter/meetings-view';
import { CheckDiceSheet, DiceBanner, whoIsMet } from '../../views/journey/checks';
import './news.css';

export default function DrawNews(): VNode {
  const { state } = useHead();
  const met = useQuery(whoIsMet);
  const [sheet, setSheet] = useState<'meeting' | 'dice'>();
  const close = (): void => setSheet(undefined);
  return (
    <>
      <div class="draw-news">
        {journeyUnderWay(state)?.realDice && <DiceBanner onDice={() => setSheet('dice')} />}
        {met && (
          <Button look="primary" icon={Swords} onClick={() => setSheet('meeting')}>
            <span>Encounter: {met}</span>
          </Button>
        )}
      </div>
      {met && sheet === 'meeting' && (
        <Sheet title="Encounter" onClose={close}>
          <LiveMeetings />
        </Sheet>
      )}
      {sheet === 'dice' && <CheckDiceSheet onClose={close} />}
    </>
  );
}
