import type { Climate, TimeOfDay } from '../environment/climate';
import { type HouseRules, type Lockable, terrainAt, USUAL_TERRAINS } from '../environment/house-rules';
import { positionLabel } from '../environment/trackers';
import { TERRAIN_TABLES, type Terrain } from '../terrain/terrain';
import type { Command, Step } from './command';
import type { State } from './records';

function isInForce(rule: HouseRules[keyof HouseRules]): boolean {
  return Array.isArray(rule) ? rule.length > 0 : Boolean(rule);
}

/** A rule that is switched off leaves no trace, since every entry holds a copy of the rest. */
function ruling(state: State, title: string, change: HouseRules, more?: Step['changes']): Step<'rules'> {
  const rules = Object.fromEntries(
    Object.entries({ ...state.rules, ...change }).filter(([, rule]) => isInForce(rule)),
  );
  return {
    kind: 'rules',
    title,
    summary: `${title}.`,
    changes: { rules, ...more },
  };
}

export function lockName(part: Lockable): string {
  if (part === 'direction') return 'wind direction';
  return part === 'wind' ? 'wind strength' : part;
}

export function setLock(part: Lockable, locked: boolean): Command<'rules'> {
  return ({ state }) => {
    const others = (state.rules.locks ?? []).filter((each) => each !== part);
    return ruling(state, `${locked ? 'Lock' : 'Unlock'} the ${lockName(part)}`, {
      locks: locked ? [...others, part] : others,
    });
  };
}

/** All that makes a place what it is. The weather is free to move over it. */
export const PLACE_LOCKS: readonly Lockable[] = ['population', 'elevation', 'ground', 'water'];

export function isStaying({ locks }: HouseRules): boolean {
  return PLACE_LOCKS.every((part) => locks?.includes(part));
}

export function stayHere(staying: boolean): Command<'rules'> {
  return ({ state }) => {
    const others = (state.rules.locks ?? []).filter((part) => !PLACE_LOCKS.includes(part));
    return ruling(state, staying ? 'Stay in this place' : 'Travel on', {
      locks: staying ? [...others, ...PLACE_LOCKS] : others,
    });
  };
}

export function setGentlePace(gentle: boolean): Command<'rules'> {
  return ({ state }) => ruling(state, gentle ? 'Use the Gentle pace' : 'Use the pace as written', { gentle });
}

export function switchWind(on: boolean): Command<'rules'> {
  return ({ state }) => ruling(state, `Switch wind ${on ? 'on' : 'off'}`, { windOff: !on });
}

export function switchWater(on: boolean): Command<'rules'> {
  return ({ state }) => {
    const scene = on ? state.scene : { ...state.scene, water: 'none' as const };
    return ruling(state, `Switch water ${on ? 'on' : 'off'}`, { waterOff: !on }, { scene });
  };
}

export function setClimate(climate: Climate | undefined): Command<'rules'> {
  const title = climate
    ? `Set the climate to ${climate.zone} ${climate.season}, in °${climate.scale}`
    : 'Use no climate';
  return ({ state }) => ruling(state, title, { climate });
}

export function mapTerrain(elevation: number, terrain: Terrain): Command<'rules'> {
  return ({ state }) => {
    const terrains = USUAL_TERRAINS.map((_, index) =>
      index + 1 === elevation ? terrain : terrainAt(index + 1, state.rules),
    );
    const usual = terrains.join() === USUAL_TERRAINS.join();
    const title = `Use the ${TERRAIN_TABLES[terrain].name} table for ${positionLabel('elevation', elevation)}`;
    return ruling(state, title, { terrains: usual ? undefined : terrains });
  };
}

export const resetTerrains: Command<'rules'> = ({ state }) =>
  ruling(state, 'Use the usual terrain tables', { terrains: undefined });

export function setTime(time: TimeOfDay | undefined): Command<'time'> {
  const title = time ? `Set the time to ${time}` : 'Clear the time of day';
  return () => ({
    kind: 'time',
    title,
    summary: time ? `It is ${time}.` : `${title}.`,
    changes: { time },
  });
}
