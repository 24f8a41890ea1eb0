// The referee's changes to a known hex. Each is one entry, and one Undo.
import type { VNode } from 'preact';
import { LAST_POSITION, positionLabel } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { DIRECTION_NAMES, type HexDirection } from '../../../engine/geometry/hex-grid';
import type { Hex } from '../../../engine/journey/hex';
import { setHexRiver, setHexRoad } from '../../../engine/journey/hex-commands';
import type { Neighbourhood } from '../../../engine/journey/queries';
import { flowAcross } from '../../../engine/journey/rivers';
import { range } from '../../../engine/lists';
import { setHexLand } from '../../../engine/play/set-by-hand';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Select } from '../../kit/controls';
import { play } from '../../session/actions';
import { FindCard, FindControls } from '../../views/finds/find-card';

const FLOWS = { none: 'No river', in: 'River flows in', out: 'River flows out' };

export function HexControls({ hex }: { hex: Hex }): VNode {
  return (
    <>
      {(hex.find || !hex.sea) && <FindControls position={hex} find={hex.find} />}
      {hex.find && <FindCard position={hex} find={hex.find} />}
      <div class="journey-fields">
        {(['population', 'elevation'] as const).map((tracker) => (
          <Select
            key={tracker}
            label={capitalised(tracker)}
            options={range(1, LAST_POSITION)}
            value={hex[tracker]}
            describe={(position) => positionLabel(tracker, position)}
            onChange={(position) => play(setHexLand(hex, { [tracker]: position }))}
          />
        ))}
        <Select
          label="Terrain"
          options={TERRAINS}
          value={hex.ground.terrain}
          describe={(terrain) => TERRAIN_TABLES[terrain].name}
          onChange={(terrain) => play(setHexLand(hex, { terrain }))}
        />
        <Select
          label="Major water"
          options={WATERS}
          value={hex.water}
          describe={waterLabel}
          onChange={(water) => play(setHexLand(hex, { water }))}
        />
      </div>
      <p class="hint">
        New land keeps the name and the notes, and gets a fresh field. Roads and rivers are set edge by edge,
        below.
      </p>
    </>
  );
}

export function EdgeControls({
  around: { hex, neighbours },
  edge,
}: {
  around: Neighbourhood;
  edge: HexDirection;
}): VNode {
  const side = DIRECTION_NAMES[edge].toLowerCase();
  return (
    <div class="journey-fields">
      <Select<keyof typeof FLOWS>
        bare
        label={`River on the ${side} edge`}
        options={['none', 'in', 'out']}
        value={flowAcross(hex, edge) ?? 'none'}
        describe={(flow) => FLOWS[flow]}
        onChange={(flow) => play(setHexRiver(hex, edge, flow === 'none' ? undefined : flow))}
      />
      {neighbours[edge] && (
        <Select
          bare
          label={`Road on the ${side} edge`}
          options={[false, true]}
          value={hex.roads?.includes(edge) ?? false}
          describe={(laid) => (laid ? 'Road' : 'No road')}
          onChange={(laid) => play(setHexRoad(hex, edge, laid))}
        />
      )}
    </div>
  );
}
