import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rollAnyway, rollLair } from '../../../engine/encounter/commands';
import { checkToday, nextDay } from '../../../engine/encounter/days';
import type { Today } from '../../../engine/encounter/today';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { EncounterOptionsSheet } from './options-sheet';
import { RealDiceSheet } from './real-dice-sheet';
import { RegionPicker } from './region-picker';
import { Results } from './results';
import './screen.css';

export function CampaignScreen({ now }: { now: Today | undefined }): VNode {
  const { day } = useHead().state;
  const [sheet, setSheet] = useState<'dice' | 'options'>();
  const close = (): void => setSheet(undefined);
  const unchecked = now?.due && now.met?.state.day !== day && now.lair?.state.day !== day;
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
          <Button look="quiet" onClick={() => play(rollLair)}>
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
          <RegionPicker key={[day, now.met?.id, now.lair?.id].join()} here={now.here} />
          <Results today={now} />
        </div>
      )}
      {now && sheet === 'options' && <EncounterOptionsSheet here={now.here} onClose={close} />}
      {now && sheet === 'dice' && (
        <RealDiceSheet region={now.here.region} dice={now.dice} checkIsDue={now.due} onClose={close} />
      )}
    </Screen>
  );
}
