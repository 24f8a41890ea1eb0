import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rollAnyway, rollLair } from '../../../engine/encounter/commands';
import { checksAtATime, checkToday, nextDay } from '../../../engine/encounter/days';
import { enterDice } from '../../../engine/encounter/real-dice';
import type { Today } from '../../../engine/encounter/today';
import { Button, IconButton } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { RealDiceSheet } from '../../views/encounter/real-dice-sheet';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { EncounterOptionsSheet } from './options-sheet';
import { RegionPicker } from './region-picker';
import { checkLeads, LAIR_ID, Results } from './results';
import './screen.css';

function DayDice({ now: { here, dice, owed }, onClose }: { now: Today; onClose: () => void }): VNode {
  const [moveOn, setMoveOn] = useState(owed === 0);
  return (
    <RealDiceSheet
      region={here.region}
      dice={dice}
      checks={checksAtATime(here.region)}
      onDice={(real) => play(enterDice(real, moveOn))}
      onClose={onClose}
    >
      <Toggle label="Move on to the next day" checked={moveOn} onChange={setMoveOn} />
    </RealDiceSheet>
  );
}

export function CampaignScreen({ now }: { now: Today | undefined }): VNode {
  const { day } = useHead().state;
  const [sheet, setSheet] = useState<'dice' | 'options'>();
  const close = (): void => setSheet(undefined);
  const unchecked = now && checkLeads(now);
  return (
    <Screen
      title="Encounter"
      class="encounter-screen"
      heading={<p class="encounter-day">Day {day}</p>}
      tools={
        <>
          <Button look="quiet" onClick={() => setSheet('dice')}>
            Real dice
          </Button>
          <Button
            look="quiet"
            onClick={() => (now?.lair ? document.getElementById(LAIR_ID)?.scrollIntoView() : play(rollLair))}
          >
            Cave lair
          </Button>
          <IconButton icon={SlidersHorizontal} label="Options" onClick={() => setSheet('options')} />
        </>
      }
      actions={
        <>
          {unchecked && (
            <div class="encounter-check">
              <Button look="primary" onClick={() => play(checkToday())}>
                Check today
              </Button>
            </div>
          )}
          <UndoButton />
          <RedoButton />
          <Button onClick={() => play(rollAnyway())}>Roll anyway</Button>
          <Button look={unchecked ? 'plain' : 'primary'} onClick={() => play(nextDay())}>
            Next day
          </Button>
        </>
      }
    >
      {now && (
        <div class="encounter-layout">
          {/* A new result folds it away. */}
          <RegionPicker key={[day, now.met?.entryId, now.lair?.id].join()} here={now.here} />
          <Results today={now} />
        </div>
      )}
      {now && sheet === 'options' && <EncounterOptionsSheet here={now.here} onClose={close} />}
      {now && sheet === 'dice' && <DayDice now={now} onClose={close} />}
    </Screen>
  );
}
