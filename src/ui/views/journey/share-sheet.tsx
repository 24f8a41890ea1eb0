import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { widened } from '../../../drawing/journey/grid';
import type { Chart } from '../../../drawing/journey/view';
import type { HexPosition } from '../../../engine/geometry/hex-grid';
import { isInBounds } from '../../../engine/geometry/hex-grid';
import type { NamedHex } from '../../../engine/journey/hex';
import { Choices, Select, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { MAP_LIMITS, overLimit, partsOf } from './parts';
import { AsGazetteer, AsPoster, AsTextMapper, type LoadStories } from './ways-out';
import './hex-map.css';

interface JourneyShareSheetProps {
  title: string;
  party: HexPosition;
  trail: readonly HexPosition[];
  milesPerHex: number;
  /** Reads the whole map. */
  load: () => Promise<Required<Chart>>;
  loadStories: LoadStories;
  onClose: () => void;
}

const WAYS = ['PNG', 'SVG', 'Print', 'Text Mapper', 'Gazetteer'] as const;

function hideSecrets({ find, town, ...hex }: NamedHex): NamedHex {
  return {
    ...hex,
    find: find && !find.hidden ? { ...find, secret: {} } : undefined,
    town: town && { ...town, secret: { trouble: '' } },
  };
}

function Sharing({
  chart: { hexes: all, seen, renamed, leads },
  title,
  party,
  trail,
  milesPerHex,
  loadStories,
}: JourneyShareSheetProps & { chart: Required<Chart> }): VNode {
  const [way, setWay] = useState<(typeof WAYS)[number]>('PNG');
  const [partName, setPartName] = useState<string>();
  const [hasMarks, setHasMarks] = useState(true);
  const [hasParty, setHasParty] = useState(true);
  const [isDark, setDark] = useState(false);

  const limit = way === 'Gazetteer' ? undefined : MAP_LIMITS[way];
  const isText = way === 'Text Mapper' || way === 'Gazetteer';
  const [parts, problem] = useMemo(() => {
    // A picture makes room for what was seen too.
    const shown = isText ? all : [...all, ...seen];
    return [partsOf(shown, party, limit), overLimit(shown, limit)] as const;
  }, [all, limit]);
  const part = parts.find(({ name }) => name === partName) ?? parts[0];
  const map = useMemo(() => {
    const bounds = part?.bounds;
    // The ring of hexes outside a part shapes its edge, so that parts match when they are laid side by side.
    const hexes = bounds ? all.filter((hex) => isInBounds(hex, widened(bounds, 1))) : all;
    return {
      title,
      milesPerHex,
      bounds,
      seen,
      renamed,
      leads,
      hexes: hasMarks ? hexes : hexes.map(hideSecrets),
      ...(hasParty && { party, trail }),
    };
  }, [all, part, hasMarks, hasParty]);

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
      {way === 'Text Mapper' && <AsTextMapper map={map} />}
      {way === 'Gazetteer' && (
        <AsGazetteer map={map} all={all} loadStories={hasMarks ? loadStories : undefined} />
      )}
      {!isText && <AsPoster map={map} way={way} isDark={isDark} />}
      <div>
        <Toggle
          label="Referee’s marks"
          hint={way === 'Gazetteer' ? 'With secrets, notes, lairs and encounters' : undefined}
          checked={hasMarks}
          onChange={setHasMarks}
        />
        {!isText && <Toggle label="Party and trail" checked={hasParty} onChange={setHasParty} />}
        {!isText && way !== 'Print' && <Toggle label="Dark colours" checked={isDark} onChange={setDark} />}
      </div>
    </>
  );
}

export default function JourneyShareSheet(props: JourneyShareSheetProps): VNode {
  const chart = useLoaded(props.load, []);
  return (
    <Sheet title="Share this map" onClose={props.onClose}>
      <div class="stack journey-share">
        {!chart && <p class="hint">Reading the map…</p>}
        {chart?.hexes.length === 0 && (
          <p role="alert">No hex of this map could be read, so there is nothing to share.</p>
        )}
        {chart && chart.hexes.length > 0 && <Sharing {...props} chart={chart} />}
      </div>
    </Sheet>
  );
}
