// A players' map from a link. It reads nothing from the campaign, and writes nothing.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOfHex } from '../../../drawing/journey/names';
import { type HexBounds, type HexPosition, hexLabel, positionOf } from '../../../engine/geometry/hex-grid';
import { knownAmong } from '../../../engine/journey/hex';
import type { PlayerView } from '../../../engine/players/view';
import { cropMap } from '../../../formats/links/fit-map';
import { readMapLink } from '../../../formats/links/map';
import { Loading, Screen, type ScreenProps } from '../../kit/frame';
import { ShareButton } from '../../kit/share';
import { useLoaded } from '../../kit/use-loaded';
import { HexFactsSheet, PlayersLeads, PlayersMap } from '../../views/showing/players-map';

function LinkedMap({ map, party }: Pick<PlayerView, 'map'> & { party: HexPosition }): VNode {
  const [opened, setOpened] = useState<HexPosition>();
  const [bounds, setBounds] = useState<HexBounds>();
  const inView = useMemo(() => cropMap(map, bounds), [bounds]);
  const here = knownAmong(map.hexes)(party);
  // A part of a map may lie far from the party.
  const first = here ?? map.hexes[Math.floor(map.hexes.length / 2)] ?? map.seen[0] ?? party;
  const count = map.hexes.length;
  return (
    <div class="stage" data-showing="Linked">
      <div class="stage-status">
        <button type="button" title="This hex" onClick={() => setOpened(positionOf(first))}>
          <b>
            <span data-testid="hex">{hexLabel(first)}</span> {here && nameOfHex(here)}
          </b>
          <small>
            <span data-testid="hex-count">{count}</span> {count === 1 ? 'hex' : 'hexes'}. Tap one to read
            about it.
          </small>
        </button>
      </div>
      <div class="stage-map">
        <PlayersMap
          map={inView}
          party={party}
          start={here ? undefined : first}
          selected={opened}
          onOpen={setOpened}
          onView={setBounds}
        />
      </div>
      <div class="stage-side">
        <PlayersLeads map={map} onOpen={setOpened} />
      </div>
      {opened && (
        <HexFactsSheet position={opened} map={map} onOpen={setOpened} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}

export default function LinkedMapScreen({ params }: ScreenProps): VNode {
  const map = useLoaded(() => readMapLink(params), []);
  if (!map?.party) return <Loading />;
  return (
    <Screen
      title={map.title || 'A shared map'}
      class="stage-screen"
      tools={<ShareButton title="Share this map" link={`#/map?${params}`} />}
    >
      <LinkedMap map={map} party={map.party} />
    </Screen>
  );
}
