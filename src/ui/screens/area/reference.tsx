import type { VNode } from 'preact';
import { areaInWords, EXAMPLE_AREAS } from '../../../engine/area/area';
import { AREA_TABLES } from '../../../engine/area/choose';
import { EFFECT_NAMES, isBadGoing, traitsOf, typeName } from '../../../engine/area/types';
import { capitalised } from '../../../engine/words';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';

export default function AreaReference(): VNode {
  return (
    <>
      <h2>An area</h2>
      <p>
        Every part of a campaign map has three types of terrain, one compulsory and two optional. No two may
        have the same effect on the game. An area may also exclude some types altogether.
      </p>
      <ul>
        {EXAMPLE_AREAS.map((area) => (
          <li key={area.name}>
            <b>{area.name}.</b> {areaInWords(area)}.
          </li>
        ))}
      </ul>
      <Chart
        title="The eleven effects"
        columns={['Type', 'Bad going', 'Least, if compulsory']}
        rows={EFFECT_NAMES.map((type) => [
          capitalised(typeName(type)),
          isBadGoing(type) ? 'Yes' : 'No',
          String(traitsOf(type).minimum),
        ])}
      />
      <Ours>The list of effects is ours. Brush, rocks and bog all play as rough.</Ours>

      <h2>The four rules</h2>
      <ol>
        <li>
          The board has two pieces of the compulsory type, or one if that is a river, a waterway or a built-up
          area.
        </li>
        <li>It may have as many optional pieces as the players like.</li>
        <li>
          Any other type has to wait until both optional types are on the board. An excluded type is never
          allowed.
        </li>
        <li>
          Most of the board is flat good going, and it has four pieces or more. Two of them are bad going, 200
          paces or more across and within 600 paces of the centre.
        </li>
      </ol>
      <Ours>
        Rule 1 must also be met before any other type is placed. The source’s first example asks for two steep
        hills where it means two woods, as its author later noted.
      </Ours>
      <Ours>
        Rule 4 is never waived: to meet it, a board may need its optional types, and even types from off the
        list. The app warns you if none of the three types is bad going, and refuses the area if the rest of
        it is excluded too.
      </Ours>

      <h2>Measuring</h2>
      <Ours>
        The board is 2,400 paces square unless you choose a larger or an oblong one, at 100 paces to the inch.
        “Across” is a piece’s narrowest width, from 200 to 600 paces. Any part of a piece may be within the
        600-pace ring. “Most” is over half of the board, and flat good going is ground with no piece on it.
        Every piece counts towards the four.
      </Ours>
      <Ours>
        Only roads and rivers overlap anything. A road is barred from waterways and impassable ground alone,
        and a river can join another river or a waterway. Roads and rivers run from edge to edge, and a
        waterway takes a whole edge.
      </Ours>

      <h2>A new board</h2>
      <Ours>
        The app dices for the pieces, with at most one river, one waterway and two roads, and adds what rule 4
        still needs. A scene suggests an area from its town, its water and its terrain, in that order.
      </Ours>
      <Ours>
        An oblong board gets one more piece for each two square feet beyond its square, up to eight, of the
        types already on it. The ring stays at its centre.
      </Ours>
      <Ours>
        The terrain box caps the pieces. Both kinds of hill share its hills; brush, rocks and bog are rough
        patches; and a built-up area takes one house. Pieces that you lack are left out, and others are added
        if a rule then needs them. If no legal board fits the box, the app says what else to bring.
      </Ours>
      {AREA_TABLES.map((table) => (
        <TableView key={table.id} table={table} />
      ))}
    </>
  );
}
