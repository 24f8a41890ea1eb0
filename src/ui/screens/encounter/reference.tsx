import type { VNode } from 'preact';
import { REACTION_ADVICE, REACTIONS } from '../../../engine/encounter/activity';
import { ACTIVITIES } from '../../../engine/encounter/activity-tables';
import { BANNERS } from '../../../engine/encounter/banners';
import { COLUMNS } from '../../../engine/encounter/columns';
import { HORDE } from '../../../engine/encounter/encounter';
import { OUT_OF_PLACE } from '../../../engine/encounter/habitats';
import { LAIR_TABLES } from '../../../engine/encounter/lair';
import { noteInWords, REGIONAL_NOTES } from '../../../engine/encounter/notes';
import { CALLINGS } from '../../../engine/encounter/party';
import { CONDUCT } from '../../../engine/encounter/patrol';
import { chanceOf, RARITIES, RARITY_DICE, TOTALS_OF } from '../../../engine/encounter/rarity';
import { builtInRegion, checksInWords, LIMITS, REGION_IDS } from '../../../engine/encounter/regions';
import { LYCANTHROPES, STANDARD_TABLES, SUBTABLES } from '../../../engine/encounter/standard-tables';
import { SIGHT_LIMITS } from '../../../engine/field/sighting';
import type { Table } from '../../../engine/tables/table';
import { TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised, listed, percent } from '../../../engine/words';
import { TableView } from '../../views/rolls/why';
import { Chart, Ours } from '../../views/rules/chapter-parts';

const CHECKS = REGION_IDS.flatMap((id) => {
  const terrains = id === 'wilderness' ? TERRAINS : TERRAINS.slice(0, 1);
  return terrains.map((terrain) => {
    const region = builtInRegion(id, { terrain, waterway: 'river' });
    return [
      terrains.length > 1 ? `${region.name}, ${terrain}` : region.name,
      LIMITS[id],
      checksInWords(region),
    ];
  });
});

const GRADES = RARITIES.map((rarity) => [
  capitalised(rarity),
  TOTALS_OF[rarity].toSorted((a, b) => a - b).join(', '),
  percent(chanceOf(rarity)),
]);

const STRANGERS = Object.entries(OUT_OF_PLACE).map(([country, animals]) => [
  capitalised(country),
  capitalised(listed(animals)),
]);

const ADVICE = [...REACTION_ADVICE].map(([reaction, { speaking, mute }]) => [reaction, speaking, mute]);

const SIGHT = Object.values(SIGHT_LIMITS).map(({ when, yards }) => [capitalised(when), `${yards} yards`]);

function Folded({ tables }: { tables: readonly Table[] }): VNode {
  return (
    <div>
      {tables.map((table) => (
        <details key={table.id}>
          <summary>{table.name}</summary>
          <TableView table={table} />
        </details>
      ))}
    </div>
  );
}

