import type { VNode } from 'preact';
import { RANKS, type Rank, rankLabel } from '../../../engine/chance/deck';
import { terrainAt } from '../../../engine/environment/house-rules';
import {
  MAIN_TRACKERS,
  POSITION_LABELS,
  pushOf,
  TRACKER_RULES,
  TRACKERS,
  towards,
} from '../../../engine/environment/trackers';
import { BODY_OF_RANK, waterLabel, waterOf } from '../../../engine/environment/water';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';
import { OptionalRules } from './optional-rules';

function signed(push: number): string {
  if (push === 0) return '';
  return push > 0 ? '+1' : '−1';
}

const WATER_RANKS = RANKS.filter((rank) => BODY_OF_RANK[rank]);

const WATER_ROWS = [
  ...WATER_RANKS.map((tens) => [`${tens} alone`, waterLabel(waterOf(tens, 1))]),
  ...WATER_RANKS.flatMap((tens) =>
    WATER_RANKS.filter((ones) => ones >= tens).map((ones) => [
      `${tens} and ${ones}`,
      waterLabel(waterOf(tens, ones)),
    ]),
  ),
];

function changeRow(rank: Rank): string[] {
  return [
    rankLabel(rank),
    ...TRACKERS.map((tracker) => signed(pushOf(tracker, rank))),
    BODY_OF_RANK[rank] ?? '',
  ];
}

export default function SceneReference(): VNode {
  return (
    <>
      <h2>The cards</h2>
      <p>A draw is two cards: first the Tens, then the Ones. Together they move a marker on each tracker.</p>
      <Ours>
        The app deals from Ace to 10 of each suit, without putting cards back, and only the rank counts.
        Twenty draws use up the deck, and the next one shuffles it. If you deal your own cards, pass over
        kings, queens, jacks and jokers; the app’s deck waits untouched. Drawing does not advance the day.
      </Ours>

      <h2>The trackers</h2>
      <dl class="stack">
        {TRACKERS.map((tracker) => (
          <div key={tracker}>
            <dt class="label">{tracker}</dt>
            <dd>
              {POSITION_LABELS[tracker].map((label, index) => `${index + 1}\u00a0${label}`).join(' · ')}
            </dd>
          </div>
        ))}
      </dl>
      <Ours>
        A campaign opens in the middle of each main tracker, with a Light Breeze blowing from the north. You
        can set any marker yourself, even before the first draw. The ground then comes from the table for the
        new elevation, by the same number as before, or by a d100 if no cards have been dealt.
      </Ours>

      <h2>The moves</h2>
      <p>
        The Tens card moves each main marker one step, or two if the Ones card would move it the same way. The
        opposite kind of card moves it the other way.
      </p>
      <ul>
        {MAIN_TRACKERS.map((tracker) => {
          const { quality, whenTrue } = TRACKER_RULES[tracker];
          return (
            <li key={tracker}>
              {capitalised(quality.name)} cards ({quality.ranks.map(rankLabel).join(', ')}) move {tracker}{' '}
              {towards(tracker, whenTrue)}.
            </li>
          );
        })}
      </ul>
      <p>
        Elevation wraps round at both ends, so beyond the peaks lie high valleys and plateaus. The other
        markers stop at 1 and 7.
      </p>
      <Chart
        title="Change chart"
        columns={['Tens', 'Pop.', 'Elev.', 'Weather', 'Temp.', 'Wind', 'Water']}
        rows={RANKS.map(changeRow)}
      />
      <Ours>
        The source’s chart is lost, so this one is rebuilt from its rules. The source’s “increase” in
        population is a move towards City, at position 1.
      </Ours>

      <h2>Wind</h2>
      <p>
        A Tens card that is a square or a cube moves the wind one step: Ace and 4 down, 8 and 9 up. The
        difference between the cards turns it. In the morning wind tends to blow from land to sea and from
        mountain to valley, and in the evening the other way.
      </p>
      <Ours>
        A wind is named for the compass point that it blows from. Take the Ones card from the Tens card, and
        turn it that many eighths of a circle: clockwise for a plus, the other way for a minus. By a lake, in
        a valley or among mountains the app also reminds you of the morning and evening wind, but leaves the
        markers alone.
      </Ours>

      <h2>Water</h2>
      <p>A Tens card of 3, 6 or 9 brings water, and a Ones card of 3, 6 or 9 adds to it.</p>
      <Chart title="Major water" columns={['Cards', 'Water']} rows={WATER_ROWS} />
      <Ours>
        Each draw starts dry, and the order of a pair does not matter. A scene with no major water can still
        get a pond or a stream as its ground.
      </Ours>

      <h2>The ground</h2>
      <Ours>
        The elevation after the move selects one of Daniel Clifton’s five terrain tables, and the cards spell
        its row, from 1 to 100. Here a 10 is the digit 0: 10 and 5 spell 5, 5 and 10 spell 50, and two 10s
        spell 100.
      </Ours>
      <Chart
        title="Table by elevation"
        columns={['Elevation', 'Table']}
        rows={POSITION_LABELS.elevation.map((label, index) => [
          label,
          TERRAIN_TABLES[terrainAt(index + 1, {})].name,
        ])}
      />
      {TERRAINS.map((terrain) => (
        <TableView key={terrain} table={TERRAIN_TABLES[terrain]} />
      ))}

      <h2>The words</h2>
      <Ours>
        The words to read aloud lead with what is new. They leave out a sky that has not changed, unless it is
        fierce, and a wind that has only turned. They add one thing seen, heard or smelt, from the{' '}
        <a href="#/tables">tables</a> for that kind of land by day or by night. These are dealt like cards:
        none comes twice until all that suit the weather and the season have come. A table of your own can
        stand in for any of them.
      </Ours>

      <OptionalRules />
    </>
  );
}
