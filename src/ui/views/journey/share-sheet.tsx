import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { widened } from '../../../drawing/journey/grid';
import { type HexPosition, isInBounds } from '../../../engine/geometry/hex-grid';
import { type Atlas, makeRefereesCopy, playerView } from '../../../engine/players/view';
import { Choices, Select, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { addStories, loadAtlas } from '../../session/atlas';
import { AsLink } from './as-link';
import { MAP_LIMITS, overLimit, partsOf } from './parts';
import { AsGazetteer, AsPng, AsPoster, AsTextMapper, type SharedMap, Waiting } from './ways-out';
import './hex-map.css';

const WAYS = ['PNG', 'SVG', 'Print', 'Text Mapper', 'Gazetteer', 'Link'] as const;

function Sharing({ atlas, party }: { atlas: Atlas; party: HexPosition }): VNode {
  const [way, setWay] = useState<(typeof WAYS)[number]>('PNG');
  const [partName, setPartName] = useState<string>();
  // Never remembered: the referee's copy is chosen each time.
  const [isReferees, setReferees] = useState(false);
  const [hasParty, setHasParty] = useState(true);
  const [isDark, setDark] = useState(false);

  const limit = way === 'Gazetteer' ? undefined : MAP_LIMITS[way];
  const isText = way === 'Text Mapper' || way === 'Gazetteer';
  const [parts, problem] = useMemo(() => {
    // A picture makes room for what was seen too.
    const shown = isText ? atlas.hexes : [...atlas.hexes, ...atlas.seen];
    return [partsOf(shown, party, limit), overLimit(shown, limit)] as const;
  }, [atlas, limit]);
  const part = parts.find(({ name }) => name === partName) ?? parts[0];

  const needsStories = way === 'Gazetteer' || way === 'Link';
  const told = useLoaded(async () => (needsStories ? addStories(atlas) : undefined), [needsStories]);
  const known = needsStories ? told : atlas;
  const map = useMemo((): SharedMap | undefined => {
    if (!known || way === 'Link') return undefined;
    const bounds = part?.bounds;
    // The ring of hexes outside a part shapes its edge, so that parts match when they are laid side by side.
    const hexes =
      bounds && !isText ? known.hexes.filter((hex) => isInBounds(hex, widened(bounds, 1))) : known.hexes;
    const chosen = { ...known, hexes, ...(!hasParty && { party: undefined, trail: undefined }) };
    return { ...(isReferees ? makeRefereesCopy(chosen) : playerView({ map: chosen }).map), bounds };
  }, [known, way, part, isReferees, hasParty]);
  const linked = useMemo(() => way === 'Link' && told && playerView({ map: told }).map, [told, way]);

  return (
    <>
      <Choices label="Share as" bare options={WAYS} value={way} onChange={setWay} />
      {problem && <p role="alert">{problem} Choose a part.</p>}
      {parts.length > 1 && (
        <Select
          label="Part of the map"
          bare
          options={parts.map(({ name }) => name)}
          value={part?.name}
          onChange={setPartName}
        />
      )}
      {!map && !linked && <Waiting />}
      {linked && <AsLink map={linked} bounds={part?.bounds} onFile={() => setWay('PNG')} />}
      {map && way === 'Text Mapper' && <AsTextMapper map={map} />}
      {map && way === 'Gazetteer' && <AsGazetteer map={map} />}
      {map && way === 'PNG' && <AsPng map={map} isDark={isDark} />}
      {map && (way === 'SVG' || way === 'Print') && <AsPoster map={map} way={way} isDark={isDark} />}
      {way !== 'Link' && (
        <div>
          <Toggle
            label="Referee’s marks"
            hint={isReferees ? 'This is the referee’s copy, with secrets' : 'Off: this is the players’ copy'}
            checked={isReferees}
            onChange={setReferees}
          />
          {!isText && <Toggle label="Party and trail" checked={hasParty} onChange={setHasParty} />}
          {!isText && way !== 'Print' && <Toggle label="Dark colours" checked={isDark} onChange={setDark} />}
        </div>
      )}
    </>
  );
}

export default function JourneyShareSheet({ onClose }: { onClose: () => void }): VNode {
  const atlas = useLoaded(() => loadAtlas(), []);
  return (
    <Sheet title="Share this map" onClose={onClose}>
      <div class="stack journey-share">
        {!atlas && <p class="hint">Reading the map…</p>}
        {atlas?.hexes.length === 0 && (
          <p role="alert">No hex of this map could be read, so there is nothing to share.</p>
        )}
        {atlas?.party && atlas.hexes.length > 0 && <Sharing atlas={atlas} party={atlas.party} />}
      </div>
    </Sheet>
  );
}
