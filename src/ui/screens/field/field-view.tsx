import { Pencil } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../../../engine/campaign/records';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { boxOfSection, sectionAt, sectionName } from '../../../engine/field/grid';
import { fieldLayout, fieldPlacements } from '../../../engine/field/layout';
import { USUAL_SIZE } from '../../../engine/field/options';
import {
  COVER_REASONS,
  distanceInInches,
  distanceLabel,
  surpriseLabel,
} from '../../../engine/field/sighting';
import { placeStandoff } from '../../../engine/field/standoff';
import { fieldInWords, obstaclesInWords, sectionDetail } from '../../../engine/field/words';
import { lengthIn } from '../../../engine/geometry/placement';
import { cornersOf } from '../../../engine/geometry/point';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { lengthUnit } from '../../views/map/choices';
import { MapPage, OpenFullSize, PartCell } from '../../views/map/map-page';
import { MapView } from '../../views/map/map-view';
import { PieceList } from '../../views/map/piece-list';
import type { SharedMap } from '../../views/map/share-sheet';
import './field.css';

/** What the referee needs before the first round. */
function Facts({ encounterField: { field, sighting } }: { encounterField: EncounterField }): VNode {
  const facts = [
    ['Surprise', surpriseLabel(sighting)],
    ['Sighting', distanceLabel(sighting)],
    ['Line of sight', field.inTheWay.length > 0 ? 'Blocked' : 'Clear'],
  ];
  return (
    <dl class="row apart field-facts">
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

interface NotesProps {
  encounterField: EncounterField;
  onEditSighting?: () => void;
}

/** The reasons behind the facts. */
function Notes({ encounterField, onEditSighting }: NotesProps): VNode {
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

/** Beyond this size the sections go after the list, which they would push out of reach. */
const FEW_SECTIONS = 3;

export function useFieldMap(encounterField: EncounterField): SharedMap {
  const { field, seed, foe, sighting } = encounterField;
  return useMemo(() => {
    const standoff = placeStandoff(encounterField);
    return { layout: fieldLayout(field, seed, standoff), placements: fieldPlacements(field, standoff) };
  }, [field, seed, foe, distanceLabel(sighting)]);
}

interface SectionsProps {
  encounterField: EncounterField;
  onSelect?: (index: number | undefined) => void;
}

/** The keyboard's way to a section, laid out as the field is when there are four. */
function Sections({ encounterField: { field }, onSelect }: SectionsProps): VNode {
  const { size } = field.options;
  return (
    <ul class={`columns map-cells field-sections ${size === USUAL_SIZE ? 'four' : ''}`}>
      {field.sections.map((section, index) => {
        const side = (index === field.party && 'Party') || (index === field.monsters && 'Monsters');
        return (
          <PartCell key={index} onSelect={onSelect && (() => onSelect(index))}>
            <span class="label">{[sectionName(index, size), side].filter(Boolean).join(' · ')}</span>{' '}
            <strong data-testid="section-feature">{section.text}</strong>{' '}
            <small>{sectionDetail(section)}</small>
          </PartCell>
        );
      })}
    </ul>
  );
}

interface FieldViewProps extends SectionsProps, NotesProps {
  map: SharedMap;
  title?: string;
  origin?: VNode;
  /** Whose field it is, if not the party's. */
  elsewhere?: string;
  selected?: number;
  children?: ComponentChildren;
}

export function FieldView({
  encounterField,
  map,
  title = map.layout.title,
  origin,
  elsewhere,
  selected,
  onSelect,
  onEditSighting,
  children,
}: FieldViewProps): VNode {
  const { size } = encounterField.field.options;
  const description = `${map.layout.title}. ${fieldInWords(encounterField)}`;
  const sections = <Sections encounterField={encounterField} onSelect={onSelect} />;
  const section = selected === undefined ? undefined : boxOfSection(selected, size);
  return (
    <MapPage
      status={
        <div>
          {elsewhere && (
            <p class="field-elsewhere">
              The field of <b>{elsewhere}</b>. The party is not there.
            </p>
          )}
          <Facts encounterField={encounterField} />
        </div>
      }
      map={
        <MapView
          layout={map.layout}
          description={description}
          highlight={section && [cornersOf(section)]}
          onTap={onSelect && ((at) => onSelect(sectionAt(at, size)))}
        />
      }
      title={title}
      origin={origin}
      rolls={encounterField.rolls}
      subject={encounterField.seed}
    >
      {children}
      {size <= FEW_SECTIONS && sections}
      <Notes encounterField={encounterField} onEditSighting={onEditSighting} />
      <PieceList {...map} description={description} />
      {size > FEW_SECTIONS && (
        <>
          <h2>Sections</h2>
          {sections}
        </>
      )}
    </MapPage>
  );
}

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
