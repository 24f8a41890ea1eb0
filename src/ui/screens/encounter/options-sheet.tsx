import { BookOpen, MapPinned, NotebookPen } from 'lucide-preact';
import type { VNode } from 'preact';
import { BANNERS } from '../../../engine/encounter/banners';
import { FALSE_PATROL_ODDS } from '../../../engine/encounter/patrol';
import { changeChoices, type Whereabouts } from '../../../engine/encounter/whereabouts';
import { rowFor } from '../../../engine/tables/table';
import { Choices, Select, Toggle } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';

const ROLLED = 0;

export function EncounterOptionsSheet({
  here: { choices },
  onClose,
}: {
  here: Whereabouts;
  onClose: () => void;
}): VNode {
  return (
    <Sheet title="Encounter options" onClose={onClose}>
      <div class="stack">
        <Choices
          label="False patrols"
          options={FALSE_PATROL_ODDS}
          value={choices.falseOneIn}
          describe={(odds) => `1 in ${odds}`}
          onChange={(falseOneIn) => play(changeChoices({ falseOneIn }))}
        />
        <Select
          label="Banner of the nearest stronghold"
          options={[ROLLED, ...BANNERS.rows.map(({ min }) => min)]}
          value={choices.banner ?? ROLLED}
          describe={(row) => (row === ROLLED ? 'Roll for each patrol' : rowFor(BANNERS, row).text)}
          onChange={(row) => play(changeChoices({ banner: row || undefined }))}
        />
        <Toggle
          label="A horde is on the march"
          hint="Otherwise a demon or devil comes alone."
          checked={choices.horde}
          onChange={(horde) => play(changeChoices({ horde }))}
        />
        <ul class="menu">
          <MenuItem
            icon={MapPinned}
            label="Your own regions"
            hint="Build a d12+d8 table"
            href="#/encounter?regions"
          />
          <MenuItem
            icon={NotebookPen}
            label="Your own stat lines"
            hint="Shown whenever a creature is met"
            href="#/encounter?stat-lines"
          />
          <MenuItem icon={BookOpen} label="Rules and tables" href="#/rules?topic=encounter" />
        </ul>
      </div>
    </Sheet>
  );
}
