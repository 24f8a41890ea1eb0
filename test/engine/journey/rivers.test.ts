import { describe, expect, test } from 'vitest';
import { edgeAlongWater, setFlow } from '../../../src/engine/journey/rivers';
import { at, testMap } from './support';

const RING = { 5049: {}, 5150: {}, 5151: {}, 5051: {}, 4951: {}, 4950: {} };

describe('a new hex', () => {
  test('has no river unless one points at it or the cards bring one', () => {
    expect(testMap({ 5049: { river: { inflows: [], outflow: 'N' } } }).uncover('5050').river).toBeUndefined();
    const { inflows, outflow } = testMap().uncover('5050', { water: 'river' }).river;
    expect(new Set([...inflows, outflow]).size).toBe(2);
  });

  test('takes every river that flows at it, and carries them on through higher ground', () => {
    const map = testMap({
      5049: { river: { inflows: [], outflow: 'S', large: true } },
      5150: { river: { inflows: [], outflow: 'SW' } },
    });
    const { river } = map.uncover('5050', { elevation: 6 });
    expect(river).toMatchObject({ inflows: ['N', 'NE'], large: true });
    expect(['SE', 'S', 'SW']).toContain(river.outflow);
  });

  test.each([
    ['lake', false],
    ['large-marsh', false],
    ['marsh', true],
  ])('with %s, lets a river run on: %s', (water, runsOn) => {
    const { river } = testMap({ 5049: { river: { inflows: [], outflow: 'S' } } }).uncover('5050', { water });
    expect('outflow' in river).toBe(runsOn);
  });

  test('feeds the river below it', () => {
    const map = testMap({ 5051: { river: { inflows: ['N'] } } });
    expect(map.uncover('5050', { elevation: 4 }).river.outflow).toBe('S');
    expect(map.hex('5051').river).toEqual({ inflows: ['N'] });
  });

  test('that turns out lower leaves a spring on the shared edge', () => {
    const map = testMap({ 5051: { river: { inflows: ['N'] } } });
    expect(map.uncover('5050', { elevation: 2 }).river).toBeUndefined();
    expect(map.hex('5051').river).toEqual({ inflows: ['N'], edgeSprings: ['N'] });
  });

  test('drains to the lower of two rivers, and the other rises on their edge', () => {
    const map = testMap({
      5049: { river: { inflows: ['S'] } },
      5051: { elevation: 2, river: { inflows: ['N'] } },
    });
    expect(map.uncover('5050').river.outflow).toBe('S');
    expect(map.hex('5049').river.edgeSprings).toEqual(['S']);
  });

  test('never closes a loop', () => {
    const map = testMap({
      5049: { river: { inflows: ['S'], outflow: 'SE' } },
      5150: { river: { inflows: ['NW'], outflow: 'SW' } },
    });
    expect(map.uncover('5050').river.outflow).not.toBe('N');
    expect(map.hex('5049').river.edgeSprings).toEqual(['S']);
  });

  test('among known hexes flows into a neighbour’s water, which gains the end', () => {
    const map = testMap({ ...RING, 5151: { water: 'lake' } });
    expect(map.uncover('5050', { water: 'river' }).river).toEqual({ inflows: [], outflow: 'SE' });
    expect(map.hex('5151').river).toEqual({ inflows: ['NW'] });
  });

  test('with nowhere to drain has a pool', () => {
    const map = testMap({ ...RING, 5049: { river: { inflows: [], outflow: 'S' } } });
    expect(map.uncover('5050').river).toEqual({ inflows: ['N'] });
  });
});

describe('by hand', () => {
  test('a river gets both its ends, and loses both', () => {
    const map = testMap({ 5050: {}, 5049: {} });
    setFlow(map, at('5050'), 'N', 'in');
    expect(map.hex('5050').river).toEqual({ inflows: ['N'] });
    expect(map.hex('5049').river).toEqual({ inflows: [], outflow: 'S', placed: true });
    setFlow(map, at('5049'), 'S', undefined);
    expect([map.hex('5050').river, map.hex('5049').river]).toEqual([undefined, undefined]);
  });

  test('a new outflow replaces the old', () => {
    const map = testMap({ 5050: {}, 5049: {} });
    setFlow(map, at('5050'), 'N', 'out');
    setFlow(map, at('5050'), 'S', 'out');
    expect(map.hex('5050').river).toEqual({ inflows: [], outflow: 'S', placed: true });
    expect(map.hex('5049').river).toBeUndefined();
  });

  test('a loop is refused', () => {
    const map = testMap({ 5050: {}, 5049: {}, 5150: {} });
    setFlow(map, at('5050'), 'N', 'out');
    setFlow(map, at('5049'), 'SE', 'out');
    expect(() => setFlow(map, at('5150'), 'SW', 'out')).toThrow('loop');
  });
});

test('following the water turns along the river or the shore, and never straight back', () => {
  const map = testMap({
    5050: { river: { inflows: ['S'], outflow: 'NE' } },
    6060: { water: 'lake' },
    6161: { water: 'lake' },
  });
  const edge = (label, heading) => edgeAlongWater(map, map.hex(label), heading);
  expect([edge('5050', 'N'), edge('5050', 'SW')]).toEqual(['NE', 'S']);
  expect([edge('6060', 'S'), edge('6060', 'NW')]).toEqual(['SE', undefined]);
});

test('following the water keeps to the party’s side of the coast', () => {
  const map = testMap({ 5050: {}, 5049: { sea: true }, 5150: { sea: true }, 4950: { sea: true } });
  expect(edgeAlongWater(map, map.hex('5050'), 'NE')).toBe('SE');
  expect(edgeAlongWater(map, map.hex('5049'), 'S')).toBe('SW');
});
