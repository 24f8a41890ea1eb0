import { FORMAT } from '../../engine/campaign/records';
import { Refusal } from '../../engine/refusal';
import {
  checksumAfter,
  checksumPrefix,
  FIRST_CHECKSUM,
  LIMIT_BYTES,
  LIMIT_MB,
  makePatch,
  OPENING,
} from './lines';
import type { BackupPart, BackupParts } from './parts';

/** ASCII alone survives any editor's encoding, and any messenger's tidying of spaces and accents. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The last line has no line end, so that a cut at any point takes something that is checked. */
export async function writeBackup(name: string, parts: BackupParts, limit = LIMIT_BYTES): Promise<Blob> {
  const first = `${OPENING}${FORMAT},"name":${asciiJson(name)}}`;
  const pieces = [new Blob([first])];
  let size = first.length;
  let check = checksumAfter(FIRST_CHECKSUM, first);
  let lastEntry: unknown;

  function fieldsOf(part: BackupPart): unknown[] {
    if ('head' in part) return ['campaign', part.head];
    if ('record' in part) return ['record', part.record];
    const before = lastEntry;
    // A patch goes by keys, so both sides must have just those that the reader will see.
    lastEntry = JSON.parse(JSON.stringify(part.entry));
    return ['entry', makePatch(before, lastEntry)];
  }

  function lineOf(part: BackupPart): string {
    const rest = asciiJson(fieldsOf(part)).slice(1);
    check = checksumAfter(check, rest);
    return `\n${checksumPrefix(check)}${rest}`;
  }

  for await (const batch of parts) {
    const text = batch.map(lineOf).join('');
    // A byte a line is kept in hand for Windows line ends.
    size += text.length + batch.length;
    if (size > limit)
      throw new Refusal(`This campaign is too large for a backup, which holds ${LIMIT_MB} MB.`);
    pieces.push(new Blob([text]));
  }
  return new Blob(pieces);
}
