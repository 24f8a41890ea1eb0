import type { VNode } from 'preact';
import { cardsLeft, type Deck, FULL_DECK, readyToDeal } from '../../../engine/chance/deck';
import type { ScenePart } from '../../../engine/environment/causes';
import { type HouseRules, heldBy, LAND_PARTS, type Lockable } from '../../../engine/environment/house-rules';
import { terrainOf } from '../../../engine/environment/scene';
import { STEER_RULES, steerOf } from '../../../engine/environment/steering';
import { COMPASS, POSITION_LABELS, positionLabel, TRACKERS } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { DIRECTION_NAMES } from '../../../engine/geometry/hex-grid';
import { type DrawOdds, oddsOfNextDraw } from '../../../engine/journey/odds';
import { sum } from '../../../engine/lists';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised, counted, percent } from '../../../engine/words';
import { Loading, Screen } from '../../kit/frame';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { realDeck } from '../../views/scene/scene-actions';
import './odds.css';

interface BarsProps {
  title: string;
  part?: Lockable;
  labels: readonly string[];
  chances: number[];
  now: number;
  /** What decides this part of the hex ahead, if the house rules do not say. */
  decidedBy?: string;
}

/** A player's table may have a hundred results. */
const MOST_GROUNDS = 15;

/** The house rule that bears on this part alone. */
function badgeOf(part: Lockable, rules: HouseRules): string | undefined {
  if (heldBy(part, rules)) return heldBy(part, rules) === 'stay' ? 'Staying here' : 'Locked';
  const steer = part === 'ground' || part === 'direction' ? undefined : steerOf(part, rules.steers);
  const frontier = part === 'population' && rules.frontier && 'Frontier';
  const travel = part === 'weather' && rules.travelWeather && 'Travel weather';
  return [frontier, travel, steer && STEER_RULES[steer].label].filter(Boolean).join(' · ');
}

function Bars({ title, part, labels, chances, now, decidedBy }: BarsProps): VNode {
  const { rules } = useHead().state;
  const badge = decidedBy ?? (part && badgeOf(part, rules));
  // Few chances pass a half, so that is the full width unless one does.
  const fullWidth = Math.max(0.5, ...chances);
  return (
    <section class="panel">
      <table class="odds-bars">
        <caption>
          <h2>
            {title} {badge && <span class="badge">{badge}</span>}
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

function GroundBars({ grounds }: Pick<DrawOdds, 'grounds'>): VNode {
  const { ground } = useHead().state.scene;
  const shown = grounds.slice(0, MOST_GROUNDS);
  const rest = grounds.slice(MOST_GROUNDS).map(([, chance]) => chance);
  if (rest.length > 0) shown.push([counted(rest.length, 'other result'), sum(rest)]);
  const labels = shown.map(([text]) => text);
  return (
    <Bars
      title="Ground"
      part="ground"
      labels={labels}
      chances={shown.map(([, chance]) => chance)}
      now={labels.indexOf(ground?.row.text ?? '')}
    />
  );
}

function sourceOfCards(deck: Deck): string {
  if (realDeck.value) return 'a full deck, since you deal real cards';
  const left = cardsLeft(deck).length;
  return left === 0
    ? 'a full deck, since the empty one will be reshuffled'
    : `the ${left} cards left in the deck`;
}

function hexAhead({ heading, known, sea, landform }: NonNullable<DrawOdds['ahead']>): string {
  const hex = `the hex to the ${DIRECTION_NAMES[heading].toLowerCase()}`;
  if (sea) return `Draw leads into ${hex}, which is open sea, so the cards move only the sky.`;
  if (known) return `Draw leads into ${hex}, whose land is known.`;
  const from =
    landform && `, and moves its elevation from the landform’s ${positionLabel('elevation', landform)}`;
  return `Draw uncovers ${hex}${from ?? ''}.`;
}

function OddsPanels({ odds }: { odds: DrawOdds }): VNode {
  const { scene, rules, deck } = useHead().state;
  const atSea = odds.ahead ? odds.ahead.sea : scene.sea && rules.staying;
  const shown = TRACKERS.filter((tracker) =>
    tracker === 'wind' ? !rules.windOff : !(atSea && LAND_PARTS.includes(tracker)),
  );
  const decidedBy = (part: ScenePart): string | undefined =>
    odds.ahead?.prepared?.includes(part) ? 'Prepared' : undefined;
  return (
    <div class="stack">
      <p class="hint">
        Exact chances from {sourceOfCards(deck)}
        {rules.gentle && ', at the Gentle pace'}. {odds.ahead && hexAhead(odds.ahead)}
      </p>
      <div class="columns">
        {odds.finds && (
          <Bars title="Finds" labels={['Nothing', 'A find', 'A great find']} chances={odds.finds} now={-1} />
        )}
        {shown.map((tracker) => (
          <Bars
            key={tracker}
            title={capitalised(tracker)}
            part={tracker}
            labels={POSITION_LABELS[tracker]}
            chances={odds[tracker]}
            now={scene.sea && tracker === 'elevation' ? -1 : scene.markers[tracker] - 1}
            decidedBy={decidedBy(tracker)}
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
        {!rules.waterOff && !atSea && (
          <Bars
            title="Major water"
            part="water"
            labels={WATERS.map(waterLabel)}
            chances={WATERS.map((water) => odds.water[water])}
            now={WATERS.indexOf(scene.water)}
            decidedBy={decidedBy('water')}
          />
        )}
        {!atSea && (
          <Bars
            title="Terrain table"
            part="ground"
            labels={TERRAINS.map((terrain) => TERRAIN_TABLES[terrain].name)}
            chances={TERRAINS.map((terrain) => odds.terrain[terrain])}
            now={TERRAINS.indexOf(terrainOf(scene, rules))}
            decidedBy={decidedBy('terrain')}
          />
        )}
        {!atSea && <GroundBars grounds={odds.grounds} />}
      </div>
    </div>
  );
}

export default function OddsScreen(): VNode {
  const { deck } = useHead().state;
  const cards = realDeck.value ? FULL_DECK : cardsLeft(readyToDeal(deck));
  const odds = useQuery(oddsOfNextDraw(cards), [realDeck.value]);
  return (
    <Screen title="Odds of the next draw" class="wide">
      {odds ? <OddsPanels odds={odds} /> : <Loading />}
    </Screen>
  );
}
