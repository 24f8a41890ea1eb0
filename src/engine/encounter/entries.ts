// What an entry of an encounter table means: a creature, a subtable, a note's change or a player's own words.
import { itemAt, keysOf } from '../lists';
import {
  type ChainLink,
  expand,
  followRow,
  linkFor,
  linkNamed,
  type NextTable,
  type RowReading,
  type Scope,
  soleReference,
} from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type TableLookup } from '../tables/table';
import { capitalised } from '../words';
import { MOOR_WRAITH, STANDARD } from './columns';
import { creatureNamed, FAMILIES, type Family, folded } from './creatures/bestiary';
import type { Creature } from './creatures/creature';
import { countedGroup, type Group, groupOfWords, parseCreatureEntry } from './group';
import { OUT_OF_PLACE } from './habitats';
import { creaturesMentioned, noteInWords, noteOn, type RegionNote, withNotesApplied } from './notes';
import type { Region } from './regions';
import { STANDARD_TABLES, SUBTABLES, subtableNamed } from './standard-tables';

export interface Search {
  region: Region;
  tables: TableLookup;
  roller: Roller;
  /** The total of the row that the referee chose on the Demon or Devil table. */
  fiend?: number;
  notAbout?: readonly string[];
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

function scopeOf({ region, tables }: Search): Scope {
  return {
    tables,
    builtInNamed: (name) =>
      folded(name) === folded(STANDARD) ? STANDARD_TABLES[region.country] : subtableNamed(name),
    isBuiltIn: (table) => Object.values(STANDARD_TABLES).includes(table),
    knownNouns: creatureNamed,
  };
}

/** A subtable needs no brackets, unless it is being rolled already: in a table of dragons, "Dragon" is a creature. */
function subtableIn(text: string, path: readonly ChainLink[], search: Search): ChainLink | undefined {
  const subtable = scopeOf(search).builtInNamed(text);
  const link = subtable && linkFor(subtable, search.tables);
  return path.some(({ table }) => table.id === link?.table.id) ? undefined : link;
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

export function isFiend(family: Family): boolean {
  return family === 'demon' || family === 'devil';
}

/** The referee's choice of fiend takes the place of the first roll on the Demon or Devil table. */
function withChosenFiend(link: ChainLink, path: readonly ChainLink[], search: Search): NextTable {
  const row = link.table.rows.find(({ min }) => min === search.fiend);
  if (!row || !familiesOn([link]).some(isFiend) || familiesOn(path).some(isFiend)) return link;
  search.roller.note(link.table.name, `${fiendInWords(row.text)}, by your choice`);
  return { ...link, chosen: row.text };
}

/** Words that name none of our creatures or tables outright: their dice and tables are rolled where they stand. */
function ownWords(
  text: string,
  from: ChainLink,
  path: readonly ChainLink[],
  notes: readonly RegionNote[],
  search: Search,
): Finding {
  const { number, name } = parseCreatureEntry(text);
  const dice = Number(number) >= 0 ? undefined : number;
  const { words: rolled, rolledOn } = expand(
    dice ? name : text,
    from,
    search.roller.on('words'),
    scopeOf(search),
  );
  const words = withNotesApplied(rolled, notes, search.roller);
  if (words === undefined) return undefined;
  const families = [...familiesOf(creaturesMentioned(words), words), ...familiesOn(rolledOn)];
  return { group: groupOfWords(words, dice, search.roller), families, through: familiesOn(path) };
}

/** An entry once the region's notes have acted, and those that have not. Undefined if it is rolled again. */
function applyNotes(
  entry: string,
  search: Search,
): { text: string; notes: readonly RegionNote[] } | undefined {
  let { notes } = search.region;
  for (let text: string | undefined = entry; text !== undefined; ) {
    const note = noteOn(parseCreatureEntry(soleReference(text) ?? text).name, notes);
    if (!note) return { text, notes };
    search.roller.note('Note', noteInWords(note));
    notes = notes.filter((each) => each !== note);
    text = note.becomes || undefined;
  }
  return undefined;
}

function* readEntry(entry: string, path: readonly ChainLink[], search: Search): RowReading<Finding> {
  const from = itemAt(path, path.length - 1);
  if (isOutOfPlace(entry, from, search)) {
    search.roller.on('subtable').note('Note', `Out of place in ${search.region.country} country: roll again`);
    return undefined;
  }
  const noted = applyNotes(entry, search);
  if (!noted) return undefined;
  const { text, notes } = noted;
  const reference = soleReference(text);
  const { number, name, creature } = parseCreatureEntry(reference ?? text);

  if ([MOOR_WRAITH, `${MOOR_WRAITH}s`].map(folded).includes(folded(name))) return MOOR_WRAITH;

  const next = reference ? linkNamed(reference, from.table, scopeOf(search)) : subtableIn(text, path, search);
  if (next) return yield withChosenFiend(next, path, search);

  if (!creature || reference) return ownWords(text, from, path, notes, search);
  if (from.table.source === OUR_OWN && search.notAbout?.includes(creature.one)) {
    search.roller.note('Note', `No ${creature.many} are about in this weather or at this hour: roll again`);
    return undefined;
  }
  return {
    group: countedGroup(creature, number, search.roller),
    creature,
    families: familiesOf([creature]),
    through: familiesOn(path),
  };
}

/** What an entry of the table `from` comes to. */
export function findCreature(entry: string, from: ChainLink, search: Search): Finding {
  return followRow(entry, from, search.roller.on('subtable'), (text, path) => readEntry(text, path, search));
}

/** An entry as the card names it: "[[Animal]]" is "Animal". */
export function entryInWords(entry: string): string {
  return capitalised(entry.replace(/\[\[|\]\]/g, ''));
}

/** A row of the Demon or Devil table, without its number. */
export function fiendInWords(row: string): string {
  return entryInWords(parseCreatureEntry(row).name);
}
