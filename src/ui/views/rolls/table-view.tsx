import type { VNode } from 'preact';
import { rowChance } from '../../../engine/tables/row-chance';
import { rangeLabel, type Table } from '../../../engine/tables/table';
import { percent } from '../../../engine/words';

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
