import { signal } from '@preact/signals';
import { Footprints } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OwnTable } from '../../../engine/tables/draft';
import { counted } from '../../../engine/words';
import { TextField } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { BUILT_IN, SHELVES } from './built-in';
import { matching, TableList } from './table-list';

/** Still there on coming back from a table. */
const search = signal('');

function Shelves({ own }: { own: readonly OwnTable[] }): VNode {
  return (
    <>
      {own.length > 0 && (
        <>
          <h2>Your tables</h2>
          <TableList tables={own} />
        </>
      )}
      <h2>Built in</h2>
      <div>
        {SHELVES.map(({ title, tables }) => (
          <details key={title} class="tables-shelf">
            <summary>
              {title} <span class="hint">{counted(tables.length, 'table')}</span>
            </summary>
            <TableList tables={tables} />
          </details>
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
