import type { VNode } from 'preact';
import { durationLabel } from '../../../engine/environment/clock';
import { JOURNEY_TABLES } from '../../../engine/journey/names';
import { ALONG_A_ROAD, HOURS_AT_SEA, USUAL_HOURS } from '../../../engine/journey/travel';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';

export default function JourneyReference(): VNode {
  return (
    <>
      <Ours>
        All of this chapter is ours. Three of the sources assume a hex map and none makes one, so a journey
        makes it from the draws. A campaign without a journey plays as before.
      </Ours>

      <h2>Moving</h2>
      <p>
        Starting puts the present site on hex 5050, by column and row. A hex is 6 miles across. Every move is
        one draw, and the cards always move the sky. In an unknown hex they also move population from that of
        the hex just left and elevation from the landform, and give the water and the ground. A known hex
        keeps its land, unless you set it by hand.
      </p>
      <ul>
        <li>
          Draw and its keypad move the party along its heading. Follow the water turns that along a river or a
          known shore, and copies no water.
        </li>
        <li>
          With Stay here on, Draw moves only the sky and takes no time. A direction ends it. Other locks hold
          values in unknown hexes only.
        </li>
        <li>
          Go back is an ordinary move. Return to takes no draw and no time, and a place with no hex pauses the
          journey.
        </li>
        <li>
          Correcting a card of the latest move makes its hex again, if nothing has been played or set by hand
          there. For an earlier move only the sky is worked out again.
        </li>
      </ul>

      <h2>The land</h2>
      <p>
        Starting switches on Gentle pace, Travel weather and the three rules below. Each can be switched off
        in the journey’s options, or for the pace in the referee’s controls. What decides a hex, strongest
        first: what was prepared there, a lock, Country, then the landform and the cards.
      </p>
      <ul>
        <li>
          <b>Frontier.</b> Population moves one step towards No Population on an even Tens card, and one
          towards City when both cards are odd. On a full deck those chances are 1/2 and 19/78, so about half
          of the land is empty. To find a town sooner, steer Towards people.
        </li>
        <li>
          <b>Landforms.</b> The journey’s seed gives every position a height, and forest or sea. The cards
          move a new hex’s elevation from that height, by the pace and any steer, with no wrap. It is then
          held within two of every known neighbour, where one value can be. Without this rule it moves from
          the hex just left. Switched on later, the landforms slope to meet the land that you have.
        </li>
        <li>
          <b>Forests.</b> A new hex from Plain to Hills is Wooded where the landform has forest. Without
          Landforms it is Wooded on 1 in 6, or 4 in 6 when the hex just left is Wooded. A Country, or a
          mapping of your own, outranks it.
        </li>
      </ul>

      <h2>The horizon</h2>
      <p>
        With Landforms, the party sees the landform of the hexes beside it, of those two away from Hills, and
        of those three away from mountains. In Mist/Fog, Heavy Rain or a Storm it sees only those beside it,
        and at night nothing new. It looks at the end of each move, and in the morning after Camp. A seen hex
        stays on the map as a sketch, and the cards may still make it higher or lower.
      </p>

      <h2>The sea</h2>
      <p>
        About half of all journeys have a coast within 8 hexes of the start. No sea is made within two hexes
        of the first hex, or of land that is older than the landforms. A move onto the sea is by boat: it
        takes {HOURS_AT_SEA} hours, checks are Waterborne, and the cards move only the sky. The party can camp
        aboard. On landing, population moves from the last land hex. A lock on elevation or ground keeps the
        party on land, or afloat if it is at sea.
      </p>

      <h2>Prepared hexes</h2>
      <p>
        You can give any unexplored hex its land, a settlement, a name, a note or a find, and can reveal hexes
        as seen. That takes no card and no time. The cards fill in the rest on arrival, and a prepared
        settlement is founded however near another is. Its land is secret until the hex is seen, and its
        settlement and name until it is entered.
      </p>

      <h2>Settlements and roads</h2>
      <p>
        A new hex of Village or more founds a named settlement, unless one at least as large lies within 3
        hexes for a City, 2 for a town or 1 for a Village. Then it is that settlement’s outskirts: the tracker
        stands, but the words, the picture and the field show farms and a road. A settlement keeps its name
        when a larger one is founded beside it.
      </p>
      <p>
        A new settlement gets a road to the nearest older one within 6 hexes, and outskirts get one to their
        settlement. It takes the quickest way over known hexes, within 8 hexes of its start if it can and
        never beyond 20. A hex with a road has it on its field.
      </p>

      <h2>Rivers</h2>
      <p>
        A river crosses a hex’s edges as inflows and one outflow. A new hex takes every end that points at it,
        and has a river if there is one or the cards bring one. It adds only what it lacks, and never closes a
        loop.
      </p>
      <ul>
        <li>
          With Landforms it leaves by the lowest way, by known height or else by landform. It never enters a
          hex two or more higher than the last: it ends in a pool on their shared edge. A river that you set
          goes where you put it.
        </li>
        <li>
          Without Landforms it joins a neighbour’s water that is no higher, or else heads for an unknown hex,
          and cuts a gorge through higher ground.
        </li>
        <li>
          It runs on through a marsh. It ends in the sea, a lake or a large swamp, or in a pool if it has
          nowhere to go.
        </li>
        <li>
          It rises in High Mountains, in a lake, or where it has no unknown hex to come from. If the hex
          upstream turns out lower, or drains another way, the spring is on their shared edge.
        </li>
        <li>A river that the cards didn’t bring is in the hex: it is on the field 10% of the time.</li>
      </ul>

      <h2>Imported maps</h2>
      <p>
        A journey can start on a Text Mapper map. Its land, settlements, labels, rivers and roads outrank the
        landform and the cards, which fill in the rest, and no sea is made within two hexes of its land. Its
        rivers run to the sea, or else as they were written, unless another end is two lower.
      </p>

      <h2>Time and Camp</h2>
      <Chart
        title="Time to enter a hex"
        columns={['Terrain', 'Overland', 'Along a road']}
        rows={TERRAINS.map((terrain) => [
          TERRAIN_TABLES[terrain].name,
          ...[1, ALONG_A_ROAD].map((share) => durationLabel(Math.round(USUAL_HOURS[terrain] * 60 * share))),
        ])}
      />
      <p>
        A day’s march is 8 hours from 08:00. After that the app suggests Camp, and the party may press on.
        Morning runs from 05:00, midday from 11:00, evening from 17:00 and night from 21:00. Setting one by
        hand moves the clock within the day, to 08:00 for morning, and repeats no check.
      </p>
      <p>
        <b>Travel weather.</b> The Tens card alone moves the weather, one step. After Camp’s draw, Mist/Fog or
        worse clears by one more. Setting out in Heavy Rain takes half as long again; in a Storm, Gale or
        Hurricane, twice as long.
      </p>
      <p>
        Camp works with or without a journey. It makes the checks that the day still owes, as night meetings
        under the old sky. Then it draws for the sky alone, and ends at the next 08:00.
      </p>

      <h2>Checks and regions</h2>
      <p>
        A d6 places each of the day’s checks: 1-2 on the move that reaches 10:00, 3-4 on the one that reaches
        14:00, and 5-6 in the night, at an hour from 21:00 to 04:00. Camp makes all that are still owed,
        weekly ones included, and a meeting has its own hour. The hours before 08:00 count with the day
        before. With real dice, a check waits until it is answered, even into the next day.
      </p>
      <p>
        The sea is Waterborne, and land within three hexes of a City is city. In Hekselannen, a peopled hex
        beside a known No Population hex is Borderlands unless it is city, and the halves are measured from
        the first hex; level with it, your own choice of half stands. Otherwise the region follows the scene.
        A region picked by hand outranks all that.
      </p>

      <h2>Names</h2>
      <p>
        A settlement’s name is a first part and an ending that suits the land. A table of your own can stand
        in for the first table, and then gives whole names.
      </p>
      <p>
        With Landforms, a range, forest, sea, lake or river is named once three of its hexes are known or
        seen. Those names are dealt like cards. You can rename one on the sheet of any of its hexes.
      </p>
      {JOURNEY_TABLES.map((table) => (
        <TableView key={table.id} table={table} />
      ))}
    </>
  );
}
