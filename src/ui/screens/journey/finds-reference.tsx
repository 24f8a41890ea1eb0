import type { VNode } from 'preact';
import { FIND_TABLES } from '../../../engine/built-in-tables';
import { TableView } from '../../views/rolls/why';
import { Ours } from '../../views/rules/chapter-parts';

export default function FindsReference(): VNode {
  return (
    <>
      <Ours>
        All of this chapter is ours. It applies on a journey with Finds on. Switching Finds off keeps the
        finds and leads that there are, and makes no more.
      </Ours>

      <h2>An Ace finds something</h2>
      <p>
        When either card of a move into unknown land is an Ace, the hex holds a find, unless it founds a
        settlement. On a full deck that is 5 draws in 26, or 19%. Two Aces, 1 draw in 130, find something
        great. Nothing is found at sea, and a prepared find comes first.
      </p>
      <ul>
        <li>
          Its kind suits the land. Rows are dealt like cards: none comes twice until all that suit have come.
        </li>
        <li>
          Who is there comes from the region’s encounter table, or for a cave from the cave lair. Grazing
          beasts, swarms, swimmers with no water, and any beast at a great find are rolled again.
        </li>
        <li>
          What is going on and what can be won suit the place and whoever is there. All three are secret.
        </li>
        <li>A find that you make is hidden until you reveal it.</li>
        <li>
          Correcting the Ace takes its find away. Editing, clearing or following up is play, and the hex then
          stays.
        </li>
      </ul>

      <h2>Settlements</h2>
      <p>
        Each has a trait, an inn, a person and a trouble, which is secret until the party asks. One that was
        founded without them gets them from its seed.
      </p>

      <h2>Leads</h2>
      <p>
        A journey starts with one lead. A settlement has three rumours, and a meeting or a find can be
        followed up once. Each gives a lead: the distance is rolled, from 2 to 6, and then an unexplored,
        unprepared land hex that far away. If there is none, there is no news and nothing is spent.
      </p>
      <ul>
        <li>
          News from someone who can speak is of a settlement 1 time in 6, and otherwise of a find. A meeting
          that speaks of a place, such as a hidden tomb, leads to that place.
        </li>
        <li>
          A lead fixes its hex’s height, its terrain and what is there, above cards, locks and the spacing of
          settlements. A find’s hex has at most homesteads. The cards give the rest. With Landforms off, the
          height is within a step of where it was heard.
        </li>
        <li>
          The way, the distance, the land and the kind of place are true. The talk of a prize is true 4 times
          in 6.
        </li>
        <li>A lead’s time is for fair weather, and counts land that has not been seen as Rough.</li>
      </ul>

      <h2>What the players see</h2>
      <p>
        They see entered hexes, the lie of seen ones, leads as told, a meeting as it looks, and a find’s name
        and sight. Lairs, notes, troubles, a find’s secrets, and your own finds with their hexes’ names are
        secret until you tap Secret beside them. A secret name is not read aloud. This is the app’s own rule.
      </p>

      <h2>The tables</h2>
      <p>A table of your own can stand in for any of these.</p>
      {FIND_TABLES.map((table) => (
        <TableView key={table.id} table={table} />
      ))}
    </>
  );
}
