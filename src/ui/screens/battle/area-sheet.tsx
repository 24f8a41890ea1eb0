import type { VNode } from 'preact';
import { streamOfArea } from '../../../engine/battle/area-throws';
import type { Battle, BattleTable } from '../../../engine/battle/battle';
import { type AreaChoice, lackFor } from '../../../engine/battle/edits';
import { passesOf } from '../../../engine/battle/options';
import { CONTENTS, COVERAGE, HILL_GROUND, HILLS, WOODS } from '../../../engine/battle/tables';
import type { Row, Table } from '../../../engine/tables/table';
import { Select } from '../../kit/controls';
import { PartSheet } from '../../views/map/map-page';

function listResults<Text extends string>({ rows }: Table<Row<Text>>): Text[] {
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
    <div class="row fill battle-chooser">
      <Select
        label={named('Feature')}
        options={listResults(CONTENTS)}
        value={now.contents}
        describe={(contents) => offered(contents, { contents, kind: undefined })}
        onChange={(contents) => onChoose({ ...now, contents, kind: undefined })}
      />
      {feature && (
        <Select<AreaChoice['part']>
          label={named('Ground')}
          options={isHills ? listResults(HILL_GROUND) : listResults(COVERAGE)}
          value={now.part}
          onChange={(part) => onChoose({ ...now, part })}
        />
      )}
      {kind && (
        <Select<typeof kind>
          label={named('Kind')}
          options={isHills ? listResults(HILLS) : listResults(WOODS)}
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
  onAgain: () => unknown;
  onChoose: (choice: AreaChoice) => unknown;
  onClose: () => void;
}

export function BattleAreaSheet({ battle, area, onChoose, ...sheet }: AreaSheetProps): VNode {
  const passes = passesOf(battle.table.options);
  const streams = passes.map((pass) => streamOfArea({ area, pass }));
  const rolls = battle.rolls.filter(({ stream }) => streams.includes(stream));
  return (
    <PartSheet {...sheet} title={`Area ${area}`} rolls={rolls} again="Throw again">
      {passes.map((pass) => (
        <Chooser key={pass} table={battle.table} area={area} pass={pass} onChoose={onChoose} />
      ))}
    </PartSheet>
  );
}
