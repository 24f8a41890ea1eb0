// Entry of forces. Each side rolls on its own stream and keeps its own rolls, so that its plan can be shown alone.

import type { DiceSource } from '../chance/dice';
import { recordOf, sum } from '../lists';
import { Refusal } from '../refusal';
import { quoted } from '../tables/draft';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import { capitalised, counted, listed } from '../words';
import { SIDES, type Side } from './options';
import { CAVALRY, type CavalryWeight, GUNS, type GunWeight } from './tables';

export const ARMS = ['infantry', 'cavalry', 'guns'] as const;
export type Arm = (typeof ARMS)[number];

/** A count of units in each arm. */
export type Army = Record<Arm, number>;
export type Armies = Record<Side, Army>;

const MOST_UNITS = 999;

function unitsIn(army: Army): number {
  return sum(ARMS.map((arm) => army[arm]));
}

/** Reads an army as it was typed or linked, in pairs of arm and count. A blank or missing count is none. */
export function readArmy(side: Side, counts: readonly (readonly [arm: string, count: string])[]): Army {
  const whose = `${capitalised(side)}’s army`;
  const given = new Map<Arm, number>();
  for (const [name, typed] of counts) {
    const arm = ARMS.find((each) => each === name.trim().toLowerCase());
    const count = typed.trim();
    if (!arm) throw new Refusal(`${whose} has an unknown type, ${quoted(name)}. Use ${listed(ARMS, 'or')}.`);
    if (given.has(arm)) throw new Refusal(`${whose} lists its ${arm} twice.`);
    if (!/^\d*$/.test(count) || Number(count) > MOST_UNITS) {
      const fault = /^[-−]\d/.test(count)
        ? 'cannot be negative'
        : `must be a whole number up to ${MOST_UNITS}`;
      throw new Refusal(`${whose} has ${quoted(count)} ${arm}, but the count ${fault}.`);
    }
    given.set(arm, Number(count));
  }
  const army = recordOf(ARMS, (arm) => given.get(arm) ?? 0);
  if (unitsIn(army) === 0) throw new Refusal(`${whose} is empty. Give it some ${listed(ARMS, 'or')}.`);
  return army;
}

/** The advance guards take the table before move 1. */
export const DEPLOYMENT = 0;

export interface UnitGroup {
  name: 'Advance guard' | 'First reserve' | 'Second reserve';
  units: Army;
  cavalry?: CavalryWeight;
  guns?: GunWeight;
  /** The move that the dice gave it. */
  due: number;
  /** The entry point that it is behind on each move from `due` on. It comes on at the last. */
  march: number[];
}

export interface EntryPlan {
  /** In order of their dice. A reserve that would have no units is left out. */
  groups: UnitGroup[];
  rolls: Roll[];
}

export interface Forces {
  seed: number;
  armies: Armies;
  plans: Record<Side, EntryPlan>;
  move: number;
}

function entryPoint(name: UnitGroup['name'], roller: Roller): number {
  return roller.total(`${name}: entry`, 'd6', (point) => `Entry point ${point}`);
}

function advanceGuard(army: Army, roller: Roller): UnitGroup {
  const name = 'Advance guard';
  function strength(arm: 'infantry' | 'cavalry'): number {
    if (army[arm] === 0) return 0;
    const describe = (total: number): string =>
      total > army[arm] ? `${counted(army[arm], 'unit')}, all that the army has` : counted(total, 'unit');
    return Math.min(army[arm], roller.total(`${name}: ${arm}`, 'd6', describe));
  }

  const march = [entryPoint(name, roller)];
  const units = {
    infantry: strength('infantry'),
    cavalry: strength('cavalry'),
    guns: Math.ceil(army.guns / 3),
  };
  const group: UnitGroup = { name, units, due: DEPLOYMENT, march };
  if (units.cavalry > 0) group.cavalry = roller.table(CAVALRY).text;
  if (units.guns > 0) {
    group.guns = roller.table(GUNS).text;
    roller.note(`${name}: a third of the guns, rounded up`, `${units.guns} of ${army.guns}`);
  }
  return group;
}

function reserve(name: UnitGroup['name'], units: Army, after: UnitGroup, roller: Roller): UnitGroup {
  const march = [entryPoint(name, roller)];
  const describe = (wait: number): string =>
    after.due === DEPLOYMENT ? `Move ${wait}` : `Move ${after.due + wait}, ${wait} after the first reserve`;
  return { name, units, march, due: after.due + roller.total(`${name}: move`, 'd6', describe) };
}

/** Odd units go to each half in turn, starting with this one, so the two differ by one unit at most. */
function largerHalf(army: Army): Army {
  const odd = ARMS.filter((arm) => army[arm] % 2 === 1);
  const extra = odd.filter((_, turn) => turn % 2 === 0);
  return recordOf(ARMS, (arm) => Math.floor(army[arm] / 2) + (extra.includes(arm) ? 1 : 0));
}

function rollPlan(army: Army, roller: Roller): EntryPlan {
  const guard = advanceGuard(army, roller);
  const rest = recordOf(ARMS, (arm) => army[arm] - guard.units[arm]);
  const larger = largerHalf(rest);
  const smaller = recordOf(ARMS, (arm) => rest[arm] - larger[arm]);
  const { rolls } = roller;
  if (unitsIn(larger) === 0) return { groups: [guard], rolls };

  roller.note('The rest of the army', 'Halved, with odd units going to each reserve in turn');
  const first = reserve('First reserve', larger, guard, roller);
  if (unitsIn(smaller) === 0) return { groups: [guard, first], rolls };
  return { groups: [guard, first, reserve('Second reserve', smaller, first, roller)], rolls };
}

export function rollPlans(armies: Armies, source: DiceSource): Forces['plans'] {
  return recordOf(SIDES, (side) => rollPlan(armies[side], createRoller(source, `forces:${side}`)));
}
