import * as v from 'valibot';
import { type Entry, FORMAT } from '../../engine/campaign/records';
import { DamagedData, NewerData } from '../../engine/campaign/schema';
import { COLLECTIONS, checkedEntry, checkedHead } from '../../engine/kinds';
import { Refusal } from '../../engine/refusal';
import { formatCount } from '../../engine/words';
import {
  applyPatch,
  checksumAfter,
  checksumPrefix,
  FIRST_CHECKSUM,
  LIMIT_BYTES,
  LIMIT_MB,
  OPENING,
  PREFIX_LENGTH,
} from './lines';
import { type BackupPart, type BackupParts, isValid, type Progress } from './parts';

const CHUNK_BYTES = 128 * 1024;
const OPENING_BYTES = 4096;
/** Far deeper than any real line. Patches, and the browser's own copying, recurse as deep as a line is. */
const DEEPEST = 64;

const lineSchema = v.union([
  v.tuple([v.string(), v.literal('entry'), v.unknown()]),
  v.tuple([
    v.string(),
    v.literal('record'),
    v.object({ collection: v.picklist(COLLECTIONS), id: v.string(), value: v.unknown() }),
  ]),
  v.tuple([v.string(), v.literal('campaign'), v.unknown()]),
]);

const numbered = v.object({ id: v.number() });

function cutOff(): Refusal {
  return new Refusal('This backup is cut off: its end is missing. Copy or send the whole of it again.');
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isTooDeep(value: unknown): boolean {
  let level = [value];
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth++)
    level = level.flatMap((each) => (each && typeof each === 'object' ? Object.values(each) : []));
  return level.length > 0;
}

async function bytesOf(file: Blob, start: number, length: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
  } catch {
    throw new Refusal('The browser could not read that file. Save it to this device, then pick it again.');
  }
}

/** Refuses what it can from the size and the first few bytes alone. */
async function decoderFor(file: Blob): Promise<TextDecoder> {
  if (file.size > LIMIT_BYTES)
    throw new Refusal(`This file is too large to be a backup, which holds up to ${LIMIT_MB} MB.`);
  const bytes = await bytesOf(file, 0, OPENING_BYTES);
  // A backup's first words are known, so its encoding needs no guess.
  const opens = (encoding: string): boolean =>
    new TextDecoder(encoding).decode(bytes).trim().startsWith(OPENING);
  const decoder = new TextDecoder(['utf-16le', 'utf-16be'].find(opens));
  const start = decoder.decode(bytes).trim();
  if (!start) throw new Refusal('That is empty, so there is no backup to import.');
  if (OPENING.startsWith(start)) throw cutOff();
  if (!start.startsWith(OPENING))
    throw new Refusal(`That is not a Lay of the Land backup. A backup starts with ${OPENING}${FORMAT}.`);
  if (Number.parseInt(start.slice(OPENING.length), 10) > FORMAT)
    throw new NewerData(
      'This backup comes from a newer release of Lay of the Land. Update the app to open it.',
    );
  return decoder;
}

/** Takes the lines after the first, in order, and checks each against those before it. */
function partReader(firstLine: string): (line: string) => BackupPart {
  let check = checksumAfter(FIRST_CHECKSUM, firstLine);
  let last: Entry | undefined;
  // As the file has it, before any upgrade.
  let fields: unknown;
  const ids = new Set([0]);

  function entryOf(patch: unknown): Entry {
    fields = applyPatch(fields, patch);
    const entry = checkedEntry(fields, v.is(numbered, fields) ? fields.id : ids.size);
    if (entry.id <= (last?.id ?? 0) || !(entry.undone || ids.has(entry.previous)))
      throw new DamagedData(`Journal entry ${entry.id} is out of order.`);
    ids.add(entry.id);
    last = entry;
    return entry;
  }

  return (line) => {
    check = checksumAfter(check, line.slice(PREFIX_LENGTH));
    if (!line.startsWith(checksumPrefix(check)))
      throw new DamagedData('Its text has changed since it was made.');
    const cells = parsed(line);
    if (!v.is(lineSchema, cells) || isTooDeep(cells))
      throw new DamagedData('That line is no part of a campaign.');
    if (cells[1] === 'entry') return { entry: entryOf(cells[2]) };
    if (cells[1] === 'record') {
      if (!isValid(cells[2])) throw new DamagedData(`A saved ${cells[2].collection} cannot be read.`);
      return { record: cells[2] };
    }
    const head = checkedHead(cells[2]);
    if (!ids.has(head.cursor) || head.lastId < (last?.id ?? 0))
      throw new DamagedData('The campaign does not match its journal.');
    return { head };
  };
}

/** The head comes last, and only once the whole file is known to be sound. Until then, it may throw. */
export async function* readBackup(file: Blob, progress: Progress): BackupParts {
  const decoder = await decoderFor(file);
  let partOf: ((line: string) => BackupPart) | undefined;
  let ending: BackupPart | undefined;
  let unfinished = '';
  let number = 0;

  function partsIn(untrimmed: string): BackupPart[] {
    const line = untrimmed.trim();
    number++;
    if (!line) return [];
    try {
      if (ending) throw new DamagedData('There is more text after its end.');
      const part = partOf?.(line);
      partOf ??= partReader(line);
      if (part && 'head' in part) ending = part;
      return part && !ending ? [part] : [];
    } catch (error) {
      if (!(error instanceof DamagedData)) throw error;
      throw new DamagedData(`This backup is damaged at line ${formatCount(number)}. ${error.message}`);
    }
  }

  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const text = decoder.decode(await bytesOf(file, start, CHUNK_BYTES), { stream: true });
    const lines = text.split(/\r\n?|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines.flatMap(partsIn);
    progress(Math.min(1, (start + CHUNK_BYTES) / file.size));
  }
  unfinished += decoder.decode();
  if (ending || parsed(unfinished) !== undefined) partsIn(unfinished);
  if (!ending) throw cutOff();
  yield [ending];
}
