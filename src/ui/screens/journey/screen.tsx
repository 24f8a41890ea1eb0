import { EyeOff, Search, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOfHex } from '../../../drawing/journey/names';
import type { Cards } from '../../../engine/campaign/draws';
import { type Journey, journeyUnderWay } from '../../../engine/campaign/journey-state';
import { isNameSecret } from '../../../engine/campaign/places';
import { clockLabel, isTimeToCamp } from '../../../engine/environment/clock';
import {
  directionTo,
  type HexDirection,
  type HexPosition,
  hexLabel,
  isSameHex,
  neighbourOf,
} from '../../../engine/geometry/hex-grid';
import type { NamedHex } from '../../../engine/journey/hex';
import { moveParty, moveToHex } from '../../../engine/journey/move';
import { trailOf } from '../../../engine/journey/queries';
import { hexInWords } from '../../../engine/journey/words';
import { formatCount } from '../../../engine/words';
import { IconButton } from '../../kit/button';
import { lazy } from '../../kit/lazy';
import { useScrollToTop } from '../../kit/scrolling';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { OpenLeads } from '../../views/finds/open-leads';
import { HexMap } from '../../views/journey/hex-map';
import { MapScreen } from '../../views/map/map-screen';
import { SecretMark } from '../../views/players/secret-switch';
import { needsRealD100, realDeck } from '../../views/scene/scene-actions';
import { ShowButton } from '../../views/showing/show-button';
import { MoveKeypad, Paused, ScenePanel, TravelPad } from './controls';
import { Happening, HappeningBanner } from './happening';
import { Neighbours } from './neighbours';
import type { JourneySheetName, ShownWay } from './sheets';
import { StartScreen } from './start';
import { useMapInView } from './use-map-in-view';
import './journey.css';

const NewRulesOffer = lazy(() => import('./offer'));
const JourneySheet = lazy(() => import('./sheets'));

function Status({ journey, hex, onOpen }: { journey: Journey; hex?: NamedHex; onOpen: () => void }): VNode {
  const { state } = useHead();
  const isUnderWay = journeyUnderWay(state) !== undefined;
  return (
    <div class="journey-status">
      <button type="button" title="This hex" onClick={onOpen}>
        <b>
          <span data-testid="hex">{hexLabel(journey.hex)}</span> {hex && nameOfHex(hex)}
          {hex && isNameSecret(hex) && nameOfHex(hex) !== hex.settlement && <SecretMark />}
        </b>
        <small>
          <span data-testid="hex-count">{journey.count}</span> {journey.count === 1 ? 'hex' : 'hexes'}
          <span class={journey.seen ? undefined : 'visually-hidden'}>
            {' '}
            · <span data-testid="seen-count">{journey.seen ?? 0}</span> seen
          </span>
          <span class={journey.seen ? 'visually-hidden' : undefined}>
            {' '}
            · <span data-testid="draw-count">{state.draws}</span> {state.draws === 1 ? 'draw' : 'draws'}
          </span>
        </small>
      </button>
      <p>
        <b data-testid="clock">{clockLabel(state)}</b>
        <small>{isUnderWay ? isTimeToCamp(state) && 'Time to camp' : 'Paused'}</small>
      </p>
    </div>
  );
}

