// What lies under the thumb: the six directions, the keypad that follows one, or the way back into a paused journey.

import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  type LucideIcon,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cards } from '../../../engine/campaign/draws';
import { headingOf, type Journey } from '../../../engine/campaign/journey-state';
import type { State } from '../../../engine/campaign/records';
import { isTimeToCamp } from '../../../engine/environment/clock';
import { narrate } from '../../../engine/environment/narration';
import { DIRECTION_NAMES, type HexDirection } from '../../../engine/geometry/hex-grid';
import { resumeJourney } from '../../../engine/journey/commands';
import { type Hex, type SeenHex, terrainOfHex } from '../../../engine/journey/hex';
import type { Neighbourhood } from '../../../engine/journey/queries';
import { minutesAhead } from '../../../engine/journey/words';
import { itemAt } from '../../../engine/lists';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useHead, useOutlook } from '../../session/campaign';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { CampButton } from '../../views/journey/camp';
import { CorrectCardButton } from '../../views/scene/correct-card';
import { Keypad } from '../../views/scene/keypad';
import { D100Sheet } from '../../views/scene/keypad-sheets';
import { PlayingCard } from '../../views/scene/playing-card';
import { realDeck } from '../../views/scene/scene-actions';
import { GroundWords } from '../../views/scene/scene-view';
import { TrackerTiles } from '../../views/scene/tracker-tiles';
import { beyondId } from './neighbours';
import type { JourneySheetName } from './sheets';
import './controls.css';

/** As they lie on the map, in two rows. */
const ARROWS: [HexDirection, LucideIcon][] = [
  ['NW', ArrowUpLeft],
  ['N', ArrowUp],
  ['NE', ArrowUpRight],
  ['SW', ArrowDownLeft],
  ['S', ArrowDown],
  ['SE', ArrowDownRight],
];

/** By elevation, each short enough for a button. */
const HEIGHT_WORDS = ['Gorge', 'Valley', 'Plain', 'Rolling', 'Hills', 'Crags', 'Peaks'];

function sumUpLand(hex: Hex | SeenHex): string {
  const terrain = terrainOfHex(hex);
  if (hex.sea) return 'Sea';
  if ('settlement' in hex && hex.settlement) return ['City', 'Town', 'Town'][hex.population - 1] ?? 'Village';
  if (terrain === 'wooded') return 'Woods';
  return terrain === 'marshy' ? 'Marsh' : itemAt(HEIGHT_WORDS, hex.elevation - 1);
}

/** The words on a direction's button: its land in one, and the time to the half hour. The style sheet shows them. */
function labelWay(
  direction: HexDirection,
  around: Neighbourhood | undefined,
  state: State,
): Record<string, string> {
  const beyond = around?.neighbours[direction] ?? around?.seen[direction];
  const minutes = around && minutesAhead(around, direction, state);
  if (!beyond || !minutes) return { 'data-way': direction };
  const halves = Math.max(1, Math.round(minutes / 30));
  const hours = `${Math.floor(halves / 2) || ''}${halves % 2 ? '½' : ''}`;
  return { 'data-way': sumUpLand(beyond), 'data-time': `${hours} h` };
}

/** When these controls replace the one that had the focus, it goes to the one that `selector` finds among them. */
function useFocusOn(selector: string): { current: HTMLDivElement | null } {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body && realDeck.value)
      group.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, []);
  return group;
}

export function TravelPad({
  journey,
  around,
  onHead,
}: {
  journey: Journey;
  around?: Neighbourhood;
  onHead: (heading: HexDirection) => void;
}): VNode {
  const { state } = useHead();
  const heading = headingOf(journey, state.rules);
  return (
    <div ref={useFocusOn('[aria-current]')} class="travel-pad">
      <div class="travel-history">
        <UndoButton />
        <RedoButton />
      </div>
      <div class="travel-directions">
        {ARROWS.map(([direction, icon]) => (
          <Button
            key={direction}
            icon={icon}
            aria-label={DIRECTION_NAMES[direction]}
            aria-describedby={beyondId(direction)}
            aria-current={direction === heading || undefined}
            {...labelWay(direction, around, state)}
            onClick={() => onHead(direction)}
          />
        ))}
      </div>
      <div class="travel-more">
        <CampButton look={isTimeToCamp(state) ? 'primary' : 'plain'} />
        <Button
          look="quiet"
          onClick={() => {
            realDeck.value = !realDeck.value;
          }}
        >
          {realDeck.value ? 'App’s deck' : 'Enter cards'}
        </Button>
      </div>
    </div>
  );
}

interface MoveKeypadProps {
  heading: HexDirection;
  withD100: boolean;
  onCards: (cards: Cards) => Promise<unknown>;
  onCancel: () => void;
}

/** The real cards for a move, or only its real d100 if the app deals. */
export function MoveKeypad({ heading, withD100, onCards, onCancel }: MoveKeypadProps): VNode {
  const group = useFocusOn('.key');
  if (!realDeck.value) return <D100Sheet onThrow={(d100) => onCards({ d100 })} onClose={onCancel} />;
  return (
    <div ref={group} class="travel-keypad">
      <Keypad
        withD100={withD100}
        purpose={DIRECTION_NAMES[heading]}
        onHand={(tens, ones, d100) => onCards({ entered: [tens, ones], d100 })}
      >
        <Button look="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </Keypad>
    </div>
  );
}

export function Paused(): VNode {
  return (
    <>
      <UndoButton />
      <RedoButton />
      <CampButton />
      <Button look="primary" aria-label="Resume the journey" onClick={() => play(resumeJourney)}>
        Resume
      </Button>
    </>
  );
}

interface ScenePanelProps {
  onOpen: (sheet: JourneySheetName) => void;
  /** Goes between the words and the trackers. */
  children: ComponentChildren;
}

/** Draw's scene without its picture, which the map stands in for. */
export function ScenePanel({ onOpen, children }: ScenePanelProps): VNode {
  const outlook = useOutlook();
  const { scene } = outlook;
  return (
    <>
      <div class="journey-scene">
        <div class="journey-cards">
          <PlayingCard card={scene.hand?.[0]} testId="tens-card" />
          <PlayingCard card={scene.hand?.[1]} testId="ones-card" />
        </div>
        <p data-testid="read-aloud">{narrate(outlook)}</p>
      </div>
      <div class="journey-scene-tools">
        <Button look="quiet" onClick={() => onOpen('ground')}>
          <GroundWords outlook={outlook} />
        </Button>
        {realDeck.value && <CorrectCardButton />}
        <Button look="quiet" onClick={() => onOpen('steer')}>
          Steer
        </Button>
        <Button look="quiet" onClick={() => onOpen('why')}>
          Why?
        </Button>
      </div>
      {children}
      <TrackerTiles outlook={outlook} onSet={onOpen} />
    </>
  );
}
