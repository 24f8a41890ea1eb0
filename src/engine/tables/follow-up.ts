// The one interpreter of tables. A row's text can ask for more rolls: dice, as in `2d6 wolves`, and other tables,
// as in `[[Name]]`. Every step from table to table is taken here, within the same limits.
import { DICE_LIMIT, FORMULA_PATTERN, isPastDiceLimit, parseFormula } from '../chance/formula';
import { itemAt } from '../lists';
import { Refusal } from '../refusal';
import { type KnownNouns, withSingulars } from './plurals';
import type { Roller } from './roller';
import type { Row, Table, TableLookup } from './table';

const MOST_ROLLS = 1000;
const MOST_CHARACTERS = 1_000_000;
/** A row may roll its own table again, as "roll twice" does. Coming round this often is a loop. */
const MOST_RETURNS = 25;

const LINK = String.raw`\[\[([^[\]]+)\]\]`;
const ONLY_A_LINK = new RegExp(`^${LINK}$`);
const FOLLOW_UP = new RegExp(`${LINK}|${FORMULA_PATTERN}`, 'giu');

/** A table on the way to a result, and the id that it was asked for by, which differs if it stands in for another. */
export interface ChainLink {
  table: Table;
  askedFor: string;
}

/** What a name in a row can mean. */
export interface Scope {
  tables: TableLookup;
  builtInNamed(name: string): Table | undefined;
  isBuiltIn(table: Table): boolean;
  knownNouns?: KnownNouns;
}

/** A stretch of a row: plain words, dice, or a `[[name]]`. */
interface Piece {
  written: string;
  name?: string;
  isPlain?: true;
}

function* piecesOf(text: string): Generator<Piece, undefined> {
  let from = 0;
  for (const { 0: written, 1: name, index } of text.matchAll(FOLLOW_UP)) {
    yield { written: text.slice(from, index), isPlain: true };
    yield { written, name };
    from = index + written.length;
  }
  yield { written: text.slice(from), isPlain: true };
}

function isDice(text: string): boolean {
  return Boolean(parseFormula(text)?.dice.length) || isPastDiceLimit(text);
}

/** The names of the tables that a row's text rolls on. */
export function referencesIn(text: string): string[] {
  if (!text.includes('[[')) return [];
  return [...text.matchAll(FOLLOW_UP)].flatMap(([, name]) => (name && !isDice(name) ? [name.trim()] : []));
}

/** A link to the table of this name. A name that no link can hold is refused, so that none is broken. */
export function writeLink(name: string): string {
  if (/[[\]]/.test(name) || isDice(name)) {
    const reason = isDice(name) ? 'would be read as dice' : 'cannot hold square brackets';
    throw new Refusal(
      `“${name}” is rolled by a [[link]], and a link to that name ${reason}. Choose another name.`,
    );
  }
  return `[[${name}]]`;
}

/** The name in a text that is one `[[Name]]` and nothing else. */
export function soleReference(text: string): string | undefined {
  return ONLY_A_LINK.exec(text.trim())?.[1];
}

/** The text with each `[[Name]]` rewritten, or kept where `rewrite` gives nothing. */
export function relinked(text: string, rewrite: (name: string) => string | undefined): string {
  if (!text.includes('[[')) return text;
  return text.replace(
    FOLLOW_UP,
    (written, name) => (name && !isDice(name) && rewrite(name.trim())) || written,
  );
}

/** The first dice in a row's text that are too many to roll. */
export function diceOverLimitIn(text: string): string | undefined {
  return /\dd|d\d/i.test(text)
    ? text.match(new RegExp(FORMULA_PATTERN, 'giu'))?.find(isPastDiceLimit)
    : undefined;
}

/** For a game in progress: a table that has gone or needs mending stays as its name, and play goes on. */
export function forgiving(tables: TableLookup): TableLookup {
  function named(name: string): Table | undefined {
    const table = tables.named(name);
    return table?.faulty ? undefined : table;
  }
  return { ...tables, named, isForgiving: true };
}

export function linkFor(table: Table, tables: TableLookup): ChainLink {
  return { table: tables.inPlaceOf(table.id) ?? table, askedFor: table.id };
}

/** In a player's row their own table of a name comes first. In a built-in one, it must have been put in place. */
export function linkNamed(name: string, from: Table, scope: Scope): ChainLink | undefined {
  const own = scope.isBuiltIn(from) ? undefined : scope.tables.named(name);
  if (own) return { table: own, askedFor: own.id };
  const builtIn = scope.builtInNamed(name);
  return builtIn && linkFor(builtIn, scope.tables);
}

export function assertMended({ name, faulty }: Table): void {
  if (faulty) throw new Refusal(`“${name}” needs mending before it can be rolled.`);
}

function loopIn(path: readonly ChainLink[]): string {
  const ids = path.map(({ table }) => table.id);
  const end = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (end < 0) return '';
  const loop = path.slice(ids.indexOf(ids[end] ?? ''), end + 1).map(({ table }) => `“${table.name}”`);
  return `These tables roll each other in a loop: ${loop.join(' → ')}. Give them a way out.`;
}