export default function EncounterReference(): VNode {
  return (
    <>
      <h2>The check</h2>
      <p>Roll a d6 as often as the region says. Each success brings an encounter.</p>
      <Chart title="Regions" columns={['Region', 'Where', 'Encounter on']} rows={CHECKS} />
      <Ours>
        The chances outside Borderlands, Keep and Dungeon are ours. A weekly check comes on the first day that
        turns in a city, and then no sooner than seven days after the last. A check that you ask for is always
        made.
      </Ours>
      <Ours>
        Until you pick a region, the scene’s population decides it: City down to a Large Town, and Inhabited
        down to a Village. The rest depends on the setting. In Any wilderness it is Wilderness, by its
        terrain. In Hekselannen it is Borderlands down to Isolated Homesteads, and where nobody lives it is
        the Pale Moor, whose south half the source calls Keep and whose north half Dungeon. A terrain that you
        pick holds for one site’s encounters, and changes no land.
      </Ours>

      <h2>The table</h2>
      <p>
        Roll {RARITY_DICE} on the region’s column. An entry marked N, S, E or W is met only in that half of
        the region. Entries that share a row are equally likely, and you may swap to the other. Roll again
        whatever makes no sense for the place.
      </p>
      <Chart title="Rarity" columns={['Grade', 'Totals', 'Chance']} rows={GRADES} />
      <Folded tables={Object.values(COLUMNS)} />
      <Ours>A total of 4 goes straight to the terrain’s standard table, without another check.</Ours>

      <h2>The notes</h2>
      <ul>
        {REGIONAL_NOTES.map((note) => (
          <li key={note.creature}>{noteInWords(note)}.</li>
        ))}
        <li>Patrols stay off the moor, so in Keep and Dungeon one is rolled again.</li>
      </ul>
      <Ours>
        These act in Borderlands, Keep and Dungeon, however the creature was reached, and on your own tables
        too. Elsewhere a crocodile is a crocodile.
      </Ours>
      <p>You meet just one demon or devil, until you ask for a horde. You may choose which it is.</p>
      <p>
        For a moor wraith, roll the column again to learn what it was, passing over any demon, devil or
        undead. A second wraith means two types.
      </p>
      <Ours>
        A horde is {HORDE} strong. There are never more than two types of wraith; they differ, and each is as
        many as the living creature would be.
      </Ours>
      <p>
        A patrol shows the banner and colour of the nearest stronghold, and a Valhallan one is hobgoblins. One
        in 12, or in 20 if you prefer, is brigands in disguise: 70% are scouting, and 30% are raiding with as
        many again in hiding.
      </p>
      <Ours>
        A patrol comes from the nearest named town or stronghold, or else from the one that goes with its
        banner. Off a journey, the nearest is the one that you are at or found last. Valhalla is only in
        Hekselannen. The banners, their strongholds, what a patrol does and the callings of adventurers are
        ours.
      </Ours>
      <Folded tables={[LYCANTHROPES, BANNERS, CONDUCT, CALLINGS]} />

      <h2>Subtables and standard tables</h2>
      <Ours>
        The source takes these from a commercial rule book. Ours are the app’s own, from nature and folklore,
        as are all the numbers that appear. You can put a table of your own in place of any of them, under{' '}
        <a href="#/tables">Tables</a>.
      </Ours>
      <Folded tables={[...Object.values(SUBTABLES), ...Object.values(STANDARD_TABLES)]} />

      <Ours>
        The Animal table is rolled again for a beast that could not live in the country. A note on that beast
        comes first. Our tables are also rolled again for flying insects in the cold, heavy rain or a high
        wind, an adder in the cold, and a vampire before evening. A table of your own is taken as it stands.
      </Ours>
      <Chart title="Animals that are rolled again" columns={['Country', 'Animals']} rows={STRANGERS} />

      <h2>Activity and reaction</h2>
      <Ours>
        People, beasts and monsters each have a table of activities, rolled with two d6 read as digits. A row
        that the creatures could not be doing is rolled again, such as digging at sea or quarrelling alone. In
        a campaign, so is one from the last 12 meetings, unless you threw it yourself. The activity is what
        they were doing when sighted, and the reaction is how they take the party. Only a side that surprises
        the party attacks without warning, and one that is surprised must first recover. A table of your own
        can stand in for any of these. You may record how the meeting ended: fought, talked through, fled or
        avoided.
      </Ours>
      <TableView table={REACTIONS} />
      <Chart title="Playing a reaction" columns={['Reaction', 'If it can talk', 'If not']} rows={ADVICE} />
      <Folded tables={Object.values(ACTIVITIES)} />

      <h2>Surprise and sighting</h2>
      <Ours>
        Each meeting rolls its distance on the dice of the <a href="#/rules?topic=field">field</a>, and each
        side rolls the field’s chance of surprise. Weather and night limit the distance, and the least limit
        applies. A meeting keeps its figures unless you change its field so that other dice apply. Anything
        that swims or comes by boat brings the river onto the field.
      </Ours>
      <Chart title="Limits of sight" columns={['When', 'At most']} rows={SIGHT} />

      <h2>Cave lairs</h2>
      <p>
        Troglodytes dug these shallow caves, but goblins now hold most of them. The ceiling is six to eight
        feet high, the mouth often faces south, and the tide floods some.
      </p>
      <Ours>
        The source gives no dice for a cave, so these weights are ours. A lair stays at its site, and can be
        marked as cleared.
      </Ours>
      <Folded tables={LAIR_TABLES} />
    </>
  );
}
