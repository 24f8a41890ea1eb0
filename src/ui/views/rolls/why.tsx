import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Roll, rowChance } from '../../../engine/tables/roller';
import { rangeLabel, type Table } from '../../../engine/tables/table';
import { percent } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import './why.css';

function workingOf({ dice, faces = [], range, chance }: Roll): string {
  const thrown =
    faces.length === 0 ? `${dice}, your roll` : faces.length > 1 ? `${dice}: ${faces.join(', ')}` : dice;
  return [dice && thrown, range && `on ${range}`, chance !== undefined && `${percent(chance)} chance`]
    .filter(Boolean)
    .join(' · ');
}

/** The dice, the rule, the row and its chance, for each roll in turn. */
export function RollList({ rolls }: { rolls: readonly Roll[] }): VNode {
  return (
    <ol class="rolls">
      {rolls.map((roll, index) => (
        <li key={index}>
          <div>
            <span class="hint">{roll.label}</span>
            <strong>{roll.result}</strong>
            {roll.rule && <small class="roll-rule">{roll.rule}</small>}
            <small class="hint">{workingOf(roll)}</small>
          </div>
          {roll.total !== undefined && <span class="roll-total">{roll.total}</span>}
        </li>
      ))}
    </ol>
  );
}

export function WhyButton({ rolls }: { rolls: readonly Roll[] }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Why?
      </Button>
      {open && (
        <Sheet title="Why?" onClose={() => setOpen(false)}>
          <RollList rolls={rolls} />
        </Sheet>
      )}
    </>
  );
}

/** A table as a rule book would print it, with each row's chance. */
export function TableView({ table }: { table: Table }): VNode {
  return (
    <table class="data-table">
      <caption>{table.name}</caption>
      <thead>
        <tr>
          <th scope="col">{table.dice}</th>
          <th scope="col">Result</th>
          <th scope="col" class="figure">
            Chance
          </th>
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => (
          <tr key={row.min}>
            <th scope="row">{rangeLabel(row)}</th>
            <td>{row.text}</td>
            <td class="figure">{percent(rowChance(table, row))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
