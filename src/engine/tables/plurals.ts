// Makes a player's words agree with a number that the dice gave: "1 leech", not "1 leeches".
import pluralize from 'pluralize';

export interface Forms {
  one: string;
  many: string;
}

/** Gives the forms of a noun that the usual rules of English may get wrong. */
export type KnownNouns = (noun: string) => Forms | undefined;

/** What comes after a name, in order: "wolves, hungry", "rats in a sack", "hyenas laughing", "bandits demand coins". */
const AFTER_A_NAME = [
  String.raw`$|\s*[^\p{L}\s'’-]`,
  String.raw`\s+(?:-|w/|(?:and|at|asleep|alone|among|by|for|from|in|near|of|on|or|over|that|the|to|under|who|which|with|your)(?![\p{L}-]))`,
  String.raw`(?<=s|men)\s+\p{L}+(?:ing|ed)(?!\p{L})`,
  String.raw`(?<=[^aiosu'’\s]s)\s+\p{L}+(?<!s)(?![\p{L}-])`,
];
const END_OF_NAME = new RegExp(AFTER_A_NAME.join('|'), 'iu');

/** The words for one and for many, given either. Only the last word of the name changes. */
export function formsOfWords(words: string, knownNouns?: KnownNouns): Forms {
  const end = words.search(END_OF_NAME);
  const start = words.slice(0, end).search(/[\p{L}'’]*$/u);
  const noun = words.slice(start, end);
  if (!/^\p{L}{2,}$/u.test(noun)) return { one: words, many: words };
  const known = knownNouns?.(noun);
  const [one, many] =
    known && !known.many.includes(' ')
      ? [known.one, known.many].map((form) => noun.charAt(0) + form.slice(1))
      : [pluralize.singular(noun), pluralize.plural(noun)];
  const around = (form = noun): string => words.slice(0, start) + form + words.slice(end);
  return { one: around(one), many: around(many) };
}

/** `ones` are the places just after each 1 that was rolled. A 1 that the player wrote is left alone: "level 1 wizards". */
export function withSingulars(text: string, ones: readonly number[], knownNouns?: KnownNouns): string {
  const counts = ones.filter((at) => /^[\s(]?1 $/.test(text.slice(Math.max(0, at - 2), at + 1)));
  const counted = counts.map((at, index) => formsOfWords(text.slice(at, counts[index + 1]), knownNouns).one);
  return text.slice(0, counts[0]) + counted.join('');
}
