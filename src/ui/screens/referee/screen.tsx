import type { ComponentChildren, VNode } from 'preact';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import {
  mapTerrain,
  resetTerrains,
  setClimate,
  setCountry,
  setFrontier,
  setGentlePace,
  setGroundByDice,
  setTime,
  switchWater,
  switchWind,
} from '../../../engine/campaign/referee-commands';
import {
  type Climate,
  degreesLabel,
  SCALES,
  SEASONS,
  TIMES_OF_DAY,
  ZONES,
} from '../../../engine/environment/climate';
import { clockLabel } from '../../../engine/environment/clock';
import { COUNTRIES, type Country, countryOf } from '../../../engine/environment/country';
import { GROUND_DICE, type HouseRules, LOCKABLE, terrainAt } from '../../../engine/environment/house-rules';
import { LAST_POSITION, POSITION_LABELS } from '../../../engine/environment/trackers';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Choices, Select, Toggle } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { KeepAwake } from '../../views/referee/controls';
import { LockToggle, StayHere } from '../../views/referee/set-sheet';

const GROUND_DICE_LABELS = { app: 'App’s d100', real: 'Real d100' };

function Group({
  title,
  ours,
  children,
}: {
  title: string;
  ours?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="panel stack">
      <h2>
        {title} {ours && <span class="badge">Our addition</span>}
      </h2>
      {children}
    </section>
  );
}

function ClimateControls({ climate }: { climate: Climate | undefined }): VNode {
  return (
    <>
      <Select
        label="Climate"
        options={[undefined, ...ZONES]}
        value={climate?.zone}
        describe={(zone) => capitalised(zone ?? 'none, as written')}
        onChange={(zone) => play(setClimate(zone && { season: 'spring', scale: 'C', ...climate, zone }))}
      />
      {climate && (
        <>
          <Choices
            label="Season"
            options={SEASONS}
            value={climate.season}
            describe={capitalised}
            onChange={(season) => play(setClimate({ ...climate, season }))}
          />
          <Choices
            label="Degrees"
            options={SCALES}
            value={climate.scale}
            describe={(scale) => `°${scale}`}
            onChange={(scale) => play(setClimate({ ...climate, scale }))}
          />
        </>
      )}
      <p class="hint">
        {climate
          ? `The tracker runs from ${degreesLabel(1, climate)} to ${degreesLabel(LAST_POSITION, climate)}. Rain falls as snow when it freezes.`
          : 'A climate turns the temperature into degrees, and rain into snow when it freezes.'}
      </p>
    </>
  );
}

function TerrainMapping({ rules }: { rules: HouseRules }): VNode {
  return (
    <>
      <Choices<Country | 'Usual'>
        label="Country"
        options={['Usual', ...COUNTRIES]}
        value={rules.terrains ? countryOf(rules) : 'Usual'}
        onChange={(country) => play(country === 'Usual' ? resetTerrains : setCountry(country))}
      />
      <div class="row fill">
        {POSITION_LABELS.elevation.map((label, index) => (
          <Select
            key={label}
            label={label}
            options={TERRAINS}
            value={terrainAt(index + 1, rules)}
            describe={(terrain) => TERRAIN_TABLES[terrain].name}
            onChange={(terrain) => play(mapTerrain(index + 1, terrain))}
          />
        ))}
      </div>
      <p class="hint">
        This holds from the next draw. For one scene only, tap the table’s name on its picture.
      </p>
    </>
  );
}

export default function RefereeScreen(): VNode {
  const { state } = useHead();
  const { rules, time } = state;
  return (
    <Screen
      title="Referee’s controls"
      actions={
        <>
          <UndoButton />
          <RedoButton />
          <a class="button primary" href="#/">
            Back to the scene
          </a>
        </>
      }
    >
      <div class="stack">
        <Group title="Time of day">
          <Choices
            bare
            label="Time of day"
            options={journeyUnderWay(state) ? TIMES_OF_DAY : [undefined, ...TIMES_OF_DAY]}
            value={time}
            describe={(each) => capitalised(each ?? 'any')}
            onChange={(each) => play(setTime(each))}
          />
          <p class="hint">
            {clockLabel(state)}. The time lights the picture, and gives the morning and evening wind by a
            shore or among mountains.
          </p>
        </Group>
        <Group title="Climate and season" ours>
          <ClimateControls climate={rules.climate} />
        </Group>
        <Group title="Pace and locks" ours>
          <Toggle
            label="Gentle pace"
            hint="A marker moves one step, and only when both cards agree."
            checked={Boolean(rules.gentle)}
            onChange={(gentle) => play(setGentlePace(gentle))}
          />
          <Toggle
            label="Frontier"
            hint="People thin out more often than they gather, so a City is rare."
            checked={Boolean(rules.frontier)}
            onChange={(frontier) => play(setFrontier(frontier))}
          />
          <StayHere />
          <details>
            <summary>Each lock ({rules.locks?.length ?? 0} on)</summary>
            {LOCKABLE.map((part) => (
              <LockToggle key={part} part={part} />
            ))}
          </details>
        </Group>
        <Group title="Optional rules">
          <Toggle label="Wind" checked={!rules.windOff} onChange={(on) => play(switchWind(on))} />
          <Toggle label="Major water" checked={!rules.waterOff} onChange={(on) => play(switchWater(on))} />
        </Group>
        <Group title="Terrain by elevation" ours>
          <TerrainMapping rules={rules} />
        </Group>
        <Group title="Ground by dice" ours>
          <Choices
            bare
            label="Ground by dice"
            options={[undefined, ...GROUND_DICE]}
            value={rules.groundByDice}
            describe={(dice) => (dice ? GROUND_DICE_LABELS[dice] : 'By the cards')}
            onChange={(dice) => play(setGroundByDice(dice))}
          />
          <p class="hint">
            By the cards, a river always comes with rows 60 to 69. A d100 of its own lets any ground lie by
            any water.
          </p>
        </Group>
        <Group title="This phone">
          <KeepAwake />
        </Group>
      </div>
    </Screen>
  );
}
