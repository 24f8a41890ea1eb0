import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeTable, type Game } from '../../../engine/battle/commands';
import { withOptions } from '../../../engine/battle/edits';
import {
  type BattleOptions,
  FOOT,
  feetAndInches,
  MOST_HOUSES,
  RIVER_ENDS,
  SIZE_LIMITS,
  START_LINES,
  sizeLabel,
  withBox,
} from '../../../engine/battle/options';
import { saveBox } from '../../../engine/campaign/terrain-box';
import { lengthIn } from '../../../engine/geometry/placement';
import { range } from '../../../engine/lists';
import { boxInWords, isSameBox, type TerrainBox } from '../../../engine/terrain/box';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Choices, Select, Toggle } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { edit, play } from '../../session/actions';
import { BoxMenu } from '../../views/map/box-sheet';
import { lengthUnit } from '../../views/map/choices';

interface OptionsSheetProps {
  options: BattleOptions;
  onChange: (options: BattleOptions) => unknown;
  onClose: () => void;
}

const USUAL_SIZES = [
  { width: 4 * FOOT, length: 6 * FOOT },
  { width: 4 * FOOT, length: 8 * FOOT },
  { width: 5 * FOOT, length: 8 * FOOT },
  { width: 6 * FOOT, length: 10 * FOOT },
];

const RIVER_END_LABELS = { swamp: 'Ends in a swamp', west: 'Turns back west' };

export function BattleOptionsSheet({ options, onChange, onClose }: OptionsSheetProps): VNode {
  const [draft, setDraft] = useState(options);
  const change = (changes: Partial<BattleOptions>): void => setDraft({ ...draft, ...changes });
  const unit = lengthUnit.value;

  function apply(): void {
    onClose();
    if (JSON.stringify(draft) !== JSON.stringify(options)) onChange(draft);
  }

  return (
    <FormSheet title="Table options" action="Apply" onSubmit={apply} onClose={onClose}>
      <Choices
        label="Size"
        options={USUAL_SIZES}
        value={USUAL_SIZES.find(({ width, length }) => width === draft.width && length === draft.length)}
        describe={sizeLabel}
        onChange={change}
      />
      <div class="row fill">
        {(['width', 'length'] as const).map((dimension) => (
          <Select
            key={dimension}
            label={capitalised(dimension)}
            options={range(SIZE_LIMITS[dimension].min, SIZE_LIMITS[dimension].max)}
            value={draft[dimension]}
            describe={(inches) => (unit === 'inches' ? feetAndInches(inches) : lengthIn(unit, inches))}
            onChange={(inches) => change({ [dimension]: inches })}
          />
        ))}
      </div>
      <Choices
        label="Start line"
        options={START_LINES}
        value={draft.startLine}
        describe={(inches) => lengthIn(unit, inches)}
        onChange={(startLine) => change({ startLine })}
      />
      <Choices
        label="A river with no exit to the east"
        options={RIVER_ENDS}
        value={draft.riverEnd}
        describe={(end) => RIVER_END_LABELS[end]}
        onChange={(riverEnd) => change({ riverEnd })}
      />
      <Select
        label="Most houses in an area"
        options={[undefined, ...range(1, MOST_HOUSES)]}
        value={draft.mostHouses}
        describe={(most) => String(most ?? 'As many as fit')}
        onChange={(mostHouses) => change({ mostHouses })}
      />
      <Toggle
        label="Second pass"
        hint="Dice each area again, so that houses may stand on a hill."
        checked={draft.secondPass}
        onChange={(secondPass) => change({ secondPass })}
      />
      <p class="hint">The same dice are laid out again, and later tables keep these options.</p>
    </FormSheet>
  );
}

interface TableBoxProps {
  game: Game;
  /** The campaign keeps its own box. A link's box is only part of the link. */
  isOwn: boolean;
  onOptions: (options: BattleOptions) => unknown;
  /** More items for the menu. */
  children: ComponentChildren;
}

/** The terrain box, and what can be done about a table that was thrown for another. */
export function TableBox({ game: { battle, box, saved }, isOwn, onOptions, children }: TableBoxProps): VNode {
  const { options } = battle.table;

  async function changeBox(changed: TerrainBox | undefined): Promise<boolean> {
    if (isOwn && !(await edit(saveBox(changed)))) return false;
    if (isSameBox(changed, options.box)) return true;
    const boxed = withBox(options, changed);
    if (saved || !isOwn) onOptions(boxed);
    // A table that is not yet stored follows the campaign's box, so one that has to stay is stored.
    else if (withOptions(battle, boxed).thrownFor) play(changeTable(boxed, battle));
    return true;
  }

  return (
    <>
      <BoxMenu box={box} onChange={changeBox}>
        {children}
      </BoxMenu>
      {!isSameBox(box, options.box) && (
        <div class="panel stack">
          <p class="hint">
            This table was thrown{' '}
            {options.box ? `for a box of ${boxInWords(options.box)}` : 'without your box'}.
          </p>
          {box ? (
            <Button onClick={() => onOptions(withBox(options, box))}>Fit it to my box</Button>
          ) : (
            <Button onClick={() => changeBox(options.box)}>Keep that as my box</Button>
          )}
        </div>
      )}
    </>
  );
}
