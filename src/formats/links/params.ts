// Readers for a link's parameters. Each gives undefined for a missing one, and names a bad one.
import { Refusal } from '../../engine/refusal';
import { quoted } from '../../engine/tables/draft';
import { BOX_KINDS, readBox, type TerrainBox } from '../../engine/terrain/box';
import { listed } from '../../engine/words';

const LINK_VERSION = '1';

export function badParam(name: string, value: string, expected: string): Refusal {
  return new Refusal(`This link’s ${name} is ${quoted(value)}, but it must be ${expected}.`);
}

export function required<Value>(name: string, value: Value | undefined): Value {
  if (value === undefined) throw new Refusal(`This link has no ${name}.`);
  return value;
}

export function oneOf<Choice extends string | number>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => String(each).toLowerCase() === value.trim().toLowerCase());
  if (choice === undefined) throw badParam(name, value, listed(choices.map(String), 'or'));
  return choice;
}

export function choiceParam<Choice extends string | number>(
  params: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = params.get(name);
  return value === null ? undefined : oneOf(name, value, choices);
}

export function wholeParam(
  params: URLSearchParams,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const value = params.get(name);
  if (value === null) return undefined;
  if (!/^\d+$/.test(value) || Number(value) < min || Number(value) > max) {
    throw badParam(name, value, `a whole number from ${min} to ${max}`);
  }
  return Number(value);
}

export function flagParam(params: URLSearchParams, name: string): boolean {
  return choiceParam(params, name, ['0', '1']) === '1';
}

/** A seed means something only to the generators that this release has, so the link's `v` is checked with it. */
export function seedParam(params: URLSearchParams): number | undefined {
  const version = params.get('v') ?? LINK_VERSION;
  if (version !== LINK_VERSION) throw badParam('v', version, `${LINK_VERSION}. A newer release may open it`);
  return wholeParam(params, 'seed', 0, Number.MAX_SAFE_INTEGER);
}

/** A list such as `infantry:8,guns:3`, as pairs of name and count. `what` names it in a refusal. */
export function countsParam(
  params: URLSearchParams,
  name: string,
  { what, example }: { what: string; example: string },
): [name: string, count: string][] | undefined {
  const items = params.get(name)?.split(',');
  return items
    ?.filter((item) => item.trim() !== '')
    .map((item) => {
      const [kind, count, ...more] = item.split(':').map((part) => part.trim());
      if (!kind || !count || more.length > 0) throw badParam(what, item, `written like ${example}`);
      return [kind, count];
    });
}

/** The other way: a kind without a count is left out. */
export function countsValue(counts: [name: string, count: number | undefined][]): string[] {
  return counts.flatMap(([name, count]) => (count === undefined ? [] : `${name}:${count}`));
}

/** `box=woods:1,hills:2`. An empty one sets no limits, as a missing one does. */
export function boxParam(params: URLSearchParams): TerrainBox | undefined {
  return readBox(countsParam(params, 'box', { what: 'box', example: 'woods:2' }) ?? []);
}

export function boxValue(box: TerrainBox = {}): string[] {
  return countsValue(BOX_KINDS.map((kind) => [kind, box[kind]]));
}

/** The options that differ from the usual ones, which are all that a link need give. */
export function keepUnusual<Options extends object>(options: Options, usual: Options): Partial<Options> {
  const unusual = Object.entries(options).filter(([name, value]) => value !== usual[name as keyof Options]);
  return Object.fromEntries(unusual) as Partial<Options>;
}

type LinkValue = string | number | boolean | undefined | readonly (string | number)[];

/** A hash route. False, undefined and empty lists are left out. */
export function linkTo(route: string, values: Record<string, LinkValue> = {}): string {
  const pairs = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    const text = [value === true ? 1 : value].flat().map(encodeURIComponent).join(',');
    // A colon is safe in a hash, and keeps the link readable.
    return text === '' ? [] : [`${name}=${text.replaceAll('%3A', ':')}`];
  });
  return `#/${route}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}
