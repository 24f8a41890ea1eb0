import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { RollList } from '../../views/rolls/why';
import { Result } from './result';

export default function RollEntry({ entry }: { entry: Entry<'roll'> }): VNode {
  return (
    <div class="stack">
      <Result roll={entry.outcome} />
      <RollList rolls={entry.outcome.rolls} />
    </div>
  );
}
