import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { COMPASS, compassName, LAST_POSITION, positionLabel } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { changeOptions, fits, newField } from '../../../engine/field/commands';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { SECTION } from '../../../engine/field/grid';
import {
  type FieldOptions,
  LANDMARKS,
  LARGEST_SIZE,
  RIVER_SETTINGS,
  type RiverSetting,
  USUAL_SIZE,
} from '../../../engine/field/options';
import { range } from '../../../engine/lists';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { Button } from '../../kit/button';
import { Choices, Select, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';

const RIVER_LABELS: Record<RiverSetting, string> = { none: 'None', hex: 'In the hex', field: 'On the field' };
const INCHES_TO_THE_FOOT = 12;

function sizeLabel(size: number): string {
  return `${size} × ${size} (${(size * SECTION) / INCHES_TO_THE_FOOT} ft)`;
}

function isSame(a: FieldOptions, b: FieldOptions): boolean {
  return Object.entries(a).every(([name, value]) => b[name as keyof FieldOptions] === value);
}

interface OptionsSheetProps {
  encounterField: EncounterField;
  /** Its options, less the ground that the cards spelled. */
  present: FieldOptions;
  onPlay: (command: Command<'field'>) => Promise<unknown>;
  onClose: () => void;
}

export function FieldOptionsSheet({ encounterField, present, onPlay, onClose }: OptionsSheetProps): VNode {
  const [options, setOptions] = useState<FieldOptions>(present);
  // Any choice but the size is one of land.
  const { sea, ...ashore } = options;
  const bound = <Name extends keyof FieldOptions>(
    name: Name,
  ): { value: FieldOptions[Name]; onChange: (value: FieldOptions[Name]) => void } => ({
    value: options[name],
    onChange: (value) => setOptions({ ...(name === 'size' ? options : ashore), [name]: value }),
  });
  const playAndClose = async (command: Command<'field'>): Promise<void> => {
    if (await onPlay(command)) onClose();
  };
  return (
    <Sheet
      title="Field options"
      onClose={onClose}
      actions={
        <>
          {fits(encounterField, options) && !isSame(options, present) && (
            <Button onClick={() => playAndClose(changeOptions(options))}>Apply to this field</Button>
          )}
          <Button look="primary" icon={Dices} onClick={() => playAndClose(newField(options))}>
            Roll field
          </Button>
        </>
      }
    >
      <div class="stack">
        <div class="field-terrains">
          <Choices
            label="Terrain"
            options={TERRAINS}
            describe={(terrain) => TERRAIN_TABLES[terrain].name}
            {...bound('terrain')}
            value={sea ? undefined : options.terrain}
          />
        </div>
        <Choices
          label="River"
          options={RIVER_SETTINGS}
          describe={(river) => RIVER_LABELS[river]}
          {...bound('river')}
        />
        <div class="columns field-options">
          <Select
            label="Sections"
            options={range(USUAL_SIZE, LARGEST_SIZE)}
            describe={sizeLabel}
            {...bound('size')}
          />
          <Select
            label="Around"
            options={[undefined, ...LANDMARKS]}
            describe={(site) => (site ? `A ${site}` : 'Nothing')}
            {...bound('site')}
          />
          <Select label="Major water" options={WATERS} describe={waterLabel} {...bound('water')} />
          <Select
            label="People"
            options={range(1, LAST_POSITION).reverse()}
            describe={(position) => positionLabel('population', position)}
            {...bound('population')}
          />
          <Select
            label="High ground"
            options={[undefined, ...COMPASS.keys()]}
            describe={(heading) => (heading === undefined ? 'None' : `To the ${compassName(heading)}`)}
            {...bound('highGround')}
          />
        </div>
        <div>
          <Toggle
            label="The party is on a road"
            hint="It crosses any river by a bridge or a ford"
            checked={options.road}
            onChange={bound('road').onChange}
          />
          <Toggle
            label="The monsters swim"
            hint="Brings a river onto the field"
            checked={options.swimmer}
            onChange={bound('swimmer').onChange}
          />
        </div>
      </div>
    </Sheet>
  );
}
