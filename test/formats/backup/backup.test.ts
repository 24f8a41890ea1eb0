import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import {
  applyPatch,
  checksumAfter,
  checksumPrefix,
  FIRST_CHECKSUM,
  LIMIT_BYTES,
  makePatch,
} from '../../../src/formats/backup/lines';
import { readBackup } from '../../../src/formats/backup/read';
import { writeBackup } from '../../../src/formats/backup/write';
import { quietly, storedCampaign } from '../../storage/stored-campaign';

async function partsIn(file) {
  const parts = [];
  for await (const batch of readBackup(file.size ? file : new Blob([file]), quietly)) parts.push(...batch);
  return parts;
}

async function written(parts, limit) {
  async function* batches() {
    yield parts;
  }
  return (await writeBackup('Borderlands', batches(), limit)).text();
}

const game = await storedCampaign(2);
await game.note(1, 'Zoë\u00a0said “no” 🐉\r\n\u2028');
const { text } = await game.backup();
const parts = await partsIn(text);
const [note, first, second, { head }] = parts;
const lines = text.split('\n');

test('a backup is ASCII, and smaller than the entries that it holds', async () => {
  const long = await storedCampaign(100);
  expect(text).toMatch(/^[ -~\n]+$/);
  expect((await long.backup()).text.length).toBeLessThan(JSON.stringify(await long.contents()).length * 0.7);
});

test.each([
  ['a byte-order mark', `\ufeff${text}`],
  ['Windows line ends', `${lines.join('\r\n')}\r\n`],
  ['old Mac line ends', lines.join('\r')],
  ['blank lines and stray spaces', `\n  ${lines.join(' \n\n')}\n\n `],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a backup saved again with %s opens', async (_, file) => {
  expect(await partsIn(file)).toEqual(parts);
});

test('a line longer than one read is put together again', async () => {
  const long = { record: { ...note.record, value: { text: 'é'.repeat(100_000) } } };
  expect(await partsIn(await written([long, ...parts]))).toEqual([long, ...parts]);
});

describe('refused, with the cause', () => {
  test('a cut after any character', async () => {
    for (let length = 1; length < text.length; length++)
      await expect(partsIn(text.slice(0, length))).rejects.toThrow('cut off');
  });

  test('a change to any character', async () => {
    for (const [index, character] of [...text].entries()) {
      const changed = String.fromCharCode(character.charCodeAt(0) ^ 1);
      await expect(partsIn(text.slice(0, index) + changed + text.slice(index + 1))).rejects.toThrow(Refusal);
    }
  });

  test.each([
    ['nothing', ' \n', 'empty'],
    ['another program’s JSON', '{"name":"Forest","results":[]}', 'not a Lay of the Land backup'],
    ['a picture', new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 16]), 'not a Lay of the Land backup'],
    ['a newer format', text.replace(/"format":\d+/, '"format":99'), 'newer release'],
    ['an edited note', text.replace('said', 'says'), 'damaged at line 2'],
    ['a missing line', lines.toSpliced(2, 1).join('\n'), 'damaged at line 3'],
    ['two backups in one file', `${text}\n${text}`, 'more text after its end'],
  ])('%s', async (_, file, cause) => {
    await expect(partsIn(file)).rejects.toThrow(cause);
  });

  test('a line nested 100,000 deep, with a right checksum', async () => {
    const rest = `"entry",{"=":${'['.repeat(100_000)}${']'.repeat(100_000)}}]`;
    const check = checksumAfter(checksumAfter(FIRST_CHECKSUM, lines[0]), rest);
    await expect(partsIn(`${lines[0]}\n${checksumPrefix(check)}${rest}\n`)).rejects.toThrow(
      'line 2. That line is no part',
    );
  });

  test.each([
    ['an unknown kind of entry', [{ entry: { ...first.entry, kind: 'naval' } }], 'newer release'],
    ['entries out of order', [second, first, { head }], 'out of order'],
    ['an impossible deck', [{ head: { ...head, state: { ...head.state, deck: {} } } }], 'state.deck'],
    ['a head without its journal', [first, { head }], 'does not match its journal'],
    ['a note that is not text', [{ record: { ...note.record, value: { text: {} } } }], 'note cannot be read'],
  ])('%s, though its checks add up', async (_, forged, cause) => {
    await expect(partsIn(await written([...forged, { head }]))).rejects.toThrow(cause);
  });

  test('a file past the limit, without reading any of it', async () => {
    await expect(partsIn({ size: LIMIT_BYTES + 1 })).rejects.toThrow('up to 500 MB');
  });

  test('writing a backup that would be too large to restore', async () => {
    await expect(written(parts, text.length)).rejects.toThrow('too large for a backup');
  });
});

test('a patch turns any JSON into any other', () => {
  const keys = fc.constantFrom('a', '0', '=', '__proto__');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', false),
      fc.array(tie('json'), { maxLength: 2 }),
      fc.dictionary(keys, tie('json'), { maxKeys: 2, noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(json, json, (before, after) => {
      const sent = JSON.parse(JSON.stringify(makePatch(before, after)));
      expect(JSON.stringify(applyPatch(before, sent))).toBe(JSON.stringify(after));
    }),
    { numRuns: 1000 },
  );
});
