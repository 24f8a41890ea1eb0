import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readArmy, rollPlans } from '../../../src/engine/battle/forces';
import {
  arrivalMove,
  arrivalPoint,
  arrivingNow,
  deployed,
  nextMove,
  ordered,
  takesOrders,
} from '../../../src/engine/battle/moves';
import { moveInWords } from '../../../src/engine/battle/words';
import { scriptedDice } from '../../support/dice';
import { FACES } from './support';

const ARMY = { infantry: 10, cavalry: 7, guns: 4 };

/** West throws: entry, infantry, cavalry, its weight and the guns', then entry and move for each reserve. */
function forcesOf(faces, army = ARMY) {
  const armies = { west: army, east: { infantry: 1, cavalry: 0, guns: 0 } };
  return { seed: 1, armies, move: 0, plans: rollPlans(armies, scriptedDice({ 'forces:west': faces })) };
}

const groupsOf = (faces, army?) => forcesOf(faces, army).plans.west.groups;
const onMove = (move, forces) => ({ ...forces, move });

describe('the advance guard', () => {
  it.each(FACES)('takes its entry point, infantry and cavalry from a %i', (face) => {
    expect(groupsOf([face, face, face])[0]).toMatchObject({
      march: [face],
      due: 0,
      units: { infantry: face, cavalry: face },
    });
  });

  it('has heavy cavalry on an odd throw', () => {
    expect(FACES.map((face) => groupsOf([1, 1, 1, face])[0].cavalry)).toEqual([
      'Heavy',
      'Light',
      'Heavy',
      'Light',
      'Heavy',
      'Light',
    ]);
  });

  it('gives heavy cavalry the chance of all three odd faces', () => {
    const { rolls } = forcesOf([1, 1, 1, 3]).plans.west;
    expect(rolls[3]).toMatchObject({ result: 'Heavy', range: '1, 3, 5', chance: expect.closeTo(1 / 2) });
  });

  it('has guns of the weight thrown', () => {
    expect(FACES.map((face) => groupsOf([1, 1, 1, 1, face])[0].guns)).toEqual([
      'Light',
      'Light',
      'Medium',
      'Medium',
      'Heavy',
      'Heavy',
    ]);
  });

  it('takes a third of the guns, rounded up', () => {
    expect([0, 1, 3, 4, 7].map((guns) => groupsOf([], { ...ARMY, guns })[0].units.guns)).toEqual([
      0, 1, 1, 2, 3,
    ]);
  });

  it('is capped by the army, which may leave no reserve', () => {
    const army = { infantry: 2, cavalry: 1, guns: 0 };
    expect(groupsOf([1, 6, 6], army).map(({ units }) => units)).toEqual([army]);
  });
});

