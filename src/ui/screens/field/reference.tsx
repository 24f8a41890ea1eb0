import type { VNode } from 'preact';
import { POSITION_LABELS } from '../../../engine/environment/trackers';
import { ROOFS } from '../../../engine/field/places';
import { DEFAULT_SIGHTING } from '../../../engine/field/sighting';
import {
  ADDITION_TABLES,
  COURSE_OF_RUN,
  FACING,
  GRADE_TABLES,
  INITIAL_RUN,
} from '../../../engine/field/tables';
import { TERRAIN_TABLES, TERRAINS, type Terrain } from '../../../engine/terrain/terrain';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';

const { surprise, usual, lightWoods, denseWoods } = DEFAULT_SIGHTING;

function TablesOf({ terrain }: { terrain: Terrain }): VNode {
  const grades = GRADE_TABLES[terrain];
  return (
    <details>
      <summary>{TERRAIN_TABLES[terrain].name}</summary>
      <div class="stack">
        <TableView table={TERRAIN_TABLES[terrain]} />
        <TableView table={ADDITION_TABLES[terrain]} />
        {grades && <TableView table={grades} />}
      </div>
    </details>
  );
}

export default function FieldReference(): VNode {
  return (
    <>
      <h2>The field</h2>
      <p>
        A field is 4 feet square, in four sections. Any river is plotted first. Each section then rolls on the
        terrain’s table, and a stream is plotted as soon as it comes up. Grades follow, and the runs of slopes
        come last.
      </p>
      <Ours>
        An inch stands for 10 yards. The size, shape and place of each feature are the app’s, which lets
        features spread over section lines and give way to one another. The source lets a referee shrink or
        enlarge a feature: here it can be small, as rolled or large. When a section is changed, each side
        stays where it is unless water comes to its ground.
      </Ours>

      <h2>Sections</h2>
      <p>
        A hill, slope, stream or pond rolls once for an additional feature; a hill that rolls a marsh gets
        nothing. The grade of a hill or a slope is a further roll, and gives its height: one level if gentle,
        two if average, three if steep and four if sheer.
      </p>
      <div>
        {TERRAINS.map((terrain) => (
          <TablesOf key={terrain} terrain={terrain} />
        ))}
      </div>
      <Ours>
        The Wooded table’s additional feature is “None” on 1-15, where the source misprints 1-60. Marshy
        ground has no grade table, so its hill is gentle. A row of your own table that matches no built-in
        feature is a labelled marker.
      </Ours>

      <h2>Rivers and streams</h2>
      <p>
        One river in ten that flows through the hex crosses the field, and one in ten of those can be forded.
        A river starts in a random section, and a stream in its own. Table 6A gives its line. Both ends are
        then plotted, with a roll on 6B in each section that they enter.
      </p>
      <TableView table={INITIAL_RUN} />
      <TableView table={COURSE_OF_RUN} />
      <Ours>
        A turn is 45 degrees. A course never enters one of its sections twice or crosses itself, so it rolls
        among the turns that are left. With none left it is plotted anew, and after 20 tries it runs straight.
        A stream ends where it meets a river, a stream or a pond that is already there. If its own section has
        a watercourse, it runs one way from that, into a dry section if it can. Where its bends bring it to
        other water sooner, it joins there.
      </Ours>
      <Ours>
        A swimmer always brings a river onto the field, and changes no section. A road runs past the party and
        over the river: by the ford if there is one, and otherwise by a bridge. It fords streams.
      </Ours>

      <h2>Slopes</h2>
      <p>
        A slope runs as a river does. If high ground lies off the field, 6C says which way it faces. Where it
        would cross water, 75% of the time it turns to face the water and runs beside it. Where it would cross
        another slope it turns to run parallel: facing the opposite way on a 1 on table 6C, and the same way
        on a 2.
      </p>
      <TableView table={FACING} />
      <Ours>
        A slope faces downhill. With no high ground, or with high ground straight along its line, it faces
        either way evenly. Water is checked before another slope, and a lake counts as water. A slope that
        turns takes its facing from that turn. One that would come back on itself, or barely show on the
        field, is plotted anew; after 20 tries it runs straight, and merges into any slope that it comes to.
      </Ours>

      <h2>Surprise and sighting</h2>
      <p>The party and the monsters start in opposite corners.</p>
      <Chart
        title="By the sections that they start in"
        columns={['Ground', 'Surprise', 'Sighting']}
        rows={[
          ['Either in dense woods', 'Doubled', `${denseWoods} feet`],
          ['Either in light woods', 'Usual', `${lightWoods} yards`],
          ['Both featureless, in clear sight', 'Halved', 'The greatest usual'],
          ['Anything else', `${surprise} in 6`, `${usual} yards`],
        ]}
      />
      <Ours>
        The dice are our defaults, which you can change beside the map. Both sides stand on dry ground. Woods
        count when they are an additional feature, and dense woods outrank light. Only a hill, slope, woods or
        brush between the two sides blocks their view; buildings and sites are scenery. With a meeting, the
        map also shows where the sides stand when they sight each other: on dry ground between the corners,
        the meeting’s distance apart.
      </Ours>

      <h2>Larger maps</h2>
      <p>
        A map can have up to 12 by 12 sections, around a castle, a city or a dungeon. Slopes and streams
        become rarer as it grows.
      </p>
      <Ours>
        Each slope or stream that is rolled is kept with a chance of 4 in the number of sections: 1 in 9 on a
        map of 36. Otherwise its section gets another feature.
      </Ours>

      <h2>A scene’s field</h2>
      <Ours>
        The party’s section takes the scene’s own terrain feature, even on a larger map. The scene’s water
        lies over the rolled sections: a marsh, a river on the field, or a shore along one of the monsters’
        edges. Two cards alike make a bigger water, and two different waters adjoin. Where people live there
        are buildings, as many as these if there is room.
      </Ours>
      <Chart
        title="Buildings"
        columns={['Population', 'Roofs']}
        rows={POSITION_LABELS.population.map((label, index) => [label, String(ROOFS[index])])}
      />
    </>
  );
}
