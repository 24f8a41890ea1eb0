import { expect, test } from 'vitest';
import { fromCorner, lengthIn, measured, wordsIn } from '../../../src/engine/geometry/placement';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

test.each([
  [0, '0 in', '0 cm'],
  [0.5, '½ in', '1 cm'],
  [7.4, '7½ in', '19 cm'],
  [11.8, '12 in', '30 cm'],
  [48, '48 in', '122 cm'],
])('%f inches reads as %s or %s', (length, inches, centimetres) => {
  expect(plain(lengthIn('inches', length))).toBe(inches);
  expect(plain(lengthIn('centimetres', length))).toBe(centimetres);
});

test('numbers in a phrase are converted, at any depth, and words are not', () => {
  const phrase = measured`${'3'} houses, ${measured`${10} by ${0}`} from the ${'west'} edge`;
  expect(plain(wordsIn('centimetres', phrase))).toBe('3 houses, 25 cm by 0 cm from the west edge');
});

test.each([
  [12, 8, '12 in east and 8 in south of the NW corner'],
  [40, 8, '8 in west and 8 in south of the NE corner'],
  [0, 60, '12 in north of the SW corner'],
  [45.5, 72, '2½ in west of the SE corner'],
  [48, 0, 'at the NE corner'],
])('on a table of 48 by 72, %d, %d is %s', (x, y, words) => {
  expect(wordsIn('inches', fromCorner({ x, y }, { width: 48, height: 72 })).replaceAll('\u00a0', ' ')).toBe(
    words,
  );
});