describe('the reserves', () => {
  const forces = forcesOf([1, 3, 2, 1, 1, 4, 2, 6, 3]);
  const firstReserve = ({ plans }) => plans.west.groups[1];
  const sentTo = (point, before) => ordered(before, { side: 'west', reserve: 'First reserve', point });
  const arrivalOf = (group) => [arrivalMove(group), arrivalPoint(group)];

  it('differ by one unit at most, in all and in each arm, and leave nobody out', () => {
    const count = fc.integer({ min: 0, max: 15 });
    const anyArmy = fc.record({ infantry: count, cavalry: count, guns: count });
    const NONE = { infantry: 0, cavalry: 0, guns: 0 };
    fc.assert(
      fc.property(anyArmy, fc.nat(), (army, seed) => {
        const { groups } = deployed({ west: army, east: army }, seed).plans.west;
        const [guard, first = NONE, second = NONE] = groups.map(({ units }) => units);
        const gaps = Object.keys(army).map((arm) => first[arm] - second[arm]);
        expect([0, 1]).toContain(gaps[0] + gaps[1] + gaps[2]);
        expect(Math.max(...gaps.map(Math.abs))).toBeLessThanOrEqual(1);
        for (const arm in army) expect(guard[arm] + first[arm] + second[arm]).toBe(army[arm]);
      }),
    );
  });

  it('halve the rest, taking the odd units in turn', () => {
    expect(forces.plans.west.groups.slice(1).map(({ units }) => units)).toEqual([
      { infantry: 4, cavalry: 2, guns: 1 },
      { infantry: 3, cavalry: 3, guns: 1 },
    ]);
  });

  it.each(FACES)('come on at move %i, and as many moves after that', (face) => {
    expect(
      groupsOf([1, 1, 1, 1, 1, face, face, 7 - face, face])
        .slice(1)
        .map(arrivalOf),
    ).toEqual([
      [face, face],
      [2 * face, 7 - face],
    ]);
  });

  it('are called on their move, and not before', () => {
    expect(moveInWords(onMove(1, forces))).toBe('Move 1. Nobody comes on.');
    expect(moveInWords(onMove(2, forces))).toBe(
      'Move 2. West’s first reserve comes on at entry point 4: 4 infantry, 2 cavalry and 1 gun.',
    );
  });

  it('shift one entry point for each move that they wait', () => {
    expect(FACES.map((point) => arrivalOf(firstReserve(sentTo(point, forces))))).toEqual([
      [5, 1],
      [4, 2],
      [3, 3],
      [2, 4],
      [3, 5],
      [4, 6],
    ]);
  });

  it('do not delay each other', () => {
    expect(arrivalOf(sentTo(1, forces).plans.west.groups[2])).toEqual([5, 6]);
  });

  it('turn back from where they have got to', () => {
    const behindPointTwo = onMove(4, sentTo(1, forces));
    expect(arrivalOf(firstReserve(sentTo(2, behindPointTwo)))).toEqual([4, 2]);
    expect(arrivalOf(firstReserve(sentTo(4, behindPointTwo)))).toEqual([6, 4]);
  });

  it('lose nothing by an order taken back before they are due', () => {
    expect(sentTo(4, onMove(2, sentTo(1, forces)))).toEqual(onMove(2, forces));
  });

  it('take no orders once they are on, or for a point that does not exist', () => {
    expect(() => sentTo(1, onMove(3, forces))).toThrow('West has no first reserve off the board.');
    expect(() => sentTo(7, forces)).toThrow(/no entry point 7/);
  });
});

describe('any army, under any orders', () => {
  const count = fc.nat(30);
  const army = fc
    .record({ infantry: count, cavalry: count, guns: count })
    .filter((units) => Object.values(units).some(Boolean));
  const order = fc.record({
    move: fc.nat(14),
    side: fc.constantFrom('west', 'east'),
    reserve: fc.constantFrom('First reserve', 'Second reserve'),
    point: fc.integer({ min: 1, max: 6 }),
  });

  it('has every unit arrive exactly once', () => {
    fc.assert(
      fc.property(
        fc.record({ west: army, east: army }),
        fc.nat(),
        fc.array(order, { maxLength: 20 }),
        (armies, seed, orders) => {
          const arrived = {
            west: { infantry: 0, cavalry: 0, guns: 0 },
            east: { infantry: 0, cavalry: 0, guns: 0 },
          };
          for (let forces = deployed(armies, seed); forces.move < 25; forces = nextMove(forces)) {
            for (const each of orders.filter(({ move }) => move === forces.move)) {
              const group = forces.plans[each.side].groups.find(({ name }) => name === each.reserve);
              if (group && takesOrders(group, forces.move)) forces = ordered(forces, each);
            }
            for (const { side, group } of arrivingNow(forces)) {
              for (const [arm, units] of Object.entries(group.units)) arrived[side][arm] += units;
            }
          }
          expect(arrived).toEqual(armies);
        },
      ),
      { numRuns: 300 },
    );
  });
});

describe('an army as typed', () => {
  it('counts a blank as none', () => {
    expect(
      readArmy('west', [
        ['Infantry', ' 8 '],
        ['guns', ''],
      ]),
    ).toEqual({ infantry: 8, cavalry: 0, guns: 0 });
  });

  it.each([
    [[['infantry', '0']], /East’s army is empty/],
    [[['cavalry', '-2']], /“-2” cavalry.*negative/],
    [[['guns', '1.5']], /“1.5” guns.*whole number/],
    [[['guns', '1000']], /“1000” guns.*up to 999/],
    [[['elephants', '3']], /unknown type, “elephants”/],
    [
      [
        ['guns', '1'],
        ['guns', '2'],
      ],
      /guns twice/,
    ],
  ])('refuses %j, and says why', (counts, message) => {
    expect(() => readArmy('east', counts)).toThrow(message);
  });
});
