// One encounter: a roll on the region's table, then the notes that are rules rather than replacements.
import type { DiceSource } from '../chance/dice';
import { type ChainLink, linkFor, rerollUntilValid } from '../tables/follow-up';
import type { Forms } from '../tables/plurals';
import { createRoller, type Generated, type Roller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import { MOOR_WRAITH } from './columns';
import { folded, formsOfName } from './creatures/bestiary';
import {
  entryInWords,
  type Finding,
  type FoundCreature,
  findCreature,
  isFiend,
  type Search,
} from './entries';
import { formsOfCreature, type Group, labelled, withCount } from './group';
import { entriesIn, type Halves, halfDeciding } from './halves';
import { asParty } from './party';
import { asPatrol, type PatrolOptions, withRaidersInHiding } from './patrol';
import { RARITY_DICE, type Rarity, rarityOf } from './rarity';
import type { Region } from './regions';
import { STANDARD_TABLES } from './standard-tables';

export interface EncounterOptions extends Halves, PatrolOptions {
  region: Region;
  /** Demons and devils are on the march. */
  horde: boolean;
  /** A total that the player threw for the region's table. */
  roll?: number;
  /** The side of a slash that the player wants. */
  choose?: string;
  /** The total of the row that the referee wants on the Demon or Devil table. */
  fiend?: number;
  /** Creatures that our own tables pass over, because of the weather or the hour. */
  notAbout?: readonly string[];
}

export const DEFAULT_ENCOUNTER_OPTIONS: Omit<EncounterOptions, 'region'> = {
  ns: 'south',
  ew: 'west',
  falseOneIn: 12,
  horde: false,
};

export interface Encounter {
  /** The row's entry, once halves and slashes are settled. */
  row: string;
  /** The other sides of its slash. */
  others: string[];
  total: number;
  /** Only a d12+d8 table has grades of rarity. */
  rarity?: Rarity;
  /** Two for a double moor wraith. */
  groups: Group[];
}

type Quest = Search & { options: EncounterOptions; top: ChainLink };
type Rolled = Omit<Encounter, 'groups' | 'rarity'> & { finding: NonNullable<Finding> };

export const HORDE = '3d10';
/** A player's region may hold only one creature that can be a wraith. */
const TRIES_FOR_A_SECOND_TYPE = 20;

function canBeWraith({ families, through }: FoundCreature): boolean {
  return ![...families, ...through].some((family) => isFiend(family) || family === 'undead');
}

/** The table that a region starts from. */
export function topTableOf(region: Region, tables: TableLookup): ChainLink {
  const { column, country } = region;
  return column ? { table: column, askedFor: column.id } : linkFor(STANDARD_TABLES[country], tables);
}

function settleSlash(entries: string[], choose: string | undefined, { roller }: Quest): string | undefined {
  if (entries.length < 2) return entries[0];
  const label = entries.map(entryInWords).join(' or ');
  const chosen = entries.find((entry) => choose && folded(entryInWords(entry)) === folded(choose));
  if (!chosen) return roller.on('slash').pick(label, entries, entryInWords);
  roller.note(label, `${entryInWords(chosen)}, by your choice`);
  return chosen;
}

function rollRow(
  quest: Quest,
  { label, roll, choose }: { label?: string; roll?: number; choose?: string },
): Rolled | undefined {
  const { top, roller, options, region } = quest;
  const { text } = roller.table(top.table, { label, entered: roll });
  const total = roller.rolls.at(-1)?.total ?? 0;
  const entries = region.column ? entriesIn(text, options) : [text];
  const half = region.column && halfDeciding(text, options);
  if (half) {
    const here = entries.map(entryInWords).join(' or ') || 'Nothing, so roll again';
    roller.note(`In the ${half} of the region`, here);
  }
  const entry = settleSlash(entries, choose, quest);
  if (entry === undefined) return undefined;
  const finding = findCreature(entry, top, quest);
  const others = entries.filter((each) => each !== entry).map(entryInWords);
  return finding && { row: entryInWords(entry), others, total, finding };
}

function rollWraithBase(quest: Quest): NonNullable<Finding> {
  return rerollUntilValid(quest.top.table, quest.roller, () => {
    const finding = rollRow(quest, { label: 'What the wraith was' })?.finding;
    if (typeof finding !== 'object' || canBeWraith(finding)) return finding;
    quest.roller.note('Note', 'No demon, devil or undead becomes a wraith: roll again');
    return undefined;
  });
}

function rollWraithTypes(quest: Quest): FoundCreature[] {
  const first = rollWraithBase(quest);
  if (first !== MOOR_WRAITH) return [first];

  quest.roller.note('Note', 'A second moor wraith: there are two types');
  const types: FoundCreature[] = [];
  let tries = 0;
  return rerollUntilValid(quest.top.table, quest.roller, () => {
    const base = rollWraithBase(quest);
    if (base === MOOR_WRAITH) quest.roller.note('Note', 'Never more than two types: roll again');
    else if (base.group.name === types[0]?.group.name && ++tries < TRIES_FOR_A_SECOND_TYPE) {
      quest.roller.note('Note', 'The same type as the first: roll again');
    } else types.push(base);
    return types.length === 2 ? types : undefined;
  });
}

function formsOf({ group, creature }: FoundCreature): Forms {
  if (creature) return formsOfCreature(creature);
  const forms = group.number ?? formsOfName(group.label);
  return (group.count ?? 1) === 1 ? { ...forms, one: group.label } : forms;
}

function asWraith(found: FoundCreature): Group {
  const { group, creature } = found;
  // "Troglodyte moor wraiths" reads well, but "swarm of midges moor wraiths" does not.
  const isPlainName = creature && !/ (?:of|on|errant)\b/.test(creature.many);
  const { one, many } = creature || group.number ? formsOf(found) : { one: group.label, many: group.label };
  const wraith: Group = {
    ...group,
    name: `${MOOR_WRAITH} (${group.name})`,
    look: 'The shape of the living thing, grey and thin as moor mist.',
    track: 'wisp',
  };
  return labelled(
    wraith,
    isPlainName
      ? { one: `${one} moor wraith`, many: `${one} moor wraiths` }
      : { one: `${one}, as a moor wraith`, many: `${many}, as moor wraiths` },
  );
}

function asFiend(found: FoundCreature, { options: { horde }, roller }: Quest): Group {
  roller.on('horde').note('Note', horde ? 'A horde is on the march' : 'A demon or devil comes alone');
  return withCount({ ...found.group, fiend: true }, formsOf(found), horde ? HORDE : '1', roller.on('horde'));
}

function asLiving(finding: FoundCreature, quest: Quest): Group {
  const family = finding.through.find(isFiend) ?? finding.through.at(-1);
  const group = { ...finding.group, ...(family && { family }) };
  // A player who writes "2d4 imps" in a region of their own means it.
  const alone =
    finding.through.some(isFiend) || (!group.number && group.count === 1 && finding.families.some(isFiend));
  if (alone) return asFiend({ ...finding, group }, quest);
  const name = finding.creature?.one;
  if (name === 'patrol') return asPatrol(group, quest.options, quest.roller.on('patrol'));
  if (name === 'adventurer' || name === 'NPC party') return asParty(group, quest.roller.on('party'));
  return finding.through.includes('swimmer') ? { ...group, swimmer: true } : group;
}

/** The same groups in new numbers. `entered` has a total for each group that has dice. */
export function recounted(
  groups: readonly Group[],
  roller: Roller,
  entered: readonly (number | undefined)[],
): Group[] {
  const totals = [...entered];
  return groups.map(({ members, ...before }) => {
    if (!before.number) return { ...before, ...(members && { members }) };
    const group = withCount(before, before.number, before.number.dice, roller, totals.shift());
    return members ? asParty(group, roller) : withRaidersInHiding(group);
  });
}

export function generateEncounter(
  options: EncounterOptions,
  source: DiceSource,
  tables: TableLookup,
): Generated<Encounter> {
  const { region, roll, choose, fiend, notAbout } = options;
  const roller = createRoller(source, 'row');
  const quest = { region, tables, roller, fiend, notAbout, options, top: topTableOf(region, tables) };
  // The player's total holds for the first roll. The app makes any more that a note asks for.
  const { finding, ...row } =
    rollRow(quest, { roll, choose }) ??
    rerollUntilValid(quest.top.table, roller, () => rollRow(quest, { choose }));
  const groups = finding === MOOR_WRAITH ? rollWraithTypes(quest).map(asWraith) : [asLiving(finding, quest)];
  const graded = quest.top.table.dice === RARITY_DICE;
  return { result: { ...row, ...(graded && { rarity: rarityOf(row.total) }), groups }, rolls: roller.rolls };
}
