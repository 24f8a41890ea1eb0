import { signal } from '@preact/signals';
import { Download, Footprints, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BUILT_IN, SHELVES } from '../../../engine/built-in-tables';
import { DELETABLE_TABLES } from '../../../engine/campaign/table-edits';
import type { OwnTable } from '../../../engine/tables/draft';
import { counted } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { Bin } from '../../views/history/bin';
import { deleteTables } from './actions';
import { ExportTables } from './export';
import { byGroup, matching, Shelf, TableList } from './table-list';

/** Still there on coming back from a table. */
const search = signal('');

function Group({ name, tables, isOnly }: { name: string; tables: OwnTable[]; isOnly: boolean }): VNode {
  const [isExporting, setExporting] = useState(false);
  return (
    <Shelf title={name} hint={counted(tables.length, 'table')} startsOpen={isOnly}>
      <div class="row">
        <Button
          look="quiet"
          icon={Download}
          aria-label={`Export group ${name}`}
          onClick={() => setExporting(true)}
        >
          Export group
        </Button>
        <Button
          look="quiet"
          icon={Trash2}
          aria-label={`Delete group ${name}`}
          onClick={() => deleteTables(tables)}
        >
          Delete group
        </Button>
      </div>
      <TableList tables={tables} />
      {isExporting && <ExportTables name={name} tables={tables} onClose={() => setExporting(false)} />}
    </Shelf>
  );
}

function Shelves({ own }: { own: readonly OwnTable[] }): VNode {
  const groups = useMemo(() => byGroup(own, ({ group }) => group), [own]);
  return (
    <>
      {own.length > 0 && (
        <>
          <h2>Your tables</h2>
          <div>
            {groups.map(([name, tables]) =>
              name ? (
                <Group key={name} name={name} tables={tables} isOnly={groups.length === 1} />
              ) : (
                <TableList key={name} tables={tables} />
              ),
            )}
          </div>
        </>
      )}
      <Bin of={DELETABLE_TABLES} />
      <h2>Built in</h2>
      <div>
        {SHELVES.map(({ title, tables }) => (
          <Shelf key={title} title={title} hint={counted(tables.length, 'table')}>
            <TableList tables={tables} />
          </Shelf>
        ))}
      </div>
      <ul class="menu">
        <MenuItem
          icon={Footprints}
          label="Build a region"
          hint="Sort creatures by rarity into a d12+d8 table"
          href="#/encounter?regions"
        />
      </ul>
    </>
  );
}

export function Library({ own }: { own: readonly OwnTable[] }): VNode {
  const words = search.value;
  const found = useMemo(
    () => (words.trim() ? matching([...own, ...BUILT_IN], words) : undefined),
    [own, words],
  );
  return (
    <>
      <TextField
        bare
        label="Search tables"
        placeholder="Search names and rows"
        inputMode="search"
        value={words}
        onInput={(text) => {
          search.value = text;
        }}
      />
      {!found && <Shelves own={own} />}
      {found && (
        <p class="hint" role="status">
          {found.length === 0 ? 'No table has that.' : `${counted(found.length, 'table')} found`}
        </p>
      )}
      {found && found.length > 0 && <TableList tables={found} search={words} />}
    </>
  );
}
