// Putting a player's table in place of a built-in one, from the page of either.

import { Replace } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { REPLACEABLE, SHELVES } from '../../../engine/built-in-tables';
import { isTerrainTable, misfit, restoreBuiltIns, standIn } from '../../../engine/campaign/table-commands';
import type { OwnTable } from '../../../engine/tables/draft';
import type { Table } from '../../../engine/tables/table';
import { capitalised, listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { nameReplacedTables } from './actions';
import { linkToTable, useOwnTables } from './hooks';
import { matching, TableList } from './table-list';

/** Those that a table can stand in for, but for the terrain, which takes a d100. */
const OTHER_SHELVES = SHELVES.map(({ title, tables }) => ({
  title,
  tables: tables.filter((table) => REPLACEABLE.includes(table) && !isTerrainTable(table.id)),
})).filter(({ tables }) => tables.length > 0);

function PickOwn({ builtIn, onClose }: { builtIn: Table; onClose: () => void }): VNode {
  const [search, setSearch] = useState('');
  const fitting = useOwnTables()?.filter((table) => !misfit(table, builtIn.id));
  const kind = isTerrainTable(builtIn.id) ? 'd100 table' : 'table';
  const pick = async ({ id }: OwnTable): Promise<unknown> =>
    (await play(standIn(id, [builtIn]))) && onClose();
  return (
    <Sheet title={`In place of ${builtIn.name}`} onClose={onClose}>
      {fitting?.length === 0 && (
        <p>You have no {kind} ready to roll. Copy this one to edit, or paste your own.</p>
      )}
      {fitting?.[0] && (
        <div class="stack">
          <TextField
            bare
            label="Search your tables"
            placeholder={`Search your ${kind}s`}
            value={search}
            onInput={setSearch}
          />
          <TableList tables={matching(fitting, search)} search={search} onPick={pick} />
        </div>
      )}
    </Sheet>
  );
}

/** A choice outlives its table, which may be deleted or, after Undo, no longer fit. The built-in one is then rolled. */
export function StandInFor({ builtIn }: { builtIn: Table }): VNode {
  const [isPicking, setPicking] = useState(false);
  const id = useHead().state.rules.replacements?.[builtIn.id];
  const stored = useQuery(
    ({ record }) => ({ id, own: id === undefined ? undefined : record('table', id) }),
    [id],
  );
  if (id === undefined || stored?.id !== id || !stored.own) {
    return (
      <>
        <Button icon={Replace} onClick={() => setPicking(true)}>
          Use my own instead
        </Button>
        {isPicking && <PickOwn builtIn={builtIn} onClose={() => setPicking(false)} />}
      </>
    );
  }
  const { own } = stored;
  const reason = misfit(own, builtIn.id);
  return (
    <div class="tables-note">
      <p>
        <a href={linkToTable(own)}>{own.name}</a>{' '}
        {reason
          ? `cannot stand in for this table, since ${reason}. The built-in one is rolled.`
          : 'stands in for this table in this campaign.'}
      </p>
      <Button onClick={() => play(restoreBuiltIns([builtIn])).then(() => setPicking(false))}>
        Go back to the built-in
      </Button>
    </div>
  );
}

export function StandsIn({ own }: { own: OwnTable }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { state } = useHead();
  const tables = useOwnTables();
  const names = nameReplacedTables(own);

  function toggleFor(builtIn: Table): VNode {
    const other = state.rules.replacements?.[builtIn.id];
    const isOn = other === own.id;
    const otherName = tables?.find(({ id }) => id === other)?.name;
    const reason = misfit(own, builtIn.id);
    return (
      <Toggle
        key={builtIn.id}
        label={builtIn.name}
        hint={reason ? capitalised(reason) : otherName && !isOn && `“${otherName}” stands in now`}
        checked={isOn}
        disabled={reason !== undefined && !isOn}
        onChange={(on) => play(on ? standIn(own.id, [builtIn]) : restoreBuiltIns([builtIn]))}
      />
    );
  }

  const terrain = REPLACEABLE.filter(({ id }) => isTerrainTable(id));
  return (
    <>
      <Button icon={Replace} onClick={() => setOpen(true)}>
        {names.length > 0 ? `Stands in for ${listed(names)}` : 'Use in place of…'}
      </Button>
      {isOpen && (
        <Sheet title="Use in place of" onClose={() => setOpen(false)}>
          <p class="hint">For this campaign, from the next roll. Earlier entries stay as they are.</p>
          <h3 class="tables-group">Terrain</h3>
          {own.dice === 'd100' ? (
            terrain.map(toggleFor)
          ) : (
            <p class="hint">A terrain table is d100, and this one is {own.dice}.</p>
          )}
          {OTHER_SHELVES.map(({ title, tables }) => (
            <Fragment key={title}>
              <h3 class="tables-group">{title}</h3>
              {tables.map(toggleFor)}
            </Fragment>
          ))}
        </Sheet>
      )}
    </>
  );
}
