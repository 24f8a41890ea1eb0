import { ARMS, type Armies, type Army, readArmy } from '../../engine/battle/army';
import {
  type BattleOptions,
  DEFAULT_BATTLE_OPTIONS,
  FOOT,
  RIVER_ENDS,
  SIDES,
  SIZE_LIMITS,
  type Side,
  START_LINES,
} from '../../engine/battle/options';
import { recordOf } from '../../engine/lists';
import { badParam, choiceParam, flagParam, linkTo, required, seedParam, wholeParam } from './params';

export interface BattleLink {
  seed: number;
  options: BattleOptions;
  forces?: { seed: number; armies: Armies };
}

const PARAMS = ['seed', 'width', 'length', 'start', 'second', 'exit', 'forces', ...SIDES];

/** A link gives feet, to two decimal places, which is enough to name any whole inch. */
function inchesParam(params: URLSearchParams, name: 'width' | 'length'): number {
  const feet = params.get(name);
  if (feet === null) return DEFAULT_BATTLE_OPTIONS[name];
  const { min, max } = SIZE_LIMITS[name];
  const inches = /^\d+(\.\d+)?$/.test(feet) ? Number(feet) * FOOT : 0;
  if (inches < min || inches > max)
    throw badParam(name, feet, `a number of feet from ${min / FOOT} to ${max / FOOT}`);
  return Math.round(inches);
}

function optionsParams(params: URLSearchParams): BattleOptions {
  const start = choiceParam(params, 'start', START_LINES.map(String));
  return {
    width: inchesParam(params, 'width'),
    length: inchesParam(params, 'length'),
    startLine: START_LINES.find((inches) => String(inches) === start) ?? DEFAULT_BATTLE_OPTIONS.startLine,
    secondPass: flagParam(params, 'second'),
    riverEnd: choiceParam(params, 'exit', RIVER_ENDS) ?? DEFAULT_BATTLE_OPTIONS.riverEnd,
  };
}

/** "infantry:8,cavalry:4,guns:3". */
function armyParam(params: URLSearchParams, side: Side): Army | undefined {
  const counts = params
    .get(side)
    ?.split(',')
    .filter(Boolean)
    .map((item) => {
      const [arm, count, ...more] = item.split(':');
      if (!arm || !count || more.length > 0) throw badParam(`${side} army`, item, 'written like infantry:8');
      return [arm, count] as const;
    });
  return counts && readArmy(side, counts);
}

function armiesParams(params: URLSearchParams): Armies | undefined {
  const armies = recordOf(SIDES, (side) => armyParam(params, side));
  if (!armies.west && !armies.east && !params.has('forces')) return undefined;
  return recordOf(SIDES, (side) => required(`${side} army`, armies[side]));
}

/** Gives nothing for a plain `#/battle`, which is the campaign's own table. A link of options alone takes the spare seed. */
export function readBattleLink(params: URLSearchParams, spareSeed: number): BattleLink | undefined {
  if (!PARAMS.some((name) => params.has(name))) return undefined;
  const options = optionsParams(params);
  const armies = armiesParams(params);
  const seed = seedParam(params) ?? spareSeed;
  if (!armies) return { seed, options };
  return {
    seed,
    options,
    forces: { armies, seed: wholeParam(params, 'forces', 0, Number.MAX_SAFE_INTEGER) ?? seed },
  };
}

export function battleLink({ seed, options, forces }: BattleLink): string {
  const unlessUsual = <Name extends keyof BattleOptions>(name: Name): BattleOptions[Name] | undefined =>
    options[name] === DEFAULT_BATTLE_OPTIONS[name] ? undefined : options[name];
  const feet = (inches: number | undefined): number | undefined =>
    inches && Number((inches / FOOT).toFixed(2));
  const army = (units: Army | undefined): string | undefined =>
    units &&
    ARMS.filter((arm) => units[arm] > 0)
      .map((arm) => `${arm}:${units[arm]}`)
      .join(',');
  const link = linkTo('battle', {
    seed,
    width: feet(unlessUsual('width')),
    length: feet(unlessUsual('length')),
    start: unlessUsual('startLine'),
    second: options.secondPass,
    exit: unlessUsual('riverEnd'),
    ...recordOf(SIDES, (side) => army(forces?.armies[side])),
    forces: forces?.seed === seed ? undefined : forces?.seed,
  });
  // Colons and commas are safe in a hash, and keep the link readable.
  return decodeURIComponent(link);
}
