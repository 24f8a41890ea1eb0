import { Refusal } from '../engine/refusal';

function nameOf(error: unknown): string | undefined {
  return error instanceof DOMException ? error.name : undefined;
}

export function isFull(error: unknown): boolean {
  return nameOf(error) === 'QuotaExceededError';
}

/** The database itself was upgraded by a later release. */
export function isNewerDatabase(error: unknown): boolean {
  return nameOf(error) === 'VersionError';
}

/** What to tell the player about anything thrown. */
export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isFull(error))
    return 'Storage is full, so that was not saved. Your campaign is as it was. Free some space, then try again.';
  if (isNewerDatabase(error))
    return 'Your campaigns were saved by a newer release of Lay of the Land. Update the app to open them.';
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof DOMException)
    return `The browser’s storage did not answer (${detail}). Your campaign is as it was. Try again.`;
  return `Something went wrong (${detail}). Your campaign is as it was.`;
}
