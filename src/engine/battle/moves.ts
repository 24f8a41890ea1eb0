// The move counter, and reserves that wait off the board to come on elsewhere.
import { seededDice } from '../chance/dice';
import { itemAt, range } from '../lists';
import { Refusal } from '../refusal';
import { capitalised } from '../words';
import { type Armies, DEPLOYMENT, type Forces, rollPlans, type UnitGroup } from './forces';
import { SIDES, type Side } from './options';

export const ENTRY_POINTS = range(1, 6);

export interface GroupArrival {
  side: Side;
  group: UnitGroup;
}

export interface Order {
  side: Side;
  reserve: UnitGroup['name'];
  point: number;
}

export function deployed(armies: Armies, seed: number): Forces {
  return { seed, armies, plans: rollPlans(armies, seededDice(seed)), move: DEPLOYMENT };
}

export function nextMove(forces: Forces): Forces {
  return { ...forces, move: forces.move + 1 };
}

export function arrivalMove({ due, march }: UnitGroup): number {
  return due + march.length - 1;
}

export function arrivalPoint({ march }: UnitGroup): number {
  return itemAt(march, march.length - 1);
}

export function everyArrival({ plans }: Forces): GroupArrival[] {
  return SIDES.flatMap((side) => plans[side].groups.map((group) => ({ side, group })));
}

export function hasOrders(forces: Forces): boolean {
  return everyArrival(forces).some(({ group }) => group.march.length > 1);
}

export function arrivingNow(forces: Forces): GroupArrival[] {
  return everyArrival(forces).filter(({ group }) => arrivalMove(group) === forces.move);
}

/** A reserve takes orders up to and including the move on which it would come on. */
export function takesOrders(group: UnitGroup, move: number): boolean {
  return group.due !== DEPLOYMENT && move <= arrivalMove(group);
}

/** It marches at one entry point a move, starting from where it has got to by `move`. */
export function redirected(group: UnitGroup, point: number, move: number): UnitGroup {
  const marched = group.march.slice(0, Math.max(0, move - group.due) + 1);
  const from = itemAt(marched, marched.length - 1);
  const ahead = range(1, Math.abs(point - from)).map((step) => from + step * Math.sign(point - from));
  return { ...group, march: [...marched, ...ahead] };
}

export function ordered(forces: Forces, { side, reserve, point }: Order): Forces {
  const plan = forces.plans[side];
  const group = plan.groups.find(({ name }) => name === reserve);
  if (!group || !takesOrders(group, forces.move)) {
    throw new Refusal(`${capitalised(side)} has no ${reserve.toLowerCase()} off the board.`);
  }
  if (!ENTRY_POINTS.includes(point))
    throw new Refusal(`There is no entry point ${point}: they run from 1 to 6.`);
  const groups = plan.groups.map((each) => (each === group ? redirected(group, point, forces.move) : each));
  return { ...forces, plans: { ...forces.plans, [side]: { ...plan, groups } } };
}
