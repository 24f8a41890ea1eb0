import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { AREAS, areaAt, boxOf } from '../../../engine/battle/areas';
import type { Battle, BattleTable } from '../../../engine/battle/battle';
import { contentsOf, featureName } from '../../../engine/battle/features';
import type { Forces } from '../../../engine/battle/forces';
import { battleLayout } from '../../../engine/battle/layout';
import { arrivingNow } from '../../../engine/battle/moves';
import { sizeLabel } from '../../../engine/battle/options';
import { piecesOf } from '../../../engine/battle/pieces';
import { riverEnds, roadEnds, tableInWords } from '../../../engine/battle/words';
import type { Entry } from '../../../engine/campaign/records';
import { lengthIn } from '../../../engine/geometry/placement';
import { cornersOf } from '../../../engine/geometry/point';
import { capitalised } from '../../../engine/words';
import { lengthUnit } from '../../views/map/choices';
import { MapPage, OpenFullSize, PartCell } from '../../views/map/map-page';
import { MapView } from '../../views/map/map-view';
import { PieceList } from '../../views/map/piece-list';
import type { SharedMap } from '../../views/map/share-sheet';
import { MoveCounter } from './forces';
import './battle.css';

export function useBattleMap({ table, seed }: Battle, forces?: Forces): SharedMap {
  return useMemo(
    () => ({ layout: battleLayout(table, seed, forces && arrivingNow(forces)), placements: piecesOf(table) }),
    [table, seed, forces],
  );
}

interface SummaryProps {
  table: BattleTable;
  onSelect?: (area: number) => void;
}

/** What the dice said, with the areas arranged as they are on the table. */
function Summary({ table: { options, features, river, roads }, onSelect }: SummaryProps): VNode {
  return (
    <section class="stack">
      <ol class="columns map-cells battle-areas">
        {AREAS.map((area) => (
          <PartCell key={area} onSelect={onSelect && (() => onSelect(area))}>
            <span class="label">
              Area {area} · <span data-testid="area-feature">{contentsOf(area, features)}</span>
            </span>{' '}
            {features
              .filter((feature) => feature.area === area)
              .map((feature) => (
                <span key={feature.pass}>
                  <strong>{featureName(feature)}</strong> <span class="hint">{feature.part}</span>
                </span>
              ))}
          </PartCell>
        ))}
      </ol>
      {onSelect && <p class="hint">Tap an area to throw it again, or to choose its feature.</p>}
      <dl class="battle-courses">
        <dt class="label">River</dt>
        {river ? <dd data-testid="river">{capitalised(riverEnds(river))}</dd> : <dd>None</dd>}
        <dt class="label">Roads</dt>
        {roads.length === 0 && <dd>None</dd>}
        {roads.map((road, index) => (
          <dd key={index}>{capitalised(roadEnds(road))}</dd>
        ))}
        <dt class="label">Start lines</dt>
        <dd>{lengthIn(lengthUnit.value, options.startLine)} from the long edges</dd>
      </dl>
    </section>
  );
}

interface BattleViewProps {
  battle: Battle;
  map: SharedMap;
  origin?: VNode;
  subject?: string;
  status?: ComponentChildren;
  selected?: number;
  onSelect?: (area: number) => void;
  children: ComponentChildren;
}

export function BattleView({
  battle: { table, rolls },
  map,
  selected,
  onSelect,
  children,
  ...page
}: BattleViewProps): VNode {
  const { options } = table;
  const description = tableInWords(table);
  const unit = lengthUnit.value;
  const size =
    unit === 'inches'
      ? sizeLabel(options)
      : `${lengthIn(unit, options.width)} × ${lengthIn(unit, options.length)}`;
  return (
    <MapPage
      {...page}
      title={`Battle table, ${size}`}
      rolls={rolls}
      map={
        <MapView
          layout={map.layout}
          description={description}
          highlight={selected ? [cornersOf(boxOf(selected, 'Whole area', options))] : undefined}
          onTap={onSelect && ((at) => onSelect(areaAt(at, options)))}
        />
      }
    >
      {children}
      <Summary table={table} onSelect={onSelect} />
      <PieceList {...map} description={description} />
    </MapPage>
  );
}

function TableEntry({ entry: { id, outcome } }: { entry: Entry<'battle'> }): VNode {
  return (
    <BattleView battle={outcome} map={useBattleMap(outcome)}>
      <OpenFullSize route="battle" entry={id} />
    </BattleView>
  );
}

export default function BattleEntry({ entry }: { entry: Entry<'battle' | 'forces'> }): VNode {
  if (entry.kind === 'battle') return <TableEntry entry={entry} />;
  return (
    <>
      <MoveCounter forces={entry.outcome.forces} />
      <OpenFullSize route="battle" entry={entry.id} />
    </>
  );
}
