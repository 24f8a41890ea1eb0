// The open campaign as the players see it: a map, the picture, the words, a meeting and the leads. It only reads.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOfHex } from '../../../drawing/journey/names';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { fieldAsRevealed } from '../../../engine/encounter/site-meetings';
import { clockLabel } from '../../../engine/environment/clock';
import { narrate } from '../../../engine/environment/narration';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { boundsAround, type HexBounds, type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { knownAmong } from '../../../engine/journey/hex';
import { readLiveMeetings } from '../../../engine/players/revealed';
import { readAtlas } from '../../../engine/players/secrets';
import { type PlayerView, playerView } from '../../../engine/players/view';
import { theme } from '../../../platform/theme';
import { Choices } from '../../kit/controls';
import { Loading } from '../../kit/frame';
import { Picture } from '../../kit/picture';
import { useLoaded } from '../../kit/use-loaded';
import { addStories, loadAtlas } from '../../session/atlas';
import { useHead, useOutlook } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { SeenMeeting } from '../encounter/group-view';
import { MapView } from '../map/map-view';
import { PlayersSheet } from '../players/players-sheet';
import { HexFactsSheet, PlayersLeads, PlayersMap } from './players-map';
import '../encounter/card.css';
import './stage.css';

/** Far enough to hold the settlement whose outskirts a hex is. */
const TOWN_REACH = 3;

function LiveHexSheet(props: Omit<Parameters<typeof HexFactsSheet>[0], 'map'>): VNode {
  const { position } = props;
  const read = useLoaded(async () => {
    const bounds = boundsAround(position, TOWN_REACH);
    return { position, ...playerView({ map: await addStories(await loadAtlas(bounds), bounds) }) };
  }, [position, useHead().revision]);
  return <HexFactsSheet {...props} map={read?.position === position ? read.map : undefined} />;
}

function LiveMap(props: Omit<Parameters<typeof PlayersMap>[0], 'map' | 'onView'>): VNode {
  const [bounds, setBounds] = useState<HexBounds>();
  const map = useQuery(
    (context) =>
      context.state.journey &&
      playerView({ map: readAtlas('', bounds ?? boundsAround(props.party, 0))(context) }).map,
    [bounds],
  );
  return map?.party ? <PlayersMap {...props} map={map} party={map.party} onView={setBounds} /> : <Loading />;
}

function Field({ given }: { given?: EncounterField }): VNode {
  const field = useQuery(
    (context) => playerView({ field: given ?? fieldAsRevealed(context) }).field,
    [given],
  );
  return field ? <MapView layout={field.layout} description={field.words} /> : <Loading />;
}

function Landscape({ outlook }: Pick<PlayerView, 'outlook'>): VNode {
  const palette = LANDSCAPE_PALETTES[theme.value];
  const drawing = useMemo(() => drawLandscape(outlook, palette), [outlook, palette]);
  return (
    <div class="stage-picture">
      <Picture drawing={drawing} label="The scene, as described below" />
    </div>
  );
}

function Meetings({ meetings }: Pick<PlayerView, 'meetings'>): VNode {
  return (
    <>
      {meetings.map((seen, index) => (
        <section key={index} class="panel stage-meeting" aria-label="A meeting">
          <SeenMeeting seen={seen} />
        </section>
      ))}
    </>
  );
}

type Showing = 'Map' | 'Field' | 'Scene';

interface StageProps {
  /** Opens on this field, in place of the journey's map. */
  field?: EncounterField;
}

export function Stage({ field }: StageProps): VNode {
  const { state } = useHead();
  const known = useOutlook();
  const { outlook } = useMemo(() => playerView({ outlook: { ...state, ...known } }), [known]);
  const journey = journeyUnderWay(state);
  const here = useQuery((context) => {
    const party = journeyUnderWay(context.state)?.hex;
    return {
      ...playerView({ meetings: readLiveMeetings(context) }),
      map: party && playerView({ map: readAtlas('', boundsAround(party, 0))(context) }).map,
    };
  });
  const [chosen, setChosen] = useState<Showing | undefined>(field && 'Field');
  const [opened, setOpened] = useState<HexPosition>();
  const usual = journey ? 'Map' : 'Scene';
  const showing = chosen === 'Field' ? chosen : usual;
  const hex = journey && here?.map && knownAmong(here.map.hexes)(journey.hex);

  return (
    <div class="stage" data-showing={showing}>
      <div class="stage-status">
        {journey ? (
          <button type="button" title="This hex" onClick={() => setOpened(journey.hex)}>
            <b>
              <span data-testid="hex">{hexLabel(journey.hex)}</span> {hex && nameOfHex(hex)}
            </b>
            <small>
              <span data-testid="hex-count">{journey.count}</span> {journey.count === 1 ? 'hex' : 'hexes'} ·{' '}
              <span data-testid="clock">{clockLabel(outlook)}</span>
            </small>
          </button>
        ) : (
          <p>
            <b>{outlook.place}</b> <small data-testid="clock">{clockLabel(outlook)}</small>
          </p>
        )}
        <Choices<Showing> label="Show" bare options={[usual, 'Field']} value={showing} onChange={setChosen} />
      </div>
      <div class="stage-map">
        {showing === 'Field' && <Field given={field} />}
        {showing === 'Scene' && <Landscape outlook={outlook} />}
        {showing === 'Map' && journey && <LiveMap party={journey.hex} selected={opened} onOpen={setOpened} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stage-side" tabIndex={0}>
        {showing !== 'Scene' && <Landscape outlook={outlook} />}
        <p class="stage-words" data-testid="read-aloud" aria-live="polite">
          {narrate(outlook)}
        </p>
        {here && <Meetings meetings={here.meetings} />}
        {here?.map && <PlayersLeads map={here.map} onOpen={setOpened} />}
      </div>
      {opened && journey && (
        <LiveHexSheet position={opened} onOpen={setOpened} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}

export default function StageSheet({ field, onClose }: StageProps & { onClose: () => void }): VNode {
  return (
    <PlayersSheet title={useHead().name} onClose={onClose}>
      <Stage field={field} />
    </PlayersSheet>
  );
}
