import { BookOpen, Dices, MapPinned, NotebookPen, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { BANNERS } from '../../../engine/encounter/banners';
import { enterDice, rollAnyway, rollLair, type Today } from '../../../engine/encounter/commands';
import { checksAtATime, checkToday, nextDay } from '../../../engine/encounter/days';
import { FALSE_PATROL_ODDS } from '../../../engine/encounter/patrol';
import { changeChoices } from '../../../engine/encounter/whereabouts';
import { hourLabel } from '../../../engine/environment/clock';
import { rowFor } from '../../../engine/tables/table';
import { Button, IconButton } from '../../kit/button';
import { Choices, Select, Toggle } from '../../kit/controls';
import { Loading, Screen } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { RealDiceSheet } from '../../views/encounter/real-dice-sheet';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { CampButton } from '../../views/journey/camp';
import { RegionPicker } from './region-picker';
import { LAIR_ID, Results } from './results';
import './screen.css';

const ROLLED = 0;

interface DaySheetProps {
  now: Today;
  onClose: () => void;
}

function EncounterOptionsSheet({ now, onClose }: DaySheetProps): VNode {
  const { choices } = now.here;
  return (
    <Sheet title="Encounter options" onClose={onClose}>
      <div class="stack">
        <Choices
          label="False patrols"
          options={FALSE_PATROL_ODDS}
          value={choices.falseOneIn}
          describe={(odds) => `1 in ${odds}`}
          onChange={(falseOneIn) => play(changeChoices({ falseOneIn }))}
        />
        <Select
          label="Banner of the nearest stronghold"
          options={[ROLLED, ...BANNERS.rows.map(({ min }) => min)]}
          value={choices.banner ?? ROLLED}
          describe={(row) => (row === ROLLED ? 'Roll for each patrol' : rowFor(BANNERS, row).text)}
          onChange={(row) => play(changeChoices({ banner: row || undefined }))}
        />
        <Toggle
          label="A horde is on the march"
          hint="Otherwise a demon or devil comes alone."
          checked={choices.horde}
          onChange={(horde) => play(changeChoices({ horde }))}
        />
        <ul class="menu">
          <MenuItem
            icon={Dices}
            label="Make a check now"
            hint="Without moving the day, as on entering another region"
            onClick={async () => (await play(checkToday())) && onClose()}
          />
          <MenuItem
            icon={MapPinned}
            label="Your own regions"
            hint="Build a d12+d8 table"
            href="#/encounter?regions"
          />
          <MenuItem
            icon={NotebookPen}
            label="Your own stat lines"
            hint="Shown whenever a creature is met"
            href="#/encounter?stat-lines"
          />
          <MenuItem icon={BookOpen} label="Rules and tables" href="#/rules?topic=encounter" />
        </ul>
      </div>
    </Sheet>
  );
}

function DayDice({ now: { here, dice, owed }, onClose }: DaySheetProps): VNode {
  // On a journey only Camp ends the day.
  const mayMoveOn = !journeyUnderWay(useHead().state);
  const [moveOn, setMoveOn] = useState(mayMoveOn && owed === 0);
  return (
    <RealDiceSheet
      region={here.region}
      dice={dice}
      checks={Math.max(owed, checksAtATime(here.region))}
      onDice={(real) => play(enterDice(real, moveOn))}
      onClose={onClose}
    >
      {mayMoveOn && <Toggle label="Move on to the next day" checked={moveOn} onChange={setMoveOn} />}
    </RealDiceSheet>
  );
}

/** A check that is owed comes before the next day, unless a meeting is under way. */
function DayButton({ now }: { now: Today | undefined }): VNode {
  const isOwed = now && now.owed > 0 && (!now.met || now.met.past);
  return (
    <Button look="primary" disabled={!now} onClick={() => play(isOwed ? checkToday() : nextDay())}>
      {isOwed ? 'Check today' : 'Next day'}
    </Button>
  );
}

export function CampaignScreen({ now }: { now: Today | undefined }): VNode {
  const { state } = useHead();
  const { day, minute } = state;
  const [sheet, setSheet] = useState<'dice' | 'options'>();
  const close = (): void => setSheet(undefined);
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
          <UndoButton />
          <RedoButton />
          <Button onClick={() => play(rollAnyway())}>Roll anyway</Button>
          {journeyUnderWay(state) ? <CampButton look="primary" /> : <DayButton now={now} />}
        </>
      }
    >
      {now && (
        <div class="stack encounter-layout">
          {/* A new result folds it away. */}
          <RegionPicker key={[day, now.met?.entryId, now.lair?.id].join()} here={now.here} />
          <Results today={now} />
        </div>
      )}
      {!now && <Loading />}
      {now && sheet === 'options' && <EncounterOptionsSheet now={now} onClose={close} />}
      {now && sheet === 'dice' && <DayDice now={now} onClose={close} />}
    </Screen>
  );
}
