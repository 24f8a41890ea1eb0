import * as v from 'valibot';
import { Refusal } from '../refusal';
import { formatCount } from '../words';

const LONGEST_NOTE = 20_000;
export const LONGEST_NAME = 80;

/** Kept under its entry's id. */
export interface Note {
  text: string;
  /** The players may see it. */
  shared?: boolean;
}

export const noteSchema = v.object({ text: v.string(), shared: v.optional(v.boolean()) });

export function textOfNote(stored: unknown): string | undefined {
  return v.is(noteSchema, stored) ? stored.text : undefined;
}

/** Why a note cannot be saved, if it cannot. */
export function findNoteFault(typed: string): string | undefined {
  const { length } = typed.trim();
  return length > LONGEST_NOTE
    ? `A note holds up to ${formatCount(LONGEST_NOTE)} characters, and this one has ${formatCount(length)}.`
    : undefined;
}

/** A blank note is no note. */
export function noteOf(typed: string): Note | undefined {
  const fault = findNoteFault(typed);
  if (fault) throw new Refusal(fault);
  return typed.trim() ? { text: typed.trim() } : undefined;
}

/** The name of a place or a campaign, on one line. */
export function checkedName(typed: string, of: 'place' | 'campaign'): string {
  const name = typed.trim().replace(/\s+/g, ' ');
  if (!name) throw new Refusal(`Give the ${of} a name.`);
  if (name.length > LONGEST_NAME)
    throw new Refusal(`A name holds up to ${LONGEST_NAME} characters, and this one has ${name.length}.`);
  return name;
}
