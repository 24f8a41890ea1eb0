// Deleting, and the list of what is deleted, for campaigns and for all that a player makes in one.
import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type BinKind,
  bringBack,
  type Deletable,
  type Deleted,
  deleteRecords,
  erase,
  listDeleted,
} from '../../../engine/campaign/bin';
import { Button, IconButton } from '../../kit/button';
import { attempt, toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { edit } from '../../session/actions';
import { ask, useQuery } from '../../session/queries';
import './history.css';

export interface BinItem {
  id: string;
  name: string;
  hint: string;
  bringBack(): Promise<boolean>;
  erase(): Promise<boolean>;
}

async function restore({ name, bringBack }: Pick<BinItem, 'name' | 'bringBack'>): Promise<void> {
  if (await bringBack()) toast(`“${name}” is back`);
}

/** Says that it is deleted, and offers the same way back as the list does. */
export function offerBack(item: Pick<BinItem, 'name' | 'bringBack'>, more: readonly string[] = []): void {
  toast([`Deleted “${item.name}”`, ...more].join('. '), { label: 'Bring back', run: () => restore(item) });
}

/** The one thing in the app with no way back, and so the one that asks first. */
function EraseSheet({ doomed, onClose }: { doomed: BinItem; onClose: () => void }): VNode {
  async function eraseForGood(): Promise<void> {
    onClose();
    if (await doomed.erase()) toast(`Erased “${doomed.name}”`);
  }
  return (
    <Sheet title={`Erase “${doomed.name}”?`} onClose={onClose}>
      <div class="stack">
        <p>This frees its space now. Only a backup could bring it back.</p>
        <div class="row fill">
          <Button onClick={onClose}>Keep it</Button>
          <Button icon={Trash2} onClick={eraseForGood}>
            Erase for good
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

export function BinList({ items }: { items: readonly BinItem[] }): VNode | null {
  const [doomed, setDoomed] = useState<BinItem>();
  if (items.length === 0) return null;
  return (
    <div class="bin">
      <h2 class="label">Deleted, and kept until you erase them</h2>
      {items.map((item) => (
        <div key={item.id} class="row apart">
          <p>
            {item.name}
            <small>{item.hint}</small>
          </p>
          <Button look="quiet" aria-label={`Bring back ${item.name}`} onClick={() => restore(item)}>
            Bring back
          </Button>
          <IconButton icon={Trash2} label={`Erase ${item.name}`} onClick={() => setDoomed(item)} />
        </div>
      ))}
      {doomed && <EraseSheet doomed={doomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}

function makeItem<Kind extends BinKind>(of: Deletable<Kind>, { id, records }: Deleted<Kind>): BinItem {
  return {
    id,
    ...of.describe(records),
    bringBack: () => edit(bringBack(of, id)),
    erase: () => edit(erase(id)),
  };
}

/** What the open campaign has deleted of one kind. */
export function Bin<Kind extends BinKind>({ of }: { of: Deletable<Kind> }): VNode {
  const deleted = useQuery(listDeleted(of.kind));
  return <BinList items={deleted?.map((each) => makeItem(of, each)) ?? []} />;
}

/** Says whether they were deleted. `more` are sentences on what follows from it. */
export async function moveToBin<Kind extends BinKind>(
  of: Deletable<Kind>,
  ids: readonly string[],
  more?: readonly string[],
): Promise<boolean> {
  if (!(await edit(deleteRecords(of, ids)))) return false;
  const [deleted] = (await attempt(() => ask(listDeleted(of.kind)))) ?? [];
  if (deleted) offerBack(makeItem(of, deleted), more);
  return true;
}
