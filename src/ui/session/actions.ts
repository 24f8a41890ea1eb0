// What a screen can do to the campaign. None of these throws: a failure is shown as an alert.
import type { Command, Edit } from '../../engine/campaign/command';
import type { Entry } from '../../engine/campaign/records';
import { tellOtherTabs } from '../../platform/other-tabs';
import { askToKeepData } from '../../platform/persistence';
import * as stored from '../../storage/play';
import type { Snapshot } from '../../storage/snapshot';
import { announce, attempt } from '../kit/messages';
import { openHead, refresh, show, store } from './campaign';

/** The entry at which we ask the browser to keep the data. Firefox asks the player, so not at the first. */
const WORTH_KEEPING = 5;

let queue: Promise<unknown> = Promise.resolve();

/** Taps wait their turn, so that a quick second Undo sees the revision that the first one left. */
function commit<Result extends Snapshot>(write: () => Promise<Result>): Promise<Result | undefined> {
  const committed = queue.then(async () => {
    const snapshot = await attempt(write);
    if (snapshot) {
      show(snapshot);
      tellOtherTabs();
    } else await refresh();
    return snapshot;
  });
  queue = committed;
  return committed;
}

/** Gives the new entry, and announces its summary. */
export async function play<Outcome>(command: Command<Outcome>): Promise<Entry<Outcome> | undefined> {
  const played = await commit(() => stored.commitCommand(store, openHead().id, command, Date.now()));
  if (played) announce(played.entry.summary);
  if (played?.entry.id === WORTH_KEEPING) askToKeepData();
  return played?.entry;
}

/** Says whether it was saved. */
export async function edit(change: Edit): Promise<boolean> {
  return (await commit(() => stored.commitEdit(store, openHead().id, change))) !== undefined;
}

export async function undo(): Promise<void> {
  const undone = await commit(() => stored.commitUndo(store, openHead()));
  if (undone) announce(`Undone: ${undone.redo}`);
}

export async function redo(): Promise<void> {
  const redone = await commit(() => stored.commitRedo(store, openHead()));
  if (redone) announce(`Redone: ${redone.undo}`);
}
