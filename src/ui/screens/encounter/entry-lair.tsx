import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import type { RolledLair } from '../../../engine/encounter/commands';
import { LairCard } from '../../views/encounter/lair-card';

export default function LairEntry({ entry }: { entry: Entry<RolledLair> }): VNode {
  return <LairCard lair={entry.outcome} />;
}
