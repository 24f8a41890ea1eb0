import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import type { TableRoll } from '../../../engine/campaign/table-commands';
import { RollList } from '../../views/rolls/why';
import { Result } from './result';

export default function RollEntry({ entry }: { entry: Entry<TableRoll> }): VNode {
  return (
    <div class="stack">
      <Result roll={entry.outcome} />
      <RollList rolls={entry.outcome.rolls} />
    </div>
  );
}
