import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../../../drawing/journey/view';
import type { Query } from '../../../engine/campaign/command';
import { FIRST_HEX, hexesApart } from '../../../engine/geometry/hex-grid';
import { startJourney, USUAL_MILES } from '../../../engine/journey/commands';
import { loadScript } from '../../../platform/scripts';
import { Button } from '../../kit/button';
import { FileButton } from '../../kit/controls';
import { lazy } from '../../kit/lazy';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { HexMap } from '../../views/journey/hex-map';
import { MapScreen } from '../../views/map/map-screen';
import type { OpenedMap } from './map-source';

const MapPreview = lazy(() => import('./map-preview'));
const PasteMapSheet = lazy(() => import('./map-source'));

/** The first hex and its horizon, as starting would make them. Nothing is written. */
const firstHex: Query<Chart> = (context) => {
  const { writes = [] } = context.state.journey ? {} : startJourney(context);
  return {
    hexes: writes.flatMap((write) => (write.collection === 'hex' && write.value) || []),
    seen: writes.flatMap((write) => (write.collection === 'seen' && write.value) || []),
  };
};

const start = (): Promise<unknown> => play(startJourney);

export function StartScreen(): VNode {
  const chart = useQuery(firstHex);
  const [opened, setOpened] = useState<OpenedMap>();
  const [isPasting, setPasting] = useState(false);

  async function open(file: File, encoding?: string): Promise<void> {
    const map = await attempt(async () =>
      (await loadScript(() => import('./map-source'))).openMapFile(file, encoding),
    );
    if (map) setOpened(map);
  }
  if (opened) return <MapPreview {...opened} onReopen={open} onCancel={() => setOpened(undefined)} />;

  const actions = (
    <>
      <UndoButton />
      <RedoButton />
      <Button look="primary" onClick={start}>
        Start a journey
      </Button>
    </>
  );
  return (
    <MapScreen kind="journey" class="journey-screen" actions={actions}>
      <div class="journey journey-start">
        <div class="journey-top">
          <div class="journey-map">
            {chart && (
              <HexMap
                chart={chart}
                party={FIRST_HEX}
                trail={[]}
                milesPerHex={USUAL_MILES}
                description="The first hex of a map, with six unexplored hexes around it."
                onTap={(hex) => hexesApart(hex, FIRST_HEX) <= 1 && start()}
                onView={() => undefined}
              />
            )}
          </div>
        </div>
        <div class="stack journey-rest">
          <p class="journey-lead">
            Start here and pick a direction. Two cards uncover each hex: its woods and hills, rivers, towns
            and roads. <a href="#/rules?topic=journey">Read the rules</a>
          </p>
          <p class="hint">Or play on a Text Mapper map of your own:</p>
          <div class="row fill">
            <FileButton label="Import a map" onFile={open} />
            <Button onClick={() => setPasting(true)}>Paste a map</Button>
          </div>
        </div>
      </div>
      {isPasting && <PasteMapSheet onRead={setOpened} onClose={() => setPasting(false)} />}
    </MapScreen>
  );
}
