import type { VNode } from 'preact';
import { COLUMNS } from '../../../engine/encounter/columns';
import { HORDE } from '../../../engine/encounter/encounter';
import { OUT_OF_PLACE } from '../../../engine/encounter/habitats';
import { LAIR_TABLES } from '../../../engine/encounter/lair';
import { noteInWords, REGIONAL_NOTES } from '../../../engine/encounter/notes';
import { CALLINGS } from '../../../engine/encounter/party';
import { BANNERS } from '../../../engine/encounter/patrol';
import { chanceOf, RARITIES, RARITY_DICE, TOTALS_OF } from '../../../engine/encounter/rarity';
import { builtInRegion, checksInWords, LIMITS, REGION_IDS } from '../../../engine/encounter/regions';
import { STANDARD_TABLES } from '../../../engine/encounter/standard-tables';
import { LYCANTHROPES, SUBTABLES } from '../../../engine/encounter/subtables';
import type { Table } from '../../../engine/tables/table';
import { TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised, listed, percent } from '../../../engine/words';
import { TableView } from '../../views/rolls/table-view';
import { Chart } from '../../views/rules/chart';
import { Ours } from '../../views/rules/ours';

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
        Until you pick a region, the scene’s population decides it. The region is City down to a Large Town,
        Inhabited down to a Village, and Borderlands down to Isolated Homesteads. Where nobody lives it is
        Keep in the south and Dungeon in the north.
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
      <p>You meet just one demon or devil, until you ask for a horde.</p>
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
      <Ours>The thirteen banners are ours, and so are the callings of adventurers.</Ours>
      <Folded tables={[LYCANTHROPES, BANNERS, CALLINGS]} />

      <h2>Subtables and standard tables</h2>
      <Ours>
        The source takes these from a commercial rule book. Ours are the app’s own, from nature and folklore,
        as are all the numbers that appear. You can put a table of your own in place of any of them, under{' '}
        <a href="#/tables">Tables</a>.
      </Ours>
      <Folded tables={[...Object.values(SUBTABLES), ...Object.values(STANDARD_TABLES)]} />

      <Ours>
        The Animal table is rolled again for a beast that could not live in the country. A note on that beast
        comes first, and a table of your own is taken as it stands.
      </Ours>
      <Chart title="Animals that are rolled again" columns={['Country', 'Animals']} rows={STRANGERS} />

      <h2>Surprise and sighting</h2>
      <Ours>
        The <a href="#/rules?topic=field">field</a> gives the distance and the chance of surprise, and the app
        rolls that chance for each side. If the field changes, the card follows it. Anything that swims or
        comes by boat brings the river onto the field.
      </Ours>

      <h2>Cave lairs</h2>
      <p>
        Troglodytes dug these shallow caves, but goblins now hold most of them. The ceiling is six to eight
        feet high, the mouth often faces south, and the tide floods some.
      </p>
      <Ours>The source gives no dice for a cave, so these weights are ours.</Ours>
      <Folded tables={LAIR_TABLES} />
    </>
  );
}
