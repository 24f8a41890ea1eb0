import type { VNode } from 'preact';
import type { ForcesOutcome } from '../../../engine/battle/commands';
import type { Entry } from '../../../engine/campaign/records';
import { MoveCounter } from './move-counter';

export default function ForcesEntry({ entry }: { entry: Entry<ForcesOutcome> }): VNode {
  return <MoveCounter forces={entry.outcome.forces} />;
}
