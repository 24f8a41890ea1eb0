import { expect, test, vi } from 'vitest';
import { askToCheckLetters } from '../../../src/ui/kit/text-file';

// It needs a browser.
vi.mock('../../../src/platform/scripts', () => ({}));

test('the words to check are the first three different ones that a code page decides', () => {
  const text = `${'1,The “king’s” men – riding\r\n'.repeat(5000)}2,Cittŕ\r\n3,Cittŕ\r\n4,Ł5\r\n5,Волки\r\n6,Forêt`;
  expect(askToCheckLetters(text, 'Windows-1250')).toBe('Check the letters in “Cittŕ”, “Ł” and “Волки”.');
});

test.each([
  ['1,Forêt', 'UTF-8'],
  ['1,Forêt', 'UTF-16LE'],
  ['1–3,The king’s men', 'Windows-1252'],
])('there is nothing to check in %j as %s', (text, encoding) => {
  expect(askToCheckLetters(text, encoding)).toBeUndefined();
});
