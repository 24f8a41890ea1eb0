import { ARMS, type Armies, type Army, readArmy } from '../../engine/battle/forces';
import {
  type BattleOptions,
  DEFAULT_BATTLE_OPTIONS,
  FOOT,
  MOST_HOUSES,
  RIVER_ENDS,
  SIDES,
  SIZE_LIMITS,
  type Side,
  START_LINES,
} from '../../engine/battle/options';
import { compact, recordOf } from '../../engine/lists';
import {
  badParam,
  boxParam,
  boxValue,
  choiceParam,
  countsParam,
  countsValue,
  flagParam,
  keepUnusual,
  linkTo,
  required,
  seedParam,
  wholeParam,
} from './params';

export interface BattleLink {
  seed: number;
  options: BattleOptions;
  realDice?: number[];
  forces?: { seed: number; armies: Armies; move?: number };
}

const PARAMS = [
  'seed',
  'width',
  'length',
  'start',
  'second',
  'exit',
  'houses',
  'box',
  'dice',
  'forces',
  'move',
  ...SIDES,
];

const LAST_MOVE = 9999;
const MOST_THROWS = 500;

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
  const start = choiceParam(params, 'start', START_LINES);
  const mostHouses = wholeParam(params, 'houses', 1, MOST_HOUSES);
  const box = boxParam(params);
  return {
    width: inchesParam(params, 'width'),
    length: inchesParam(params, 'length'),
    startLine: start ?? DEFAULT_BATTLE_OPTIONS.startLine,
    secondPass: flagParam(params, 'second'),
    riverEnd: choiceParam(params, 'exit', RIVER_ENDS) ?? DEFAULT_BATTLE_OPTIONS.riverEnd,
    ...compact({ mostHouses, box }),
  };
}

/** "infantry:8,cavalry:4,guns:3". */
function armyParam(params: URLSearchParams, side: Side): Army | undefined {
  const counts = countsParam(params, side, { what: `${side} army`, example: 'infantry:8' });
  return counts && readArmy(side, counts);
}

function armiesParams(params: URLSearchParams): Armies | undefined {
  const armies = recordOf(SIDES, (side) => armyParam(params, side));
  if (!armies.west && !armies.east && !params.has('forces') && !params.has('move')) return undefined;
  return recordOf(SIDES, (side) => required(`${side} army`, armies[side]));
}

/** One digit a throw. */
function realDiceParam(params: URLSearchParams): number[] | undefined {
  const digits = params.get('dice');
  if (digits === null) return undefined;
  if (!/^[1-6]+$/.test(digits) || digits.length > MOST_THROWS)
    throw badParam('dice', digits, `a digit from 1 to 6 for each throw, up to ${MOST_THROWS} of them`);
  return [...digits].map(Number);
}

/** Gives nothing for a plain `#/battle`, which is the campaign's own table. A link of options alone takes the spare seed. */
export function readBattleLink(params: URLSearchParams, spareSeed: number): BattleLink | undefined {
  if (!PARAMS.some((name) => params.has(name))) return undefined;
  const options = optionsParams(params);
  const armies = armiesParams(params);
  const seed = seedParam(params) ?? spareSeed;
  const realDice = realDiceParam(params);
  const table = { seed, options, ...(realDice && { realDice }) };
  if (!armies) return table;
  const forcesSeed = wholeParam(params, 'forces', 0, Number.MAX_SAFE_INTEGER) ?? seed;
  const move = wholeParam(params, 'move', 0, LAST_MOVE);
  return { ...table, forces: { armies, seed: forcesSeed, ...(move && { move }) } };
}

export function battleLink({ seed, options, realDice, forces }: BattleLink): string {
  const unusual = keepUnusual(options, DEFAULT_BATTLE_OPTIONS);
  const feet = (inches: number | undefined): number | undefined =>
    inches && Number((inches / FOOT).toFixed(2));
  const army = (units: Army | undefined): string[] =>
    countsValue(ARMS.map((arm) => [arm, units?.[arm] || undefined]));
  return linkTo('battle', {
    seed,
    width: feet(unusual.width),
    length: feet(unusual.length),
    start: unusual.startLine,
    second: options.secondPass,
    exit: unusual.riverEnd,
    houses: options.mostHouses,
    box: boxValue(options.box),
    dice: realDice?.join(''),
    ...recordOf(SIDES, (side) => army(forces?.armies[side])),
    forces: forces?.seed === seed ? undefined : forces?.seed,
    move: forces?.move || undefined,
  });
}
