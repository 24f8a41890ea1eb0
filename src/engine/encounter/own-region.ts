// A player's region is stored as they sorted it. Its d12+d8 column is worked out from that.
import type { Deletable } from '../campaign/bin';
import type { Edit } from '../campaign/command';
import { assertUnchanged, type Version } from '../campaign/versions';
import { seededDice } from '../chance/dice';
import { itemAt, keysOf, range, recordOf, sum } from '../lists';
import { Refusal } from '../refusal';
import { nameGiver } from '../tables/draft';
import { idOfName, rowFor, type Table, type TableLookup } from '../tables/table';
import type { Terrain } from '../terrain/terrain';
import { capitalised } from '../words';
import { COLUMNS, MOOR_WRAITH, STANDARD } from './columns';
import { BESTIARY } from './creatures/bestiary';
import { DEFAULT_ENCOUNTER_OPTIONS, generateEncounter } from './encounter';
import { entryInWords } from './entries';
import { EAST_WEST, entriesIn, NORTH_SOUTH } from './halves';
import { noteOn, type RegionNote } from './notes';
import {
  HIGHEST_TOTAL,
  LOWEST_TOTAL,
  RARITIES,
  RARITY_DICE,
  type Rarity,
  rarityOf,
  rowsByTotal,
  TOTALS_OF,
} from './rarity';
import { builtInRegion, isBuiltInRegion, type Region } from './regions';
import { LYCANTHROPES, SUBTABLES } from './standard-tables';

export interface OwnRegion extends Pick<Region, 'id' | 'name' | 'needs' | 'checks' | 'notes'> {
  creatures: Record<Rarity, readonly string[]>;
}

export const LONGEST_REGION_NAME = 40;
export const LONGEST_ENTRY = 200;
const MOST_OF_A_RARITY = 50;
const MOST_NOTES = 50;

export const BLANK_REGION: Omit<OwnRegion, 'id'> = {
  name: '',
  needs: 5,
  checks: 1,
  creatures: recordOf(RARITIES, () => []),
  notes: [],
};

/** Too few creatures take several totals each, and too many share totals. */
function sharersOf(creatures: readonly string[], total: number): string[] {
  const totals = TOTALS_OF[rarityOf(total)];
  const place = totals.indexOf(total);
  if (creatures.length === 0) return [STANDARD];
  if (creatures.length <= place) return [itemAt(creatures, place % creatures.length)];
  return creatures.filter((_, index) => index % totals.length === place);
}

export function columnOf({ id, name, creatures }: OwnRegion): Table {
  const cell = (total: number): string =>
    sharersOf(creatures[rarityOf(total)].filter(Boolean), total).join(' / ');
  const rows = rowsByTotal(range(LOWEST_TOTAL, HIGHEST_TOTAL).map(cell));
  return { id: `region/${id}`, name, dice: RARITY_DICE, rows, source: 'Your own' };
}

export function regionOfOwn(own: OwnRegion, terrain: Terrain): Region {
  const { id, name, needs, checks, notes } = own;
  return { id, name, needs, checks, notes, column: columnOf(own), country: terrain };
}

/** The three built-in columns, sorted as a player would sort them. */
export const STARTING_POINTS: Omit<OwnRegion, 'id'>[] = keysOf(COLUMNS).map((id) => {
  const { needs, checks, notes } = builtInRegion(id, { terrain: 'clear', waterway: 'river' });
  const creatures = recordOf(RARITIES, (rarity) =>
    TOTALS_OF[rarity].map((total) => rowFor(COLUMNS[id], total).text),
  );
  return { name: COLUMNS[id].name, needs, checks, notes, creatures };
});

/** Every name that means something to the app. */
export const ENTRY_NAMES = [
  ...[...Object.values(SUBTABLES), LYCANTHROPES].map(({ name }) => name),
  STANDARD,
  MOOR_WRAITH,
  ...BESTIARY.map(({ one }) => capitalised(one)),
].sort();