function Travelling({ journey }: { journey: Journey }): VNode {
  const { state } = useHead();
  const isUnderWay = journeyUnderWay(state) !== undefined;
  const { chart, around, isRead, onView } = useMapInView(journey.hex);
  const [sheet, setSheet] = useState<JourneySheetName>();
  const [shownWay, setShownWay] = useState<ShownWay>();
  // A direction that waits for real cards, and the turn in which it was chosen.
  const [chosen, setChosen] = useState<{ heading: HexDirection; turn: number }>();
  const waiting = isUnderWay && chosen?.turn === state.turn ? chosen.heading : undefined;
  const note = chart.noted.find((hex) => isSameHex(hex, journey.hex));
  const trail = useMemo(() => trailOf(journey), [journey.trail, hexLabel(journey.hex)]);
  const way = shownWay?.turn === state.turn ? shownWay : undefined;
  const rest = useScrollToTop(`${state.draws} ${hexLabel(journey.hex)}`);

  const needsD100 = (heading: HexDirection): boolean =>
    needsRealD100({ ...state, rules: { ...state.rules, staying: false } }) && !around?.neighbours[heading];
  const moveWith = (heading: HexDirection, cards: Cards): Promise<unknown> =>
    play(moveToHex(neighbourOf(journey.hex, heading), cards));

  function head(heading: HexDirection, move = moveParty(heading)): void {
    if (realDeck.value || needsD100(heading)) setChosen({ heading, turn: state.turn });
    else play(move);
  }

  function tap(position: HexPosition): void {
    const heading = isUnderWay ? directionTo(journey.hex, position) : undefined;
    if (heading) head(heading, moveToHex(position));
    else setSheet({ hex: position });
  }

  const actions = waiting ? (
    <MoveKeypad
      heading={waiting}
      withD100={needsD100(waiting)}
      onCards={(cards) => moveWith(waiting, cards)}
      onCancel={() => setChosen(undefined)}
    />
  ) : isUnderWay ? (
    <TravelPad journey={journey} around={around} onHead={head} />
  ) : (
    <Paused />
  );
  const description = `The journey’s map, of ${formatCount(journey.count)} explored${journey.seen ? ` and ${formatCount(journey.seen)} seen` : ''}. The party is in hex ${hexLabel(journey.hex)}${around ? `: ${hexInWords(around.hex)}` : ''}.`;

  return (
    <MapScreen
      kind="journey"
      class={`journey-screen with-map ${isUnderWay ? 'under-way' : ''}`}
      onOptions={() => setSheet('options')}
      tools={
        <>
          <IconButton icon={Search} label="Find a place" onClick={() => setSheet('search')} />
          <IconButton icon={Share2} label="Share" onClick={() => setSheet('share')} />
        </>
      }
      actions={actions}
    >
      <div class="journey">
        <div class="journey-top">
          <div class="journey-heading">
            <Status journey={journey} hex={around?.hex} onOpen={() => setSheet({ hex: journey.hex })} />
            <ShowButton />
          </div>
          <div class="journey-map" aria-busy={!isRead} data-hex={around && hexLabel(around.hex)}>
            <HexMap
              chart={chart}
              party={journey.hex}
              trail={trail}
              milesPerHex={journey.milesPerHex}
              selected={waiting ? neighbourOf(journey.hex, waiting) : way?.to}
              route={way?.route}
              focus={way?.to}
              description={description}
              onTap={tap}
              onView={onView}
            />
            <HappeningBanner hex={around?.hex} onDice={() => setSheet('dice')} />
          </div>
        </div>
        <div ref={rest} class="stack journey-rest">
          {journey.landSeed === undefined && !journey.declined && <NewRulesOffer />}
          <ScenePanel onOpen={setSheet}>
            {note && (
              <p class="journey-note">
                <EyeOff size={16} aria-label="Your note:" /> {note.text}
              </p>
            )}
            <Happening hex={around?.hex} />
          </ScenePanel>
          <OpenLeads onOpen={(hex) => setSheet({ hex })} />
          {around && <Neighbours around={around} describes onOpen={(hex) => setSheet({ hex })} />}
        </div>
      </div>
      {sheet && (
        <JourneySheet
          name={sheet}
          journey={journey}
          onOpen={setSheet}
          onShowWay={setShownWay}
          onClose={() => setSheet(undefined)}
        />
      )}
    </MapScreen>
  );
}

export default function JourneyScreen(): VNode {
  const { id, state } = useHead();
  return state.journey ? <Travelling key={id} journey={state.journey} /> : <StartScreen />;
}
