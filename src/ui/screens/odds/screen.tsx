import type { VNode } from 'preact';
import { cardsLeft, type Deck, FULL_DECK, readyToDeal } from '../../../engine/chance/deck';
import { COMPASS } from '../../../engine/environment/compass';
import { forecast } from '../../../engine/environment/forecast';
import { isLocked, type Lockable } from '../../../engine/environment/house-rules';
import { POSITION_LABELS, TRACKERS } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { capitalised, percent } from '../../../engine/words';
import { Screen } from '../../kit/frame';
import { useHead } from '../../session/campaign';
import { realDeck } from '../../views/scene/real-deck';
import './odds.css';

interface BarsProps {
  title: string;
  part: Lockable;
  labels: readonly string[];
  chances: number[];
  now: number;
}

function Bars({ title, part, labels, chances, now }: BarsProps): VNode {
  const locked = isLocked(part, useHead().state.rules);
  // Few chances pass a half, so that is the full width unless one does.
  const fullWidth = Math.max(0.5, ...chances);
  return (
    <section class="panel">
      <table class="odds-bars">
        <caption>
          <h2>
            {title} {locked && <span class="badge">Locked</span>}
          </h2>
        </caption>
        <tbody>
          {chances.map((chance, index) => (
            <tr key={labels[index]} class={chance === 0 ? 'impossible' : undefined}>
              <th scope="row">
                {labels[index]} {index === now && <span class="badge">now</span>}
              </th>
              <td>
                <span class="odds-bar" style={{ width: percent(chance / fullWidth) }} />
              </td>
              <td>{percent(chance, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function sourceOfCards(deck: Deck): string {
  if (realDeck.value) return 'a full deck, since you deal real cards';
  const left = cardsLeft(deck).length;
  return left === 0
    ? 'a full deck, since the empty one will be reshuffled'
    : `the ${left} cards left in the deck`;
}

export default function OddsScreen(): VNode {
  const { scene, rules, deck } = useHead().state;
  const odds = forecast(scene, rules, realDeck.value ? FULL_DECK : cardsLeft(readyToDeal(deck)));
  return (
    <Screen title="Odds of the next draw" class="wide">
      <div class="stack">
        <p class="hint">
          Exact chances from {sourceOfCards(deck)}
          {rules.gentle && ', at the Gentle pace'}.
        </p>
        <div class="odds-panels">
          {TRACKERS.filter((tracker) => tracker !== 'wind' || !rules.windOff).map((tracker) => (
            <Bars
              key={tracker}
              title={capitalised(tracker)}
              part={tracker}
              labels={POSITION_LABELS[tracker]}
              chances={odds[tracker]}
              now={scene.markers[tracker] - 1}
            />
          ))}
          {!rules.windOff && (
            <Bars
              title="Wind direction"
              part="direction"
              labels={COMPASS}
              chances={odds.direction}
              now={scene.markers.direction}
            />
          )}
          {!rules.waterOff && (
            <Bars
              title="Major water"
              part="water"
              labels={WATERS.map(waterLabel)}
              chances={WATERS.map((water) => odds.water[water])}
              now={WATERS.indexOf(scene.water)}
            />
          )}
        </div>
      </div>
    </Screen>
  );
}
