// What the words above a table say: what each column holds, which dice to roll, and the table's name.
import { FORMULA_PATTERN } from '../../engine/chance/formula';
import { tableDice } from '../../engine/tables/table-dice';

const ROLES = {
  roll: /^(?:#|no\.?|nr\.?|n°|rolls?|range|die|dice|die roll|dice roll|roll range|score|wurf|jet)$/,
  from: /^(?:from|min|minimum|low|start|floor)$/,
  to: /^(?:to|max|maximum|high|end|ceiling)$/,
  weight:
    /^(?:weights?|weighting|wt\.?|chance|odds|probability|frequency|percent|percentage|%)(?: ?\(?%\)?)?$/,
  table: /^table(?: name)?$/,
  feature: /^drawn as$/,
  result: /^(?:results?|text|entry|outcome|value)$/,
  /** It belongs with the result beside it, and is no table of its own. */
  detail:
    /^(?:descriptions?|details?|effects?|notes?|comments?|remarks?|meaning|(?:\w+ )?properties)(?: \(.*)?$/,
  figure:
    /^(?:number|qty|quantity|amount|count|(?:no\.?|number|#) appearing|page|source|(?:\w+ )?(?:cost|price|value)|cr|hd|hp|xp)$/,
};
export type Role = keyof typeof ROLES;

const LONGEST_HEADING = 200;
const FORMULA = new RegExp(String.raw`(?:(?<![\p{L}\p{N}])-)?${FORMULA_PATTERN}`, 'iu');

/** A heading can also have the German W6, `1d6;1d6` for d66, and loose spaces round a sign. */
function inUsualDice(heading: string): string {
  return heading
    .slice(0, LONGEST_HEADING)
    .replace(/(?<!\p{L})w(?=\d{1,7}(?![\p{L}\d])|%)/giu, 'd')
    .replace(/\b1?d\d(?: ?; ?1?d\d)+\b/gi, (digits) => `d${digits.replace(/1?d|[; ]/gi, '')}`)
    .replace(/(?<=d(?:\d{1,7}|f)) ?([-+]) ?(?=\d*d\d|\d+\b)/gi, '$1');
}

function spelling(written: string): string {
  return tableDice(written) ?? written.toLowerCase();
}

export function diceIn(heading: string): string | undefined {
  const written = FORMULA.exec(inUsualDice(heading))?.[0];
  return written && spelling(written);
}

export function everyDiceIn(sentence: string): string[] {
  return inUsualDice(sentence).match(new RegExp(FORMULA, 'giu'))?.map(spelling) ?? [];
}

/** "Roll 1d6 each hour. On a 1, use this table." may name dice that are not the table's. */
export function tellsOfAnotherRoll(sentence: string): boolean {
  const rest = withoutDice(sentence);
  return (
    /\broll\b/i.test(sentence) &&
    /\b(?:on an? \d|on \d|\d[- ]in[- ]\d|if|each|every|per|then)\b|d\d/i.test(rest)
  );
}

/** "Forest (roll 2d6):" is "Forest". */
export function withoutDice(heading: string): string {
  return inUsualDice(heading)
    .replace(FORMULA, '\0')
    .replace(/[([]?(?:\b(?:dice:|roll(?: an?)?) ?)?\0(?: rolls?\b)?[)\]]?/i, '')
    .replace(/^[\s:,\p{Pd}]+|[\s:,\p{Pd}]+$/gu, '')
    .replace('  ', ' ');
}

export function roleOf(heading: string | undefined): Role | undefined {
  if (!heading || heading.length > LONGEST_HEADING) return undefined;
  const words = withoutDice(heading).toLowerCase();
  if (diceIn(heading) && /^(?:result|total)?$/.test(words)) return 'roll';
  if (/^dice: ?\S/i.test(heading)) return 'roll';
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(words));
}

/** Whether a column with this heading gives the rows their numbers. */
export function isNumbering(heading: string | undefined): boolean {
  const role = roleOf(heading);
  return role === 'roll' || role === 'from' || role === 'weight';
}

/** Such a column may only count the rows, so a column of weights beside it wins. */
export function isSerial(heading = ''): boolean {
  return /^(?:#|no\.?|nr\.?|id)$/i.test(heading);
}

/** Short, and no sentence. */
export function couldBeTitle(text: string): boolean {
  return text.length <= 80 && /\p{L}/u.test(text) && !text.endsWith('.');
}
