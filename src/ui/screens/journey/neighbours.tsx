import type { ComponentChildren, VNode } from 'preact';
import {
  DIRECTION_NAMES,
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  hexLabel,
  neighbourOf,
} from '../../../engine/geometry/hex-grid';
import type { Neighbourhood } from '../../../engine/journey/queries';
import { beyondInWords } from '../../../engine/journey/words';
import { Button } from '../../kit/button';
import { useHead } from '../../session/campaign';

/** The id of the words that describe a direction's button. */
export function beyondId(edge: HexDirection): string {
  return `beyond-${edge}`;
}

interface NeighboursProps {
  around: Neighbourhood;
  /** These are the party's, whose words describe the direction buttons. */
  describes?: boolean;
  onOpen: (position: HexPosition) => void;
  /** Controls for one edge. */
  children?: (edge: HexDirection) => ComponentChildren;
}

/** The map in words: what lies on each side of a hex, with a way on to each. */
export function Neighbours({ around, describes, onOpen, children }: NeighboursProps): VNode {
  const { state } = useHead();
  const { hex } = around;
  return (
    <section class="hex-neighbours">
      <h2 class="label">Around hex {hexLabel(hex)}</h2>
      <ul>
        {HEX_DIRECTIONS.map((edge) => {
          const position = neighbourOf(hex, edge);
          return (
            <li key={edge}>
              <p>
                <b>{DIRECTION_NAMES[edge]}</b>{' '}
                <span id={describes ? beyondId(edge) : undefined}>
                  {beyondInWords(around, edge, describes ? state : undefined)}
                </span>
              </p>
              <Button look="quiet" aria-label={`Hex ${hexLabel(position)}`} onClick={() => onOpen(position)}>
                {hexLabel(position)}
              </Button>
              {children?.(edge)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
