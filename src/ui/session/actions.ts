// Commands, edits, Undo and Redo, and the queue in which writes wait. None throws: a failure is shown as an alert.
import type { Command, Edit } from '../../engine/campaign/command';
import type { Entry, EntryKind } from '../../engine/campaign/records';
import { Refusal } from '../../engine/refusal';
import { afterPaint } from '../../platform/frames';
import { tellOtherTabs } from '../../platform/other-tabs';
import { askToKeepData } from '../../platform/persistence';
import { loadScript } from '../../platform/scripts';
import type { Snapshot } from '../../storage/first-frame';
import { announce, attempt } from '../kit/messages';
import { campaign, changeCount, openHead, refresh, show, store } from './campaign';

type Writer = typeof import('../../storage/play');

/** The entry at which we ask the browser to keep the data. Firefox asks the player, so not at the first. */
const WORTH_KEEPING = 5;

let queue: Promise<unknown> = Promise.resolve();
let writer: Promise<Writer> | undefined;

/** The first frame only reads, so the code that writes, with all its schemas, loads after it. */
export function loadWriter(): Promise<Writer> {
  writer ??= loadScript(() => import('../../storage/play'));
  return writer;
}

/**
 * Writes wait their turn, so that a quick second Undo sees the revision that the first one left. Afterwards this tab
 * shows the snapshot that the write gave, or else reads one.
 */
function commit<Result extends Partial<Snapshot>>(write: () => Promise<Result>): Promise<Result | undefined> {
  const committed = queue.then(async () => {
    const result = await attempt(write);
    if (result?.head) show({ ...result, head: result.head });
    else await refresh();
    changeCount.value++;
    tellOtherTabs();
    return result;
  });
  queue = committed;
  return committed;
}

/** A tap is for the campaign that was on show, whichever is open by its turn. */
function commitToOpen<Result extends Snapshot>(
  write: (writer: Writer, campaign: string) => Promise<Result>,
): Promise<Result | undefined> {
  const tapped = campaign.peek()?.head.id;
  return commit(async () => {
    const loaded = await loadWriter();
    if (openHead().id !== tapped)
      throw new Refusal('Another campaign has been opened, so that was not done.');
    return write(loaded, tapped);
  });
}

/** Gives the new entry, and announces its summary. */
export async function play<Kind extends EntryKind>(command: Command<Kind>): Promise<Entry<Kind> | undefined> {
  const played = await commitToOpen(({ commitCommand }, id) => commitCommand(store, id, command, Date.now()));
  // Laying out the same words again, unseen, would hold up the frame that shows them.
  if (played) afterPaint(() => announce(played.entry.summary));
  if (played?.entry.id === WORTH_KEEPING) askToKeepData();
  return played?.entry;
}

/** Says whether it was saved. */
export async function edit(change: Edit): Promise<boolean> {
  return (await commitToOpen(({ commitEdit }, id) => commitEdit(store, id, change))) !== undefined;
}

/** Gives the title of the entry that it took back. */
export async function undo(): Promise<string | undefined> {
  return (await commitToOpen(({ commitUndo }) => commitUndo(store, openHead())))?.redo;
}

/** Gives the title of the entry that it put back. */
export async function redo(): Promise<string | undefined> {
  return (await commitToOpen(({ commitRedo }) => commitRedo(store, openHead())))?.undo;
}

/** For the session's other writes, such as a note. Says whether it was saved. */
export async function change(write: () => Promise<unknown>): Promise<boolean> {
  return (await commit(() => write().then(() => ({})))) !== undefined;
}

/** Shows what a long job has written. Such a job runs outside the queue, so that play need not wait for it. */
export function showChanges(): Promise<boolean> {
  return change(async () => undefined);
}
