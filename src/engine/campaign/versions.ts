// Every save of a player's text compares what is stored with the version that the player began from, so that
// nothing written meanwhile, in another tab or by an import, is overwritten unseen.
import { deriveSeed } from '../chance/dice';
import { Refusal } from '../refusal';
import type { Edit, Query } from './command';

/** A hash of a text or a record. */
export type Version = number;

/** Text on its way to being saved, and the version that it was begun from. */
export interface Typed {
  text: string;
  opened: Version;
}

/** Nothing and a blank text are the same version. */
export function hashVersion(saved: object | string = ''): Version {
  return deriveSeed(0, typeof saved === 'string' ? saved.trim() : JSON.stringify(saved));
}

/** Saving the same as is stored overwrites nothing, so it is no clash. */
export function hasClash(
  saved: object | string | undefined,
  opened: Version | undefined,
  mine?: object | string,
): boolean {
  const version = hashVersion(saved);
  return version !== (opened ?? hashVersion()) && (mine === undefined || version !== hashVersion(mine));
}

/** `what` starts the refusal's sentence. With no `opened`, the player began from nothing. */
export function assertUnchanged(
  what: string,
  saved: object | string | undefined,
  opened: Version | undefined,
  mine?: object | string,
): void {
  if (hasClash(saved, opened, mine))
    throw new Refusal(`${what} has changed since you opened it, so nothing was overwritten.`);
}

/** Has an edit that saves a name compare first. `readName` gives what its box would open with now. */
export function saveName(
  typed: Typed,
  readName: Query<string | undefined>,
  save: (text: string) => Edit,
): Edit {
  return (context) => {
    assertUnchanged('This name', readName(context), typed.opened, typed.text);
    return save(typed.text)(context);
  };
}

/** A text just as it is saved, ready to be changed. */
export function openText(saved = ''): Typed {
  return { text: saved, opened: hashVersion(saved) };
}
