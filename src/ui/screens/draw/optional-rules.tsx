// The end of the scene's chapter: what the app adds to the source's rules.
import type { VNode } from 'preact';
import { CORRECTABLE_DRAWS } from '../../../engine/campaign/draws';
import { SEASONS, ZONE_DEGREES, ZONES } from '../../../engine/environment/climate';
import { COUNTRIES, COUNTRY_TERRAINS } from '../../../engine/environment/country';
import { TERRAIN_TABLES } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Chart, Ours } from '../../views/rules/chapter-parts';

export function OptionalRules(): VNode {
  return (
    <>
      <h2>Steering</h2>
      <Ours>
        The party may say where it is heading. Uphill or Downhill decides which way elevation moves, and stops
        it wrapping. Towards people or Into the wild decides which way population moves. The cards still say
        how far. Follow the water carries the water into the next scene, unless the cards bring their own.
      </Ours>
      <Ours>
        You can steer height, people and water at once. Each steer holds until you choose it again, and a lock
        outranks it. Go back returns to the last site as the party left it, under today’s sky, and then to the
        one before.
      </Ours>

      <p>
        Steer also offers Camp, which ends the day. It and the clock are in{' '}
        <a href="#/rules?topic=journey">the journey’s rules</a>.
      </p>

      <h2>Correcting a card</h2>
      <Ours>
        You can change a card that you entered in any of the last {CORRECTABLE_DRAWS} draws. The app plays the
        scene again from there, with the same later cards, house rules, settings and returns. The corrected
        draws make new sites. One with an encounter, a stored map, a note or a name keeps its old land, and a
        return still leads to it. A check that found nothing does not count.
      </Ours>

      <h2>House rules</h2>
      <p>
        These are all off until you turn them on in the <a href="#/referee">referee’s controls</a>. The source
        also lets you leave out wind and water.
      </p>
      <Ours>
        At the Gentle pace, what would have been a two-step move is one step, and a one-step move is none.
        Elevation does not wrap. Only a high Ones card lets the wind grow beyond a Gusty Breeze.
      </Ours>
      <Ours>
        On the Frontier, an even Tens card moves population one step towards No Population, and two odd cards
        move it one step towards City. Otherwise it stays, whatever the pace.
      </Ours>
      <Ours>
        Cards leave a locked tracker, ground or water as it is. You can still set it by hand. With Stay here
        on, they move only the weather, temperature and wind. Ground that is held before the first draw gets
        its row by a d100.
      </Ours>
      <Ours>
        A Country changes the table that each elevation selects. Both kinds of mountain stay Mountainous.
      </Ours>
      <Chart
        title="Table by Country"
        columns={['Country', 'Up to Rolling Terrain', 'Hills']}
        rows={COUNTRIES.map((country) => [
          country,
          ...COUNTRY_TERRAINS[country].slice(3, 5).map((terrain) => TERRAIN_TABLES[terrain].name),
        ])}
      />
      <Ours>
        With Ground by dice, a d100 picks the row in place of the cards, so any ground can lie by any water.
        The app throws it, or you do.
      </Ours>
      <Ours>
        A climate and a season give the temperature at Moderate, and each step adds or takes away a few
        degrees. At 0 °C and below, rain falls as snow.
      </Ours>
      <Chart
        title="Degrees C at Moderate"
        columns={['Climate', ...SEASONS.map(capitalised), 'Step']}
        rows={ZONES.map((zone) => [
          capitalised(zone),
          ...[...SEASONS, 'step' as const].map((column) =>
            String(ZONE_DEGREES[zone][column]).replace('-', '−'),
          ),
        ])}
      />
    </>
  );
}
