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
import { LockToggle, StayHere } from '../../views/referee/set-sheet';

function describeGroundDice(dice: HouseRules['groundByDice']): string {
  return dice ? { app: 'App’s d100', real: 'Real d100' }[dice] : 'By the cards';
}

interface FoldProps {
  title: string;
  /** What is set within, so that nothing in force is out of sight. */
  now: string;
  ours?: boolean;
  children: ComponentChildren;
}

function Fold({ title, now, ours, children }: FoldProps): VNode {
  return (
    <details class="fold">
      <summary>
        {title} <small>{now}</small>
      </summary>
      <div class="stack">
        {children}
        {ours && <p class="hint ours">Our addition to the rules.</p>}
      </div>
    </details>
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
        This holds from the next draw. For one scene only, tap the ground’s name on its picture.
      </p>
    </>
  );
}

export default function RefereeScreen(): VNode {
  const { state } = useHead();
  const { rules, time } = state;
  const { climate, locks = [] } = rules;
  const country = rules.terrains ? countryOf(rules) : 'Usual';
  const switchedOff = [rules.windOff && 'Wind', rules.waterOff && 'Major water'].filter(Boolean);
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
        <section class="stack">
          <Choices
            label="Time of day"
            options={journeyUnderWay(state) ? TIMES_OF_DAY : [undefined, ...TIMES_OF_DAY]}
            value={time}
            describe={(each) => capitalised(each ?? 'any')}
            onChange={(each) => play(setTime(each))}
          />
          <p class="hint">
            {clockLabel(state)}. The time sets the picture’s light, and the wind by a shore or among
            mountains.
          </p>
        </section>
        <section class="stack">
          <h2>
            How the land changes <span class="badge">Our addition</span>
          </h2>
          <Toggle
            label="Gentle pace"
            hint="Changes come a step at a time."
            checked={Boolean(rules.gentle)}
            onChange={(gentle) => play(setGentlePace(gentle))}
          />
          <Toggle
            label="Frontier"
            hint="Fewer people, and a City is rare."
            checked={Boolean(rules.frontier)}
            onChange={(frontier) => play(setFrontier(frontier))}
          />
          <Choices<Country | 'Usual'>
            label="Country"
            options={['Usual', ...COUNTRIES]}
            value={country}
            onChange={(chosen) => play(chosen === 'Usual' ? resetTerrains : setCountry(chosen))}
          />
        </section>
        <div>
          <Fold
            title="Climate and season"
            now={climate ? `${capitalised(climate.zone)}, ${climate.season}` : 'None'}
            ours
          >
            <ClimateControls climate={climate} />
          </Fold>
          <Fold title="Locks" now={rules.staying ? 'Staying here' : `${locks.length || 'None'} on`} ours>
            <StayHere />
            {LOCKABLE.map((part) => (
              <LockToggle key={part} part={part} />
            ))}
          </Fold>
          <Fold title="Optional rules" now={switchedOff[0] ? `${switchedOff.join(' and ')} off` : 'Both on'}>
            <Toggle label="Wind" checked={!rules.windOff} onChange={(on) => play(switchWind(on))} />
            <Toggle label="Major water" checked={!rules.waterOff} onChange={(on) => play(switchWater(on))} />
          </Fold>
          <Fold title="Terrain by elevation" now={country ?? 'Your own'} ours>
            <TerrainMapping rules={rules} />
          </Fold>
          <Fold title="Ground by dice" now={describeGroundDice(rules.groundByDice)} ours>
            <Choices
              bare
              label="Ground by dice"
              options={[undefined, ...GROUND_DICE]}
              value={rules.groundByDice}
              describe={describeGroundDice}
              onChange={(dice) => play(setGroundByDice(dice))}
            />
            <p class="hint">
              By the cards, a river always comes with rows 60 to 69. A d100 of its own lets any ground lie by
              any water.
            </p>
          </Fold>
        </div>
      </div>
    </Screen>
  );
}
