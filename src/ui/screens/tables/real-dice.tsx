import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rollTable } from '../../../engine/campaign/table-commands';
import { Refusal } from '../../../engine/refusal';
import { quoted } from '../../../engine/tables/draft';
import { parseRange } from '../../../engine/tables/range';
import type { Table } from '../../../engine/tables/table';
import { totalsOf } from '../../../engine/tables/table-dice';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { NAMEABLE } from './built-in';

/** Real dice show 00 for 100, and 0 for 10. */
function totalOf(typed: string, { dice }: Table): number {
  const span = parseRange(typed.trim());
  if (!span || span.min !== span.max) throw new Refusal(`${quoted(typed)} is not a whole number.`);
  return span.min === 0 && /^d10+$/.test(dice) ? Number(dice.slice(1)) : span.min;
}

export function TableDiceSheet({ table, onClose }: { table: Table; onClose: () => void }): VNode {
  const [typed, setTyped] = useState('');
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await play((context) => rollTable(table, NAMEABLE, totalOf(typed, table))(context))) onClose();
  }
  return (
    <Sheet title="Enter dice" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          autoFocus
          label={`Your total on ${table.dice}`}
          inputMode={totalsOf(table.dice).min < 0 ? 'text' : 'numeric'}
          value={typed}
          onInput={setTyped}
        />
        <Button look="primary" submit disabled={!typed.trim()}>
          Look it up
        </Button>
      </form>
    </Sheet>
  );
}
