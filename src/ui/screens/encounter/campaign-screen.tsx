import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { enterDice, rollAnyway, rollLair, type Today } from '../../../engine/encounter/commands';
import { checksAtATime, checkToday, nextDay } from '../../../engine/encounter/days';
import { hourLabel } from '../../../engine/environment/clock';
import { Button, IconButton } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { Loading, Screen } from '../../kit/frame';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { RealDiceSheet } from '../../views/encounter/real-dice-sheet';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { useCamp } from '../../views/journey/camp';
import { EncounterOptionsSheet } from './options-sheet';
import { RegionPicker } from './region-picker';
import { checkLeads, LAIR_ID, Results } from './results';
import './screen.css';

function DayDice({ now: { here, dice, owed }, onClose }: { now: Today; onClose: () => void }): VNode {
  // On a journey only Camp ends the day.
  const mayMoveOn = !journeyUnderWay(useHead().state);
  const [moveOn, setMoveOn] = useState(mayMoveOn && owed === 0);
  return (
    <RealDiceSheet
      region={here.region}
      dice={dice}
      checks={checksAtATime(here.region)}
      onDice={(real) => play(enterDice(real, moveOn))}
      onClose={onClose}
    >
      {mayMoveOn && <Toggle label="Move on to the next day" checked={moveOn} onChange={setMoveOn} />}
    </RealDiceSheet>
  );
}

export function CampaignScreen({ now }: { now: Today | undefined }): VNode {
  const { state } = useHead();
  const { day, minute } = state;
  const camp = useCamp();
  const [sheet, setSheet] = useState<'dice' | 'options'>();
  const close = (): void => setSheet(undefined);
  const unchecked = now && checkLeads(now);
  return (
    <Screen
      title="Encounter"
      class="encounter-screen"
      heading={
        <p class="encounter-day">
          <span>Day {day}</span> {minute !== undefined && <small>{hourLabel(minute)}</small>}
        </p>
      }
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
          <Button onClick={camp.makeCamp}>Camp</Button>
          <Button
            look={unchecked ? 'plain' : 'primary'}
            onClick={() => (journeyUnderWay(state) ? camp.makeCamp() : play(nextDay()))}
          >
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
      {!now && <Loading />}
      {camp.sheet}
      {now && sheet === 'options' && <EncounterOptionsSheet here={now.here} onClose={close} />}
      {now && sheet === 'dice' && <DayDice now={now} onClose={close} />}
    </Screen>
  );
}
