// Everything on the Journey screen that waits to be asked for, in one script loaded on demand.

import type { VNode } from 'preact';
import type { Query } from '../../../engine/campaign/command';
import type { Journey } from '../../../engine/campaign/journey-state';
import type { HexPosition } from '../../../engine/geometry/hex-grid';
import { setByHand } from '../../../engine/play/set-by-hand';
import type { Roll } from '../../../engine/tables/roller';
import { lazy } from '../../kit/lazy';
import { play } from '../../session/actions';
import { useHead, useOutlook } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { CheckDiceSheet } from '../../views/journey/checks';
import { SetSheet } from '../../views/referee/set-sheet';
import { SteerSheet } from '../../views/referee/steer-sheet';
import { D100Sheet } from '../../views/scene/keypad-sheets';
import type { Settable } from '../../views/scene/tracker-tiles';
import WhySheet from '../../views/scene/why-sheet';
import { HexSheet } from './hex-sheet';
import { JourneyOptionsSheet } from './options-sheet';
import { SearchSheet } from './search-sheet';

const JourneyShareSheet = lazy(() => import('../../views/journey/share-sheet'));

export type JourneySheetName =
  Settable | 'ground-d100' | 'steer' | 'why' | 'dice' | 'options' | 'search' | 'share' | { hex: HexPosition };

/** A hex picked out on the map, with the way to it. It lasts for the turn in which it was asked for. */
export interface ShownWay {
  to: HexPosition;
  route?: HexPosition[];
  turn: number;
}

/** The dice and the time of the move that brought the party here, and its check. */
const rollsOfArrival: Query<Roll[]> = ({ state, entry }) => {
  const last = entry(state.current.draw, 'move', 'camp');
  if (last?.state.site.id !== state.site.id) return [];
  return [...(last.kind === 'move' ? last.outcome.rolls : []), ...(last.outcome.checks?.checks ?? [])];
};

function MoveWhySheet({ onClose }: { onClose: () => void }): VNode {
  return <WhySheet outlook={useOutlook()} more={useQuery(rollsOfArrival)} onClose={onClose} />;
}

interface JourneySheetProps {
  name: JourneySheetName;
  journey: Journey;
  onOpen: (name: JourneySheetName) => void;
  onShowWay: (way: ShownWay) => void;
  onClose: () => void;
}

export default function JourneySheet({
  name,
  journey,
  onOpen,
  onShowWay,
  onClose,
}: JourneySheetProps): VNode {
  const head = useHead();
  const openHex = (hex: HexPosition): void => onOpen({ hex });
  if (typeof name === 'object') {
    const show = (route?: HexPosition[]): void => onShowWay({ to: name.hex, route, turn: head.state.turn });
    return <HexSheet position={name.hex} journey={journey} onOpen={openHex} onWay={show} onClose={onClose} />;
  }
  switch (name) {
    case 'steer':
      return <SteerSheet onClose={onClose} />;
    case 'why':
      return <MoveWhySheet onClose={onClose} />;
    case 'dice':
      return <CheckDiceSheet onClose={onClose} />;
    case 'options':
      return <JourneyOptionsSheet journey={journey} onClose={onClose} />;
    case 'search':
      return <SearchSheet party={journey.hex} onOpen={openHex} onClose={onClose} />;
    case 'share':
      return <JourneyShareSheet onClose={onClose} />;
    case 'ground-d100':
      return <D100Sheet onThrow={(number) => play(setByHand({ number }))} onClose={onClose} />;
    default:
      return <SetSheet part={name} onD100={() => onOpen('ground-d100')} onClose={onClose} />;
  }
}