function tooManyRolls(table: Table | undefined, advice: string): Refusal {
  return new Refusal(`“${table?.name}” needs more than 1,000 rolls for one result. ${advice}`.trim());
}

function assertRollsLeft(path: readonly ChainLink[], { rolls }: Roller): void {
  if (rolls.length >= MOST_ROLLS) throw tooManyRolls(path[0]?.table, loopIn(path));
}

function assertCanRollAgain(table: Table, { rolls }: Roller): void {
  if (rolls.length >= MOST_ROLLS) throw tooManyRolls(table, 'Give it a row that is not rolled again.');
}

/** Repeats a roll on `table` until it gives a result that can stand. */
export function rerollUntilValid<Result>(
  table: Table,
  roller: Roller,
  roll: () => Result | undefined,
): Result {
  for (;;) {
    const result = roll();
    if (result !== undefined) return result;
    assertCanRollAgain(table, roller);
  }
}

/** A table that a row rolls on. `chosen` is a row of it to take without rolling. */
export type NextTable = ChainLink & { chosen?: string };

/**
 * Reads one row. It yields each table that the row rolls on, and is given what that came to. It returns undefined
 * to have the row rolled again.
 */
export type RowReading<Result> = Generator<NextTable, Result | undefined, Result | undefined>;

/**
 * What a row of `from` comes to. `read` is given each row on the way, with the tables that led to it, its own last.
 * A long chain would overflow the call stack, so the rows that are still being read are kept in a list.
 */
export function followRow<Result>(
  text: string,
  from: ChainLink,
  roller: Roller,
  read: (text: string, path: readonly ChainLink[]) => RowReading<Result>,
): Result | undefined {
  const path = [from];
  const open = [read(text, path)];
  let answer: Result | undefined;
  for (let row = open.at(-1); row; row = open.at(-1)) {
    const step = row.next(answer);
    answer = undefined;
    if (!step.done) {
      const { chosen, ...link } = step.value;
      if (path.filter(({ table }) => table.id === link.table.id).length > MOST_RETURNS)
        throw new Refusal(loopIn(path));
      assertMended(link.table);
      assertRollsLeft(path, roller);
      path.push(link);
      open.push(read(chosen ?? roller.table(link.table).text, path));
    } else if (step.value === undefined && open.length > 1) {
      const { table } = itemAt(path, path.length - 1);
      assertCanRollAgain(table, roller);
      open[open.length - 1] = read(roller.table(table).text, path);
    } else {
      answer = step.value;
      open.pop();
      path.pop();
    }
  }
  return answer;
}

/** What stays in place of something that cannot be rolled, if it may stay. */
function leftAs(words: string, reason: string, roller: Roller, { tables }: Scope): string {
  if (!tables.isForgiving) throw new Refusal(reason);
  roller.note('Note', reason);
  return words;
}

/** A row of the table `from`, with its dice and tables rolled, and the tables that were rolled for it. */
export function expand(
  text: string,
  from: ChainLink,
  roller: Roller,
  scope: Scope,
): { words: string; rolledOn: ChainLink[] } {
  const rolledOn: ChainLink[] = [];
  const ones: number[] = [];
  let words = '';

  function wordsFor({ written, name, isPlain }: Piece, table: Table, path: readonly ChainLink[]): string {
    if (isPlain) return written;
    const dice = name ?? written;
    if (isPastDiceLimit(dice))
      return leftAs(dice, `“${table.name}” asks for ${dice}. ${DICE_LIMIT}`, roller, scope);
    if (isDice(dice)) {
      assertRollsLeft(path, roller);
      const spelling = dice.replace(/[\s,]/g, '').toLowerCase().replaceAll('f', 'F');
      return String(roller.total(`Dice in ${table.name}`, spelling));
    }
    if (name === undefined) return written;
    const reason = `“${table.name}” rolls on “${name.trim()}”, but you have no table of that name that can be rolled.`;
    return leftAs(name.trim(), reason, roller, scope);
  }

  followRow(text, from, roller, function* (row, path): RowReading<true> {
    const { table } = itemAt(path, path.length - 1);
    for (const piece of piecesOf(row)) {
      const link = piece.name === undefined ? undefined : linkNamed(piece.name, table, scope);
      if (link) {
        rolledOn.push(link);
        yield link;
        continue;
      }
      const added = wordsFor(piece, table, path);
      words += added;
      if (added === '1') ones.push(words.length);
      if (rolledOn.length > 0 && words.length > MOST_CHARACTERS)
        throw new Refusal(`“${from.table.name}” makes a result too long to keep.`);
    }
    return true;
  });
  return { words: withSingulars(words, ones, scope.knownNouns), rolledOn };
}

/** The text of a row of `from`, with its dice and the player's tables rolled. */
export function followUp(text: string, from: Table, roller: Roller, tables: TableLookup): string {
  const scope = { tables, builtInNamed: () => undefined, isBuiltIn: () => false };
  return expand(text, { table: from, askedFor: from.id }, roller, scope).words;
}

/** A row for a game in progress, with any `2d6` or `[[Other table]]` in its words rolled. */
export function followUpRow<R extends Row>(row: R, from: Table, roller: Roller, tables: TableLookup): R {
  return { ...row, text: followUp(row.text, from, roller, forgiving(tables)) };
}
