// Follows an entry down to a creature: through subtables, the players' own tables and the region's notes.
import { keysOf } from '../lists';
import { Refusal } from '../refusal';
import { followUp } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import type { Table, TableLookup } from '../tables/table';
import { capitalised } from '../words';
import { MOOR_WRAITH, STANDARD } from './columns';
import { FAMILIES, type Family, folded } from './creatures/bestiary';
import type { Creature } from './creatures/creature';
import { countedGroup, type Group, groupOfWords, parseCreatureEntry } from './group';
import { OUT_OF_PLACE } from './habitats';
import { creaturesMentioned, noteInWords, noteOn, type RegionNote, withNotesApplied } from './notes';
import type { Region } from './regions';
import { STANDARD_TABLES } from './standard-tables';
import { SUBTABLES, subtableNamed } from './subtables';

export interface Search {
  region: Region;
  tables: TableLookup;
  roller: Roller;
}

export interface FoundCreature {
  group: Group;
  /** Missing if the words are a player's own. */
  creature?: Creature;
  /** The families that it belongs to, or that its words name. */
  families: Family[];
  /** The families whose subtables led to it. */
  through: Family[];
}

/** Undefined means that the table must be rolled again. */
export type Finding = FoundCreature | typeof MOOR_WRAITH | undefined;

/** A table on the way here, and the id that it was asked for by, which differs if it stands in for another. */
export interface ChainLink {
  table: Table;
  askedFor: string;
}

const MOST_ROLLS = 1000;
const ONLY_A_REFERENCE = /^\[\[([^[\]]+)\]\]$/;

export function linkFor(table: Table, tables: TableLookup): ChainLink {
  return { table: tables.inPlaceOf(table.id) ?? table, askedFor: table.id };
}

/** Repeats a roll on `table` until it gives a result that can stand. */
export function untilItStands<Result>(table: Table, roller: Roller, roll: () => Result | undefined): Result {
  while (roller.rolls.length < MOST_ROLLS) {
    const result = roll();
    if (result !== undefined) return result;
  }
  throw new Refusal(
    `“${table.name}” needs more than 1,000 rolls for one result. Give it a creature that is not rolled again.`,
  );
}

function builtInNamed(name: string, { region, tables }: Search): ChainLink | undefined {
  const table = folded(name) === folded(STANDARD) ? STANDARD_TABLES[region.country] : subtableNamed(name);
  return table && linkFor(table, tables);
}

/** In a player's row their own table of that name comes first. In ours, it must have been put in place. */
function referenced(name: string, from: ChainLink, search: Search): ChainLink | undefined {
  const isOurs = Object.values(STANDARD_TABLES).includes(from.table);
  const own = isOurs ? undefined : search.tables.named(name);
  return own ? { table: own, askedFor: own.id } : builtInNamed(name, search);
}

function familiesOf(creatures: readonly Creature[], words = ''): Family[] {
  return keysOf(FAMILIES).filter(
    (family) =>
      creatures.some((creature) => FAMILIES[family].includes(creature)) ||
      new RegExp(`\\b${family}s?\\b`, 'i').test(words),
  );
}

function familiesOn(path: readonly ChainLink[]): Family[] {
  return keysOf(FAMILIES).filter((family) => path.some(({ askedFor }) => askedFor === SUBTABLES[family].id));
}

/** A note comes first, so a crocodile in the mountains still becomes a wolf where the region says so. */
function isOutOfPlace(text: string, { table }: ChainLink, { region }: Search): boolean {
  const { name, creature } = parseCreatureEntry(text);
  if (table !== SUBTABLES.animal || !creature || noteOn(name, region.notes)) return false;
  return OUT_OF_PLACE[region.country]?.includes(creature.one) ?? false;
}

function rollOn(link: ChainLink, path: readonly ChainLink[], search: Search): Finding {
  const roller = search.roller.on('subtable');
  return untilItStands(link.table, roller, () => {
    const { text } = roller.table(link.table);
    if (!isOutOfPlace(text, link, search)) return follow(text, link, path, search);
    roller.note('Note', `Out of place in ${search.region.country} country: roll again`);
    return undefined;
  });
}

/** Words that name none of our creatures or tables outright: their dice and tables are rolled where they stand. */
function ownWords(
  text: string,
  from: ChainLink,
  path: ChainLink[],
  notes: readonly RegionNote[],
  search: Search,
): Finding {
  const rolledOn: ChainLink[] = [];
  const named = (name: string): Table | undefined => {
    const link = referenced(name, from, search);
    if (link) rolledOn.push(link);
    return link?.table;
  };
  const rolled = followUp(text, from.table, search.roller.on('words'), { ...search.tables, named });
  const words = withNotesApplied(rolled, notes, search.roller);
  if (words === undefined) return undefined;
  const mentioned = creaturesMentioned(words);
  const families = [...familiesOf(mentioned, words), ...familiesOn(rolledOn)];
  return { group: groupOfWords(words, mentioned), families, through: familiesOn(path) };
}

/** What an entry of the table `from` comes to. */
export function follow(
  text: string,
  from: ChainLink,
  before: readonly ChainLink[],
  search: Search,
  notes = search.region.notes,
): Finding {
  const path = [...before, from];
  const [, reference] = ONLY_A_REFERENCE.exec(text.trim()) ?? [];
  const { number, name, creature } = parseCreatureEntry(reference ?? text);

  const note = noteOn(name, notes);
  if (note) {
    search.roller.note('Note', noteInWords(note));
    const others = notes.filter((each) => each !== note);
    return note.becomes ? follow(note.becomes, from, before, search, others) : undefined;
  }

  if ([MOOR_WRAITH, `${MOOR_WRAITH}s`].map(folded).includes(folded(name))) return MOOR_WRAITH;

  const next = reference ? referenced(reference, from, search) : builtInNamed(text, search);
  // A table that comes round again is left to `followUp`, which tells a loop from "roll again".
  if (next && !path.some(({ table }) => table.id === next.table.id)) return rollOn(next, path, search);

  if (!creature || reference) return ownWords(text, from, path, notes, search);
  return {
    group: countedGroup(creature, number, search.roller),
    creature,
    families: familiesOf([creature]),
    through: familiesOn(path),
  };
}

/** An entry as the card names it: "[[Animal]]" is "Animal". */
export function entryInWords(entry: string): string {
  return capitalised(entry.replace(/\[\[|\]\]/g, ''));
}
