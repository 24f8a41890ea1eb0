import { expect, test } from 'vitest';
import {
  clockAfter,
  clockAfterCamp,
  clockAt,
  clockLabel,
  clockSetTo,
  durationLabel,
  isTimeToCamp,
} from '../../../src/engine/environment/clock';

const at = (hour, minute = 0) => clockAt(3, hour * 60 + minute);

test.each([
  [4, 59, 'night'],
  [5, 0, 'morning'],
  [10, 59, 'morning'],
  [11, 0, 'midday'],
  [16, 59, 'midday'],
  [17, 0, 'evening'],
  [20, 59, 'evening'],
  [21, 0, 'night'],
])('%i:%i is %s', (hour, minute, time) => {
  expect(at(hour, minute).time).toBe(time);
});

test('the day turns at midnight', () => {
  expect(clockLabel(clockAfter(at(22), 160))).toBe('Day 4, 00:40');
});

test('Camp ends at the next 08:00', () => {
  const clocks = [at(8), at(23), at(1), { day: 3 }, { day: 3, time: 'night' }];
  expect(clocks.map((clock) => clockAfterCamp(clock).day)).toEqual([4, 4, 3, 4, 4]);
  expect(clockLabel(clockAfterCamp(at(16)))).toBe('Day 4, 08:00');
});

test('Camp is suggested after eight hours, and all night', () => {
  expect([at(8), at(15, 59), at(16), at(2)].map(isTimeToCamp)).toEqual([false, false, true, true]);
});

test('a time of day set by hand stays within the day', () => {
  expect(clockLabel(clockSetTo(at(22), 'morning'))).toBe('Day 3, 08:00');
  expect(clockLabel(clockSetTo({ day: 1 }, 'evening'))).toBe('Day 1, 17:00');
  expect(clockLabel(clockSetTo(at(14, 20), 'midday'))).toBe('Day 3, 14:20');
});

test('labels', () => {
  expect(clockLabel({ day: 2 })).toBe('Day 2');
  expect([0, 40, 120, 160].map(durationLabel)).toEqual(['0 min', '40 min', '2 h', '2 h 40 min']);
});
