import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { positionLabel } from '../../../engine/environment/trackers';
import { type HexPosition, hexesApart, hexLabel } from '../../../engine/geometry/hex-grid';
import { USUAL_MILES } from '../../../engine/journey/commands';
import { knownAmong } from '../../../engine/journey/hex';
import {
  chooseStart,
  findMiddle,
  listSettlements,
  previewHex,
  startOnMap,
} from '../../../engine/journey/imported-map';
import type { PreparedHex } from '../../../engine/journey/prepared';
import { counted, listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Select, Toggle } from '../../kit/controls';
import { askToCheckLetters, EncodingSelect } from '../../kit/text-file';
import { play } from '../../session/actions';
import { HexMap } from '../../views/journey/hex-map';
import { MapScreen } from '../../views/map/map-screen';
import type { OpenedMap } from './map-source';

const MOST_WORDS = 30;
const MOST_STARTS = 200;
/** The preview opens on the middle of the map if the party, this many hexes away, would be in view. */
const IN_VIEW = 4;

function describeStart(hex: PreparedHex): string {
  const size = hex.population && positionLabel('population', hex.population);
  return [hexLabel(hex), [hex.name, size].filter(Boolean).join(', ')].join(' ').trim();
}

interface MapPreviewProps extends OpenedMap {
  onReopen: (file: File, encoding: string) => unknown;
  onCancel: () => void;
}

/** Nothing is written until the journey is started. */
export default function MapPreview({ reading, source, onReopen, onCancel }: MapPreviewProps): VNode {
  const { hexes, unknownWords, notes } = reading;
  const { chart, hexAt, starts, usual, middle } = useMemo(
    () => ({
      chart: { hexes: hexes.map(previewHex) },
      hexAt: knownAmong(hexes),
      starts: [...listSettlements(hexes), ...hexes.filter(({ name }) => name)].slice(0, MOST_STARTS),
      usual: chooseStart(hexes),
      middle: findMiddle(hexes),
    }),
    [hexes],
  );
  const [picked, setPicked] = useState<HexPosition>(usual);
  const start = hexAt(picked) ?? usual;
  const lettersNote = useMemo(() => source && askToCheckLetters(source.text, source.encoding), [source]);
  const [isRevealed, setRevealed] = useState(false);
  const pick = (position: HexPosition): void => setPicked(hexAt(position) ?? start);
  const more = unknownWords.length - MOST_WORDS;
  const words = [...unknownWords.slice(0, MOST_WORDS), ...(more > 0 ? [`${more} more`] : [])];
  const actions = (
    <>
      <Button icon={X} onClick={onCancel}>
        Cancel
      </Button>
      <Button look="primary" onClick={() => play(startOnMap(hexes, start, isRevealed))}>
        Start a journey
      </Button>
    </>
  );
  return (
    <MapScreen kind="journey" class="journey-screen with-map" actions={actions}>
      <div class="journey journey-import">
        <div class="journey-top">
          <div class="journey-map">
            <HexMap
              chart={chart}
              party={start}
              trail={[]}
              milesPerHex={USUAL_MILES}
              description={`The imported map, with the party at ${describeStart(start)}.`}
              focus={hexesApart(usual, middle) <= IN_VIEW ? middle : undefined}
              isOverview
              onTap={pick}
              onView={() => undefined}
            />
          </div>
        </div>
        <div class="stack journey-rest">
          <div role="status">
            <p class="journey-lead">{counted(hexes.length, 'hex', 'hexes')}. Tap one to start there.</p>
            {words.length > 0 && <p class="hint">Not understood: {listed(words)}.</p>}
            {[notes, lettersNote ?? []].flat().map((note) => (
              <p key={note} class="hint">
                {note}
              </p>
            ))}
          </div>
          {source && source.encoding !== 'UTF-8' && (
            <EncodingSelect
              value={source.encoding}
              onChange={(encoding) => onReopen(source.file, encoding)}
            />
          )}
          <Select
            bare
            label="Start at"
            options={[...new Set([usual, ...starts, start])]}
            value={start}
            describe={(hex) => `Start at ${describeStart(hex)}`}
            onChange={setPicked}
          />
          <Toggle
            label="Reveal the whole map"
            hint="Its land counts as seen."
            checked={isRevealed}
            onChange={setRevealed}
          />
        </div>
      </div>
    </MapScreen>
  );
}
