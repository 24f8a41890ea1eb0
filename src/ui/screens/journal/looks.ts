import type { LucideIcon } from 'lucide-preact';
import { type ComponentType, createContext } from 'preact';
import type { Entry, EntryKind } from '../../../engine/campaign/records';

/** An entry of a kind with no view opens to its summary. */
export type EntryLooks = {
  [Kind in EntryKind]: { icon: LucideIcon; View?: ComponentType<{ entry: Entry<Kind> }> };
};

/** The app provides these, since the views belong to other screens. */
export const Looks = createContext<EntryLooks | undefined>(undefined);
