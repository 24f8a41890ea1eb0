import { ArrowLeft, Copy, Download, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isBuiltInTable, NAMEABLE, REPLACEABLE } from '../../../engine/built-in-tables';
import { tablesNamed } from '../../../engine/campaign/command';
import { isTerrainTable, playTable } from '../../../engine/campaign/table-commands';
import { reviseTable } from '../../../engine/campaign/table-edits';
import { Refusal } from '../../../engine/refusal';
import { type Draft, draftOfTable, type OwnTable, quoted } from '../../../engine/tables/draft';
import { referencesIn } from '../../../engine/tables/follow-up';
import { PLAYERS_OWN, problemsOf, tableOf } from '../../../engine/tables/problems';
import { parseRange } from '../../../engine/tables/range';
import { idOfName, type Table } from '../../../engine/tables/table';
import { totalsOf } from '../../../engine/tables/table-dice';
import { counted } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { ShortForm } from '../../kit/form-sheet';
import { Screen } from '../../kit/frame';
import { Sheet } from '../../kit/sheet';
import { edit, play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { UndoButton } from '../../views/history/undo-redo';
import { WhyButton } from '../../views/rolls/why';
import { deleteTables } from './actions';
import { EditSheet } from './edit-sheet';
import { ExportTables } from './export';
import { nameChangesTo, Unsaved } from './kept';
import { MissingTables, ProblemList, TooManyDice } from './problem-list';
import { Result } from './result';
import { Rows } from './rows';
import { StandInFor, StandsIn } from './stand-in';

/** Real dice show 00 for 100, and 0 for 10. */
function parseTotal(typed: string, { dice }: Table): number {
  if (!typed.trim()) throw new Refusal(`Enter your total on ${dice}.`);
  const span = parseRange(typed.trim());
  if (!span || span.min !== span.max) throw new Refusal(`${quoted(typed)} is not a whole number.`);
  return span.min === 0 && /^d10+$/.test(dice) ? Number(dice.slice(1)) : span.min;
}

function TableDiceSheet({ table, onClose }: { table: Table; onClose: () => void }): VNode {
  const [text, setText] = useState('');
  async function submit(typed: string): Promise<void> {
    if (await play((context) => playTable(table, NAMEABLE, parseTotal(typed, table))(context))) onClose();
  }
  return (
    <Sheet title="Enter dice" onClose={onClose}>
      <ShortForm
        label={`Your total on ${table.dice}`}
        action="Look it up"
        value={text}
        onInput={setText}
        inputMode={totalsOf(table.dice).min < 0 ? undefined : 'numeric'}
        onSubmit={submit}
      />
    </Sheet>
  );
}

const SEARCH_FROM_ROWS = 40;

/** A copy of a terrain table keeps drawing each feature, however its row is reworded. */
function draftCopy(table: OwnTable): Draft {
  const { name, dice, rows } = draftOfTable(table);
  return {
    name: `${name} (copy)`,
    dice,
    rows: isTerrainTable(table.id) ? rows.map((row) => ({ ...row, feature: row.text })) : rows,
    source: `Copied from ${name} (${table.source})`,
  };
}

export function TablePage({ table }: { table: OwnTable }): VNode {
  const [sheet, setSheet] = useState<'edit' | 'export' | 'dice'>();
  const [search, setSearch] = useState('');
  const top = useRef<HTMLDivElement>(null);
  const isOwn = !isBuiltInTable(table);
  const draft = useMemo(() => draftOfTable(table), [table]);
  const problems = useMemo(() => (table.faulty ? problemsOf(draft) : []), [draft]);
  const latest = useQuery(({ state, entry }) => entry(state.current.roll, 'roll'));
  const missing = useQuery(
    (context) => {
      const ids = table.rows.flatMap(({ text }) => referencesIn(text)).map(idOfName);
      const found = tablesNamed(context, ids);
      return new Set(ids.filter((_, index) => !found[index]));
    },
    [table],
  );
  const roll = latest?.outcome.tableId === table.id ? latest.outcome : undefined;
  const close = (): void => setSheet(undefined);
  const change = (next: Draft): unknown => edit((context) => reviseTable(table, tableOf(next))(context));

  useEffect(() => {
    top.current?.scrollIntoView();
  }, [latest?.id]);

  const heading = (
    <a class="button icon quiet" href="#/tables" aria-label="All tables">
      <ArrowLeft size={20} aria-hidden />
    </a>
  );
  const tools = (
    <>
      <Button look="quiet" icon={isOwn ? Pencil : Copy} onClick={() => setSheet('edit')}>
        {isOwn ? 'Edit' : 'Copy to edit'}
      </Button>
      <IconButton icon={Download} label="Export" onClick={() => setSheet('export')} />
      {isOwn && <IconButton icon={Trash2} label="Delete" onClick={() => deleteTables([table])} />}
    </>
  );
  const actions = (
    <>
      <UndoButton />
      <Button onClick={() => setSheet('dice')}>Enter dice</Button>
      <Button look="primary" onClick={() => play(playTable(table, NAMEABLE))}>
        Roll
      </Button>
    </>
  );
  return (
    <Screen title={table.name} heading={heading} tools={tools} actions={actions}>
      <div class="stack tables-page">
        <div class="stack">
          <div ref={top}>
            <p class="tables-title" aria-hidden>
              {table.name}
            </p>
            <p class="hint">
              {counted(table.rows.length, 'row')} on {table.dice}
              {table.source !== PLAYERS_OWN && ` · ${table.source}`}
            </p>
          </div>
          {!sheet && (
            <Unsaved keptAs={nameChangesTo(table)} onOpen={() => setSheet('edit')}>
              {isOwn ? 'You have unsaved changes.' : 'You have an unsaved copy.'}
            </Unsaved>
          )}
          {roll && (
            <Result key={latest?.id} roll={roll}>
              <WhyButton rolls={roll.rolls} />
            </Result>
          )}
          {!sheet && <ProblemList problems={problems} onMend={(mend) => change(mend.apply(draft))} />}
          <TooManyDice rows={draft.rows} />
          {isOwn && <MissingTables draft={draft} exists={(id) => !missing?.has(id)} onChange={change} />}
          {isOwn && !table.faulty && <StandsIn own={table} />}
          {REPLACEABLE.includes(table) && <StandInFor builtIn={table} />}
        </div>
        <div class="stack">
          {table.rows.length >= SEARCH_FROM_ROWS && (
            <TextField
              bare
              label="Search rows"
              placeholder="Search rows"
              inputMode="search"
              value={search}
              onInput={setSearch}
            />
          )}
          <Rows label="Rows" {...draft} problems={problems} rolled={roll?.rolls[0]?.range} search={search} />
        </div>
      </div>
      {sheet === 'edit' && (
        <EditSheet
          title={isOwn ? 'Edit table' : 'Edit a copy'}
          keptAs={nameChangesTo(table)}
          start={isOwn ? draft : draftCopy(table)}
          table={isOwn ? table : undefined}
          onClose={close}
        />
      )}
      {sheet === 'export' && <ExportTables name={table.name} tables={[table]} onClose={close} />}
      {sheet === 'dice' && <TableDiceSheet table={table} onClose={close} />}
    </Screen>
  );
}
