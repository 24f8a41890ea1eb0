// The secrets that are held in journal entries, which never change. Each is revealed by a record under its id.
import type { Context, Edit, Query } from '../campaign/command';
import { hashVersion } from '../campaign/versions';
import type { Meeting } from '../encounter/meeting';
import { liveMeetings, makeDisguiseId } from '../encounter/site-meetings';

const MEETING_SECRETS = ['disguise', 'mission', 'reaction'] as const;
export type MeetingSecret = (typeof MEETING_SECRETS)[number];

/** Goes with a meeting. A link's has none. */
export interface Revealed {
  revealed?: readonly MeetingSecret[];
}

type Met = Pick<Meeting, 'seed' | 'reaction'>;

/** By its seed, so another cave in the same place is a secret again. */
export function makeLairId(seed: number): string {
  return `lair/${seed}`;
}

/** A reaction goes by its words too, so one that is rolled again is a secret again. */
export function makeSecretId({ seed, reaction }: Met, secret: MeetingSecret): string {
  if (secret === 'disguise') return makeDisguiseId({ seed });
  return secret === 'reaction' ? `reaction/${seed}/${hashVersion(reaction)}` : `${secret}/${seed}`;
}

export const readRevealed: Query<ReadonlySet<string>> = ({ list }) =>
  new Set(list('revealed').map(({ id }) => id));

export function reveal(id: string, isShown: boolean): Edit {
  return () => [{ collection: 'revealed', id, value: isShown ? { id } : undefined }];
}

export function markRevealed<Each extends Met>(meeting: Each, ids?: ReadonlySet<string>): Each & Revealed {
  return { ...meeting, revealed: MEETING_SECRETS.filter((each) => ids?.has(makeSecretId(meeting, each))) };
}

export function readLiveMeetings(context: Context): (Meeting & Revealed)[] {
  return liveMeetings(context).map((meeting) => markRevealed(meeting, readRevealed(context)));
}
