import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { OpenFullSize } from '../../views/map/map-actions';
import { FieldView, useFieldMap } from './field-view';

export default function FieldEntry({ entry: { id, title, outcome } }: { entry: Entry<'field'> }): VNode {
  const map = useFieldMap(outcome);
  // The journal has already shown the entry's title, which is often the map's.
  return (
    <FieldView
      encounterField={outcome}
      map={map}
      title={title === map.layout.title ? 'The ground' : undefined}
    >
      <OpenFullSize route="field" entry={id} />
    </FieldView>
  );
}
