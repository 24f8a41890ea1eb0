// Makes a player's words agree with a number that the dice gave: "1 leech", not "1 leeches".
import pluralize from 'pluralize';
import { creatureNamed } from './creatures/bestiary';

export interface Forms {
  one: string;
  many: string;
}

/** A name ends at punctuation, a small word, or a participle after a plural: "wolves, hungry", "rats in a sack", "men singing". */
const END_OF_NAME =
  /$|\s*[^\p{L}\s'’-]|\s+(?:-|w\/|(?:a(?:nd|t|sleep|lone|mong)|by|f(?:or|rom)|in|near|o[fnr]|over|t(?:hat|o)|under|wh(?:o|ich)|with)(?![\p{L}-]))|(?<=s|men)\s+\p{L}+(?:ing|ed)(?!\p{L})/iu;

/** The words for one and for many, given either. Only the last word of the name changes. */
export function formsOfWords(words: string): Forms {
  const end = words.search(END_OF_NAME);
  const start = words.slice(0, end).search(/[\p{L}'’]*$/u);
  const noun = words.slice(start, end);
  if (!/^\p{L}{2,}$/u.test(noun)) return { one: words, many: words };
  const known = creatureNamed(noun);
  const [one, many] =
    known && !known.many.includes(' ')
      ? [known.one, known.many].map((form) => noun.charAt(0) + form.slice(1))
      : [pluralize.singular(noun), pluralize.plural(noun)];
  const around = (form = noun): string => words.slice(0, start) + form + words.slice(end);
  return { one: around(one), many: around(many) };
}

/** `rolled` is the row `written` with its dice rolled. A 1 that the player wrote is left alone: "level 1 wizards". */
export function withSingulars(rolled: string, written: string): string {
  if (/(?:^|\s)1 /.test(written)) return rolled;
  const [start = '', ...afterOnes] = rolled.split(/(?<=(?:^|[\s(])1 )/);
  return start + afterOnes.map((words) => formsOfWords(words).one).join('');
}