function tidied(region: OwnRegion): OwnRegion {
  return {
    ...region,
    name: region.name.trim(),
    creatures: recordOf(RARITIES, (rarity) =>
      region.creatures[rarity].map((text) => text.trim()).filter(Boolean),
    ),
    notes: region.notes
      .map(({ creature, becomes }) => ({
        creature: creature.trim(),
        ...(becomes?.trim() && { becomes: becomes.trim() }),
      }))
      .filter(({ creature, becomes }) => creature || becomes),
  };
}

function assertNotes(notes: readonly RegionNote[]): void {
  if (notes.length > MOST_NOTES) throw new Refusal(`A region can have up to ${MOST_NOTES} notes.`);
  for (const note of notes) {
    const { creature, becomes } = note;
    if (!creature) throw new Refusal(`A note says that something becomes “${becomes}”, but not what.`);
    if (noteOn(creature, notes) !== note)
      throw new Refusal(`There are two notes on “${creature}”. Keep one.`);
    if (becomes && noteOn(becomes, notes)) {
      throw new Refusal(
        `“${creature}” becomes “${becomes}”, which has a note of its own. Name the final creature.`,
      );
    }
  }
}

/** Rolls every entry once, so that a missing table or a loop is found now and not in mid-game. */
function assertRollable(own: OwnRegion, tables: TableLookup): void {
  const region = regionOfOwn(own, 'clear');
  for (const { min: roll, text } of columnOf(own).rows) {
    for (const halves of NORTH_SOUTH.flatMap((ns) => EAST_WEST.map((ew) => ({ ns, ew })))) {
      for (const entry of entriesIn(text, halves)) {
        const options = {
          ...DEFAULT_ENCOUNTER_OPTIONS,
          ...halves,
          region,
          roll,
          choose: entryInWords(entry),
        };
        generateEncounter(options, seededDice(roll), tables);
      }
    }
  }
}

function assertValid(region: OwnRegion, others: readonly OwnRegion[]): void {
  const name = idOfName(region.name);
  if (!name) throw new Refusal('Give the region a name.');
  if (
    isBuiltInRegion(name) ||
    others.some((other) => other.id !== region.id && idOfName(other.name) === name)
  ) {
    throw new Refusal(`There is already a region called “${region.name}”.`);
  }
  const counts = RARITIES.map((rarity) => region.creatures[rarity].length);
  if (sum(counts) === 0) throw new Refusal('Add at least one creature.');
  if (Math.max(...counts) > MOST_OF_A_RARITY) {
    throw new Refusal(`A region can have up to ${MOST_OF_A_RARITY} creatures of each rarity.`);
  }
  const tooLong = Object.values(region.creatures)
    .flat()
    .find((text) => text.length > LONGEST_ENTRY);
  if (tooLong)
    throw new Refusal(
      `The entry “${tooLong.slice(0, LONGEST_REGION_NAME)}…” is over ${LONGEST_ENTRY} characters.`,
    );
  assertNotes(region.notes);
}

/** `opened` is the version that was edited, if the region is not new. One deleted meanwhile is saved anew. */
export function saveRegion(draft: OwnRegion, opened?: Version): Edit {
  return ({ tables, list, record }) => {
    const region = tidied(draft);
    const saved = record('region', region.id);
    if (saved) assertUnchanged(`“${saved.name}”`, saved, opened);
    assertValid(region, list('region'));
    assertRollable(region, tables);
    return [{ collection: 'region', id: region.id, value: region }];
  };
}

export const DELETABLE_REGIONS: Deletable<'region'> = {
  kind: 'region',
  describe(regions) {
    const { name, creatures } = itemAt(regions, 0);
    return { name, hint: Object.values(creatures).flat().join(', ') };
  },
  restore:
    (regions) =>
    ({ list }) => {
      const own = list('region');
      const freeName = nameGiver(own.map(({ name }) => idOfName(name)));
      return regions.map((region) => {
        // It may have been saved again from an editor that was open in another tab.
        let { id } = region;
        while (own.some((other) => other.id === id)) id += '+';
        return { collection: 'region', id, value: { ...region, id, name: freeName(region.name) } };
      });
    },
};
