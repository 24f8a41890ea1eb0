import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import type { EncounterField } from '../../../engine/field/encounter-field';
import {
  COVER_REASONS,
  distanceInInches,
  distanceLabel,
  surpriseLabel,
} from '../../../engine/field/sighting';
import { obstaclesInWords } from '../../../engine/field/words';
import { lengthIn } from '../../../engine/geometry/placement';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { lengthUnit } from '../../views/map/choices';

/** What the referee needs before the first round. */
export function Facts({ encounterField: { field, sighting } }: { encounterField: EncounterField }): VNode {
  const facts = [
    ['Surprise', surpriseLabel(sighting)],
    ['Sighting', distanceLabel(sighting)],
    ['Line of sight', field.inTheWay.length > 0 ? 'Blocked' : 'Clear'],
  ];
  return (
    <dl class="field-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function RiverNote({ encounterField: { field } }: { encounterField: EncounterField }): VNode | null {
  if (!field.river)
    return field.options.river === 'hex' ? <p>The river in this hex misses the field.</p> : null;
  return (
    <p>
      <strong data-testid="river">River</strong> on the field.{' '}
      {field.crossing ? (
        <>
          <strong data-testid="crossing">{capitalised(field.crossing)}</strong> across it.
        </>
      ) : (
        'No ford or bridge.'
      )}
    </p>
  );
}

/** The reasons behind the facts. */
export function Notes({
  encounterField,
  onEditSighting,
}: {
  encounterField: EncounterField;
  onEditSighting?: () => void;
}): VNode {
  const { field, sighting } = encounterField;
  const obstacles = obstaclesInWords(field);
  return (
    <div class="panel field-notes">
      <RiverNote encounterField={encounterField} />
      {obstacles && <p>The line of sight crosses {obstacles}.</p>}
      <p>
        {COVER_REASONS[sighting.cover]}. On the table, {distanceLabel(sighting)} is{' '}
        {lengthIn(lengthUnit.value, distanceInInches(sighting))}.
      </p>
      {onEditSighting && (
        <Button look="quiet" icon={Pencil} onClick={onEditSighting}>
          Surprise and sighting dice
        </Button>
      )}
    </div>
  );
}
