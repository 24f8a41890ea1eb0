import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { LairCard } from '../../views/encounter/lair-card';
import { MeetingsView } from '../../views/encounter/meetings-view';

export default function EncounterEntry({ entry }: { entry: Entry<'day' | 'encounter' | 'lair'> }): VNode {
  return entry.kind === 'lair' ? (
    <LairCard lair={entry.outcome} />
  ) : (
    <MeetingsView outcome={entry.outcome} day={entry.state.day} />
  );
}
