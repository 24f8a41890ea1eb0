import type { ComponentChildren, VNode } from 'preact';
import type { TableRoll } from '../../../engine/campaign/table-commands';
import './result.css';

/** From this length a result is prose, and is not set as a headline. */
const PROSE_CHARACTERS = 60;

export function Result({ roll, children }: { roll: TableRoll; children?: ComponentChildren }): VNode {
  const { row, text, rolls } = roll;
  return (
    <div class={`panel tables-result ${text.length > PROSE_CHARACTERS ? 'prose' : ''}`}>
      <span class="tables-total">{rolls[0]?.total}</span>
      <div>
        <p data-testid="table-result">{text}</p>
        {row !== text && <p class="hint">{row}</p>}
      </div>
      {children}
    </div>
  );
}
