import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { FieldView, useFieldMap } from './field-view';

export default function FieldEntry({ entry: { title, outcome } }: { entry: Entry<EncounterField> }): VNode {
  const map = useFieldMap(outcome);
  // The journal has already shown the entry's title, which is often the map's.
  return (
    <FieldView
      encounterField={outcome}
      map={map}
      title={title === map.layout.title ? 'The ground' : undefined}
    />
  );
}
