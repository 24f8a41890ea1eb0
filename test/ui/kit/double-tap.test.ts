import { describe, expect, test } from 'vitest';
import { isSlip } from '../../../src/ui/kit/double-tap';

const [undo, redo, newcomer] = [{}, {}, {}];

/** A tap near the right edge of Undo, which has Redo beside it. */
const FIRST = {
  time: 1000,
  at: { x: 95, y: 20 },
  control: undo,
  name: 'Undo',
  box: { left: 0, right: 100, top: 0, bottom: 44 },
  neighbours: [undo, redo, undefined],
};

const onUndo = { control: undo, name: 'Undo' };
const onRedo = { control: redo, name: 'Redo' };
const onNewcomer = { control: newcomer, name: 'Remove' };
const onMap = {};
const at = (x) => ({ at: { x, y: 20 } });

const slips = (afterMs, tap, first = FIRST) =>
  isSlip({ time: first.time + afterMs, at: first.at, ...tap }, first);

test('the first tap of all counts', () => {
  expect(isSlip({ time: 0, ...onUndo })).toBe(false);
});

describe('a second tap within 300 ms', () => {
  test.each([
    ['on the same control', onUndo],
    ['at the far end of the same control', { ...onUndo, ...at(2) }],
    ['made by a script on the same control', { ...onUndo, at: undefined }],
    ['on the same button under a new name', { ...onUndo, name: 'App’s deck' }],
    ['on a control that the first brought', onNewcomer],
    ['on such a control, 22 px away', { ...onNewcomer, ...at(117) }],
    ['on a rank that the first brought', { ...onNewcomer, repeatable: true }],
    ['on a neighbour that has moved under the finger', onRedo],
  ])('is ignored %s, and counts from then on', (_, tap) => {
    expect([0, 299, 300].map((ms) => slips(ms, tap))).toEqual([true, true, false]);
  });

  test.each([
    ['on a neighbour that was already there', { ...onRedo, ...at(105) }],
    ['on another control, 23 px away', { ...onNewcomer, ...at(118) }],
    ['on a map, 23 px away', { ...onMap, ...at(118) }],
    [
      'on the same element, which has moved and is now another control',
      { ...onUndo, name: 'Done', ...at(200) },
    ],
  ])('counts %s', (_, tap) => {
    expect(slips(100, tap)).toBe(false);
  });

  test('counts on the same rank, but not on a keypad that a correction’s rank has uncovered', () => {
    const onSix = { control: newcomer, name: '6', repeatable: true };
    expect(slips(100, onSix, { ...FIRST, ...onSix })).toBe(false);
    expect(slips(100, onSix, { ...FIRST, name: '6' })).toBe(true);
  });
});

describe('a tap on a map or a backdrop', () => {
  test('is ignored for 700 ms where a control has just been', () => {
    expect([100, 310, 699, 700].map((ms) => slips(ms, onMap))).toEqual([true, true, true, false]);
  });

  test('counts from 300 ms after another on the map', () => {
    const firstOnMap = { time: 1000, at: FIRST.at, neighbours: [] };
    expect([299, 300].map((ms) => slips(ms, onMap, firstOnMap))).toEqual([true, false]);
  });
});
