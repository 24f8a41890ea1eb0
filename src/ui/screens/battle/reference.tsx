import type { VNode } from 'preact';
import {
  CALIBRES,
  CAVALRY,
  CONTENTS,
  COVERAGE,
  CROSSINGS,
  FIELD_EFFECT,
  GUNS,
  HILL_GROUND,
  HILLS,
  RIVER_EFFECTS,
  RIVER_ENTRY,
  RIVER_EXIT,
  RIVER_NATURE,
  ROAD_END,
  WOOD_EFFECTS,
  WOODS,
} from '../../../engine/battle/tables';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';

export default function BattleReference(): VNode {
  return (
    <>
      <h2>The six areas</h2>
      <p>
        The dice lay out the table, so neither player chooses the ground. One throw says what is in each area,
        and another how much of it is covered.
      </p>
      <Ours>
        The original diagram is lost. We use six areas, two across and three down, numbered like the words on
        a page, and each cut into quarters. West and East face each other across the table’s width. Down each
        player’s side run six entry points, ringed on the map, with five points for rivers and roads between
        them.
      </Ours>
      <TableView table={CONTENTS} />
      <TableView table={COVERAGE} />
      <Ours>
        The start line is 6, 9 or 12 inches from each player’s edge. Of the features in an area, only hills
        may lie behind it.
      </Ours>

      <h2>Woods, houses and fields</h2>
      <TableView table={WOODS} />
      <Chart
        title="Effects on movement"
        columns={['Ground', 'Effect']}
        rows={[...Object.entries(WOOD_EFFECTS), ['Field', FIELD_EFFECT]]}
      />
      <p>Houses that cover a whole area are a town.</p>
      <Ours>
        The app puts up as many houses as fit with 4 inches of room between them, beside any road and off the
        water. The table’s options can set the most for an area.
      </Ours>

      <h2>Hills</h2>
      <TableView table={HILL_GROUND} />
      <TableView table={HILLS} />
      <Ours>
        Only hills use the throw for a quarter. A hill is sized to its ground, with room left for a river or
        road to pass, so a long ridge in one quarter lies along the diagonal.
      </Ours>

      <h2>A second pass</h2>
      <p>For a richer table, dice every area again. Houses may then stand on a hill, or among trees.</p>
      <Ours>
        The new feature is added to the old, and “Nothing” removes nothing. The river and roads keep their
        edge points, and are plotted again round any new hills.
      </Ours>

      <h2>The river</h2>
      <p>
        West throws for where it enters, and East for where it leaves. With no exit it ends in a swamp or, if
        you prefer, turns back to another point on the west edge.
      </p>
      <TableView table={RIVER_ENTRY} />
      <TableView table={RIVER_EXIT} />
      <TableView table={RIVER_NATURE} />
      <Chart title="Crossing the river" columns={['Nature', 'Effect']} rows={Object.entries(RIVER_EFFECTS)} />
      <Ours>
        The river and roads are plotted after the hills, and go round them. The river’s nature is thrown once
        in each area that it crosses, but not in one that it only clips.
      </Ours>

      <h2>Roads</h2>
      <p>Each side throws twice.</p>
      <TableView table={ROAD_END} />
      <Ours>
        The first throws make one road and the second throws another. A road with only one end runs to the
        nearest junction or houses, or else to mid-table. Two roads at one point share it and fork, and a road
        at the river’s point comes on beside it.
      </Ours>
      <TableView table={CROSSINGS} />
      <Ours>
        A road over a deep river always has a bridge. Over other water it throws for a bridge or a ford.
      </Ours>

      <h2>The terrain box</h2>
      <Ours>
        Say how many pieces you own, and the table keeps to them. An area that asks for a kind that has run
        out is thrown again. Two ridges, or a hillock on a hill, take two hills: with only one, the kind of
        hill is thrown again. Areas with houses take them in turn, until none is left. A swamp takes a marsh,
        and so does each swampy stretch of the river. With none left the river turns back west, and a swampy
        stream is thrown again. A table that fits a new box stays as it is.
      </Ours>

      <h2>Changing one area</h2>
      <Ours>
        Any area can be thrown again, or have its feature chosen, and the rest of the table stays. A new hill
        is fitted beside the river and roads. Where it cannot be, they are plotted round it, between the same
        points.
      </Ours>

      <h2>Real dice</h2>
      <p>
        Throw for the contents of all six areas, then for the ground that each covers, then for the river and
        the roads, and last for the kinds of wood, hill and water.
      </p>
      <Ours>
        A second pass comes before the throws for the water, since the river goes round every hill. A river
        that turns back west has four points left, so throw again on a 5 or 6.
      </Ours>

      <h2>Entry of forces</h2>
      <p>
        Each side throws a die for its advance guard’s entry point, one for its units of infantry and one for
        its cavalry. It deploys on the start line, as widely spread as its player likes.
      </p>
      <TableView table={CAVALRY} />
      <TableView table={GUNS} />
      <Chart title="Weights of gun" columns={['Weight', 'Guns']} rows={Object.entries(CALIBRES)} />
      <Ours>
        The guard never has more than the army does. An odd throw makes its cavalry heavy. It takes a third of
        the guns, rounded up, all of the weight thrown.
      </Ours>
      <p>
        The rest of the army makes two equal reserves, and each throws for its entry point. The first comes on
        in the move shown by a die, and the second a die’s moves after it.
      </p>
      <Ours>
        Odd units go to each reserve in turn, so that they differ by one unit at most. A reserve may march
        along the edge, out of sight, at one entry point a move. That does not delay the other reserve. The
        advance guards are public, and a reserve is secret until it comes on.
      </Ours>
    </>
  );
}
