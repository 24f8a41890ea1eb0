import type { ComponentChildren, VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import type { TableRoll } from '../../../engine/tables/roll-table';
import { RollList } from '../../views/rolls/why';
import './tables.css';

/** From this length a result is prose, and is not set as a headline. */
const PROSE_CHARACTERS = 60;

export function Result({ roll, children }: { roll: TableRoll; children?: ComponentChildren }): VNode {
  const { row, text, rolls } = roll;
  return (
    <div class={`panel row tables-result ${text.length > PROSE_CHARACTERS ? 'prose' : ''}`}>
      <span class="tables-total">{rolls[0]?.total}</span>
      <div>
        <p data-testid="table-result">{text}</p>
        {row !== text && <p class="hint">{row}</p>}
      </div>
      {children}
    </div>
  );
}

export default function RollEntry({ entry }: { entry: Entry<'roll'> }): VNode {
  return (
    <div class="stack">
      <Result roll={entry.outcome} />
      <RollList rolls={entry.outcome.rolls} />
    </div>
  );
}
