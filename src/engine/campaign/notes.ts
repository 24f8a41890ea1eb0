import * as v from 'valibot';
import { Refusal } from '../refusal';
import { formatCount } from '../words';

const LONGEST_NOTE = 20_000;
const LONGEST_NAME = 80;

/** Kept under its entry's id. */
export interface Note {
  text: string;
}

export const noteSchema = v.object({ text: v.string() });

export function textOfNote(stored: unknown): string | undefined {
  return v.is(noteSchema, stored) ? stored.text : undefined;
}

/** A blank note is no note. */
export function noteOf(typed: string): Note | undefined {
  const text = typed.trim();
  if (text.length > LONGEST_NOTE) {
    throw new Refusal(
      `A note holds up to ${formatCount(LONGEST_NOTE)} characters, and this one has ${formatCount(text.length)}.`,
    );
  }
  return text ? { text } : undefined;
}

/** The name of a place or a campaign, on one line. */
export function checkedName(typed: string, of: 'place' | 'campaign'): string {
  const name = typed.trim().replace(/\s+/g, ' ');
  if (!name) throw new Refusal(`Give the ${of} a name.`);
  if (name.length > LONGEST_NAME)
    throw new Refusal(`A name holds up to ${LONGEST_NAME} characters, and this one has ${name.length}.`);
  return name;
}
