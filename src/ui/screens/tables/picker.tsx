import { ListChecks } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withLinked } from '../../../engine/tables/batch';
import { counted } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { useFirst } from './hooks';
import type { Import, Previewed } from './import';
import { byGroup, Shelf } from './table-list';

const TABLES_AT_A_TIME = 100;

interface ChoicesProps {
  tables: Previewed[];
  chosen: ReadonlySet<Previewed>;
  onChoose: (tables: Previewed[], isWanted: boolean) => void;
}

function TableToggles({ tables, chosen, onChoose }: ChoicesProps): VNode {
  const [shown, more] = useFirst(tables, TABLES_AT_A_TIME, 'tables');
  return (
    <>
      {shown.map((table) => (
        <Toggle
          key={table.key}
          label={table.draft.name}
          hint={`${counted(table.draft.rows.length, 'row')} on ${table.draft.dice}`}
          checked={chosen.has(table)}
          onChange={(isWanted) => onChoose([table], isWanted)}
        />
      ))}
      {more}
    </>
  );
}

function AllOrNone({ tables, onChoose, of = '' }: Omit<ChoicesProps, 'chosen'> & { of?: string }): VNode {
  return (
    <div class="row fill">
      <Button aria-label={of && `All of ${of}`} onClick={() => onChoose(tables, true)}>
        All
      </Button>
      <Button aria-label={of && `None of ${of}`} onClick={() => onChoose(tables, false)}>
        None
      </Button>
    </div>
  );
}

/** Lets the player take only some tables of a large import. */
export function TablePicker({ found, chosen: chosenList, change }: Import): VNode {
  const [isOpen, setOpen] = useState(false);
  const chosen = new Set(chosenList);
  const close = (): void => setOpen(false);

  function choose(tables: Previewed[], isWanted: boolean): void {
    const touched = new Set(isWanted ? withLinked(tables, found) : tables);
    const isKept = (table: Previewed): boolean => (touched.has(table) ? isWanted : chosen.has(table));
    change({ leftOut: found.filter((table) => !isKept(table)).map(({ key }) => key) });
  }

  function groupOf([group, tables]: [string, Previewed[]]): VNode {
    const toggles = <TableToggles key={group} tables={tables} chosen={chosen} onChoose={choose} />;
    if (!group) return toggles;
    const count = tables.filter((table) => chosen.has(table)).length;
    return (
      <Shelf key={group} title={group} hint={`${count} of ${tables.length}`}>
        <AllOrNone of={group} tables={tables} onChoose={choose} />
        {toggles}
      </Shelf>
    );
  }

  const done = (
    <Button look="primary" onClick={close}>
      Take {counted(chosen.size, 'table')}
    </Button>
  );
  return (
    <>
      <Button icon={ListChecks} onClick={() => setOpen(true)}>
        Choose tables
      </Button>
      {isOpen && (
        <Sheet title="Choose tables" fullScreen onClose={close} actions={done}>
          <div class="stack tables-editor">
            <AllOrNone tables={found} onChoose={choose} />
            <p class="hint">Choosing a table also chooses those that it rolls on.</p>
            <div>{byGroup(found, ({ draft }) => draft.group).map(groupOf)}</div>
          </div>
        </Sheet>
      )}
    </>
  );
}
