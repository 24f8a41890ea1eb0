import { expect, test } from 'vitest';
import { decodeText, detectEncoding, ENCODINGS } from '../../src/formats/text';

const TEXT = '1–3\tCafé “noir” €5\r\n';
const wide = (text) => Buffer.from(text, 'utf16le');
const read = async (bytes) => decodeText(bytes, await detectEncoding(bytes));

/** A text in a code page of one byte a letter. */
function encode(text, encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', wide(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a mark', wide(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE', wide(TEXT)],
  ['UTF-16 BE', wide(TEXT).swap16()],
])('reads %s', async (_, bytes) => {
  expect(await read(bytes)).toBe(TEXT);
});

// Node 20 decodes Windows-1252's dashes and quotation marks wrongly, so the browser tests cover those.
test.each([
  ['Windows-1251', 'd4;Встреча\r\n1;Волки\r\n2;Медведь\r\n3-4;Крысы'],
  ['Windows-1250', 'k4;Spotkanie\r\n1;Wilki\r\n2;Niedźwiedź\r\n3-4;Wąż'],
  ['Windows-1253', '1;Λύκοι\r\n2;Αρκούδα'],
  ['Windows-1252', '1;Forêt\r\n2;Rivière\r\n3;Été'],
  ['Windows-1252', `${'1,A pedlar waits by the ford\r\n'.repeat(10_000)}2,A naïve señor`],
])('tells %s (%#)', async (encoding, text) => {
  const bytes = encode(text, encoding);
  expect(await detectEncoding(bytes)).toBe(encoding);
  expect(decodeText(bytes, encoding)).toBe(text);
});

test('reads a short file with one accent', async () => {
  expect(await read(Buffer.from('1,Café\r\n2,Rats', 'latin1'))).toBe('1,Café\r\n2,Rats');
});

test('reads Japanese', async () => {
  expect(await read(Buffer.from('312c98540a322c8c4682cc8c5182ea', 'hex'))).toBe('1,狼\n2,熊の群れ');
});

test.each(['', '1 Wolves', 'BMX tricks\n1 Hop'])('%j is UTF-8', async (text) => {
  expect(await detectEncoding(Buffer.from(text))).toBe('UTF-8');
});

test('every encoding on offer can be decoded', () => {
  for (const encoding of ENCODINGS) expect(decodeText(Buffer.from('Wolf'), encoding)).not.toBe('');
});

test.each([
  ['PK\x03\x04rest', 'workbook'],
  ['%PDF-1.7', 'PDF'],
  ['\x89PNG\r\n\x1a\n\0\0\0\0\0\0', 'not text'],
])('refuses %j', async (bytes, cause) => {
  await expect(read(Buffer.from(bytes, 'latin1'))).rejects.toThrow(cause);
});
