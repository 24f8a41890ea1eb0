import type { VNode } from 'preact';
import { headingOf, journeyUnderWay } from '../../../engine/campaign/journey-state';
import { hourLabel, isTimeToCamp } from '../../../engine/environment/clock';
import { DIRECTION_NAMES, hexLabel } from '../../../engine/geometry/hex-grid';
import { useHead } from '../../session/campaign';
import './where-tag.css';

/** The hour, and on a journey the hex and the heading, for Draw's picture. */
export default function WhereTag(): VNode {
  const { state } = useHead();
  const journey = journeyUnderWay(state);
  const { minute } = state;
  const hour = minute !== undefined && hourLabel(minute);
  if (!journey)
    return <p class="where-tag">{[hour, state.journey && 'Journey paused'].filter(Boolean).join(' · ')}</p>;
  return (
    <p class="where-tag">
      <span data-testid="hex">{hexLabel(journey.hex)}</span> <span class="visually-hidden">heading</span>·{' '}
      <span data-testid="heading">{DIRECTION_NAMES[headingOf(journey, state.rules)]}</span> · {hour}
      {isTimeToCamp(state) && <b> · Camp?</b>}
    </p>
  );
}
