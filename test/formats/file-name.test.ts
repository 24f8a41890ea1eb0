import { expect, test } from 'vitest';
import { fileNameOf } from '../../src/formats/file-name';

test.each([
  ['The Pale Moor!', 'the-pale-moor.txt'],
  ['हिन्दी अभियान', 'हिन्दी-अभियान.txt'],
  ['ป่าใหญ่', 'ป่าใหญ่.txt'],
  ['Zoe\u0308', 'zoë.txt'],
  ['../..\\CON:', 'con.txt'],
  ['***', 'untitled.txt'],
])('%s is saved as %s', (name, file) => {
  expect(fileNameOf(name, 'txt')).toBe(file);
});

test('a long name fits in 255 bytes, is cut between letters, and keeps its suffix', () => {
  const file = fileNameOf('𠮷'.repeat(80), 'txt', 'backup-2026-03-14');
  expect(Buffer.byteLength(file)).toBeLessThanOrEqual(255);
  expect(file).toMatch(/^(𠮷)+-backup-2026-03-14\.txt$/u);
});
