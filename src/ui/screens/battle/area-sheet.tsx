import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { streamOfArea } from '../../../engine/battle/area-throws';
import type { Battle, BattleTable } from '../../../engine/battle/battle';
import { type AreaChoice, lackFor } from '../../../engine/battle/edits';
import { passesOf } from '../../../engine/battle/options';
import { CONTENTS, COVERAGE, HILL_GROUND, HILLS, WOODS } from '../../../engine/battle/tables';
import type { Row, Table } from '../../../engine/tables/table';
import { Button } from '../../kit/button';
import { Select } from '../../kit/controls';
import { UndoButton } from '../../views/history/undo-redo';
import { PartSheet } from '../../views/map/map-actions';
import { RollList } from '../../views/rolls/why';

function resultsOf<Text extends string>({ rows }: Table<Row<Text>>): Text[] {
  return [...new Set(rows.map(({ text }) => text))];
}

interface ChooserProps {
  table: BattleTable;
  area: number;
  pass: number;
  onChoose: (choice: AreaChoice) => unknown;
}

function Chooser({ table, area, pass, onChoose }: ChooserProps): VNode {
  const feature = table.features.find((each) => each.area === area && each.pass === pass);
  const kind = feature && 'kind' in feature ? feature.kind : undefined;
  const now: AreaChoice = { area, pass, contents: feature?.contents ?? 'Nothing', part: feature?.part, kind };
  const isHills = now.contents === 'Hills';
  const named = (label: string): string => (pass === 1 ? label : `Second ${label.toLowerCase()}`);
  const offered = (text: string, change: Partial<AreaChoice>): string =>
    lackFor(table, { ...now, ...change }) ? `${text} (not in the box)` : text;
  return (
    <div class="row battle-chooser">
      <Select
        label={named('Feature')}
        options={resultsOf(CONTENTS)}
        value={now.contents}
        describe={(contents) => offered(contents, { contents, kind: undefined })}
        onChange={(contents) => onChoose({ ...now, contents, kind: undefined })}
      />
      {feature && (
        <Select<AreaChoice['part']>
          label={named('Ground')}
          options={isHills ? resultsOf(HILL_GROUND) : resultsOf(COVERAGE)}
          value={now.part}
          onChange={(part) => onChoose({ ...now, part })}
        />
      )}
      {kind && (
        <Select<typeof kind>
          label={named('Kind')}
          options={isHills ? resultsOf(HILLS) : resultsOf(WOODS)}
          value={kind}
          describe={(each) => offered(each, { kind: each })}
          onChange={(chosen) => onChoose({ ...now, kind: chosen })}
        />
      )}
    </div>
  );
}

interface AreaSheetProps {
  battle: Battle;
  area: number;
  canUndo: boolean;
  onThrow: () => unknown;
  onChoose: (choice: AreaChoice) => unknown;
  onClose: () => void;
}

export function BattleAreaSheet({
  battle,
  area,
  canUndo,
  onThrow,
  onChoose,
  onClose,
}: AreaSheetProps): VNode {
  const { table, rolls } = battle;
  const passes = passesOf(table.options);
  const streams = passes.map((pass) => streamOfArea({ area, pass }));
  const actions = (
    <>
      {canUndo && <UndoButton />}
      <Button look="primary" icon={Dices} onClick={onThrow}>
        Throw again
      </Button>
    </>
  );
  return (
    <PartSheet title={`Area ${area}`} actions={actions} onClose={onClose}>
      {passes.map((pass) => (
        <Chooser key={pass} table={table} area={area} pass={pass} onChoose={onChoose} />
      ))}
      <RollList rolls={rolls.filter(({ stream }) => streams.includes(stream))} />
    </PartSheet>
  );
}
