import type { Climate, TimeOfDay } from '../environment/climate';
import { clockSetTo } from '../environment/clock';
import { COUNTRY_TERRAINS, type Country } from '../environment/country';
import { withWaterRule } from '../environment/draw';
import { type HouseRules, type Lockable, terrainAt, USUAL_TERRAINS } from '../environment/house-rules';
import { sceneWithGround } from '../environment/scene-changes';
import { STEER_RULES, type Steer, steersAfter } from '../environment/steering';
import { positionLabel } from '../environment/trackers';
import { Refusal } from '../refusal';
import { TERRAIN_TABLES, type Terrain } from '../terrain/terrain';
import type { Command, Context, Effects, Step } from './command';
import { journeyUnderWay } from './journey-state';
import { carryChecksOver } from './overdue';
import type { State } from './records';
import { tellScene } from './telling';

function isInForce(rule: HouseRules[keyof HouseRules]): boolean {
  return Array.isArray(rule) ? rule.length > 0 : Boolean(rule);
}

/** A rule that is switched off leaves no trace, since every entry holds a copy of the rest. */
function rulesWith(rules: HouseRules, change: HouseRules): HouseRules {
  return Object.fromEntries(Object.entries({ ...rules, ...change }).filter(([, rule]) => isInForce(rule)));
}

function ruling(state: State, title: string, change: HouseRules, more?: Step['changes']): Step<'rules'> {
  const rules = rulesWith(state.rules, change);
  return {
    kind: 'rules',
    title,
    summary: `${title}.`,
    changes: { rules, ...more },
  };
}

/** For a change that the scene's words must follow. The entry keeps its own summary. */
function retellScene<Told extends Effects>(step: Told, context: Context): Told {
  return { ...step, changes: tellScene(step.changes ?? {}, context, 'look').changes };
}

export function lockName(part: Lockable): string {
  if (part === 'direction') return 'wind direction';
  return part === 'wind' ? 'wind strength' : part;
}

/** Before the first draw there is no ground to hold, so the scene gets one from the table that it shows. */
function giveGround({ state: { scene, rules }, tables }: Context): Step['changes'] {
  return { scene: sceneWithGround(scene, rules, tables) };
}

export function setLock(part: Lockable, locked: boolean): Command<'rules'> {
  return (context) => {
    const { state } = context;
    const others = (state.rules.locks ?? []).filter((each) => each !== part);
    return ruling(
      state,
      `${locked ? 'Lock' : 'Unlock'} the ${lockName(part)}`,
      {
        locks: locked ? [...others, part] : others,
      },
      locked && part === 'ground' ? giveGround(context) : {},
    );
  };
}

/** With Stay here ended. */
export function rulesOnTheMove(rules: HouseRules): HouseRules {
  return rulesWith(rules, { staying: false });
}

export function stayHere(staying: boolean): Command<'rules'> {
  return (context) =>
    ruling(
      context.state,
      staying ? 'Stay in this place' : 'Travel on',
      { staying },
      staying ? giveGround(context) : {},
    );
}

/** A second choice of a steer clears it. */
export function steer(chosen: Steer): Command<'rules'> {
  return ({ state }) => {
    const steers = steersAfter(chosen, state.rules.steers);
    const verb = steers.includes(chosen) ? 'Steer' : 'Stop steering';
    return ruling(state, `${verb}: ${STEER_RULES[chosen].label}`, { steers });
  };
}

export function setFrontier(frontier: boolean): Command<'rules'> {
  return ({ state }) => ruling(state, `Switch the Frontier rule ${frontier ? 'on' : 'off'}`, { frontier });
}

export function setForests(forests: boolean): Command<'rules'> {
  return ({ state }) => ruling(state, `Switch the Forests rule ${forests ? 'on' : 'off'}`, { forests });
}

export function setGroundByDice(groundByDice: HouseRules['groundByDice']): Command<'rules'> {
  const die = groundByDice === 'real' ? 'a real d100' : 'the app’s d100';
  return ({ state }) =>
    ruling(state, `Take the ground from ${groundByDice ? die : 'the cards'}`, { groundByDice });
}

export function setGentlePace(gentle: boolean): Command<'rules'> {
  return ({ state }) => ruling(state, gentle ? 'Use the Gentle pace' : 'Use the pace as written', { gentle });
}

export function switchWind(on: boolean): Command<'rules'> {
  return (context) =>
    retellScene(ruling(context.state, `Switch wind ${on ? 'on' : 'off'}`, { windOff: !on }), context);
}

export function switchWater(on: boolean): Command<'rules'> {
  return (context) => {
    const { state } = context;
    const scene = withWaterRule(state.scene, { waterOff: !on });
    return retellScene(
      ruling(state, `Switch water ${on ? 'on' : 'off'}`, { waterOff: !on }, { scene }),
      context,
    );
  };
}

export function setClimate(climate: Climate | undefined): Command<'rules'> {
  const title = climate
    ? `Set the climate to ${climate.zone} ${climate.season}, in °${climate.scale}`
    : 'Use no climate';
  return (context) => retellScene(ruling(context.state, title, { climate }), context);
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

export function setCountry(country: Country): Command<'rules'> {
  return ({ state }) =>
    ruling(state, `Set the Country to ${country}`, { terrains: COUNTRY_TERRAINS[country] });
}

export const resetTerrains: Command<'rules'> = ({ state }) =>
  ruling(state, 'Use the usual terrain tables', { terrains: undefined });

export function setTime(time: TimeOfDay | undefined): Command<'time'> {
  const title = time ? `Set the time to ${time}` : 'Clear the time of day';
  return (context) => {
    const { state } = context;
    const journey = journeyUnderWay(state);
    if (!time && journey) throw new Refusal('A journey keeps the clock, so it cannot be cleared.');
    const clock = time ? clockSetTo(state, time) : { day: state.day, time, minute: undefined };
    const changes = { ...clock, ...(journey && { journey: carryChecksOver(journey, state, clock) }) };
    return retellScene<Step<'time'>>(
      { kind: 'time', title, summary: time ? `It is ${time}.` : `${title}.`, changes },
      context,
    );
  };
}
