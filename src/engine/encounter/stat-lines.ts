// A few lines of the player's own against a creature: armour, hit dice, a page number. The app ships none.
import type { Edit, Query } from '../campaign/command';
import { assertUnchanged, hashVersion, type Typed } from '../campaign/versions';
import { Refusal } from '../refusal';
import { capitalised } from '../words';
import { MOOR_WRAITH } from './columns';
import { creatureNamed, folded, formsOfName } from './creatures/bestiary';
import { creatureOf, type Group, isWraith } from './group';

export interface StatLine {
  creature: string;
  text: string;
}

export type TypedStatLine = StatLine & Typed;

export const LONGEST_STAT_LINE = 600;
export const LONGEST_CREATURE_NAME = 200;

/** "Wolves" and "wolf" share a line. */
function idOf(creature: string): string {
  return folded(creatureNamed(creature)?.one ?? formsOfName(creature.trim()).one);
}

/** The creatures whose lines show with a group: what it is, then anything that it is a kind of. */
export function creaturesWithLines(group: Group): string[] {
  const { name, patrol } = group;
  if (patrol?.disguise) return ['Brigand'];
  if (patrol && group.label.includes('hobgoblin')) return ['Hobgoblin', name];
  if (isWraith(group)) return [MOOR_WRAITH, /\((.+)\)$/.exec(name)?.[1] ?? []].flat();
  const known = creatureOf(group)?.one;
  return known && idOf(known) !== idOf(name) ? [name, capitalised(known)] : [name];
}

/** One for each creature, with empty text if the player has kept nothing against it. */
export function statLinesFor(creatures: readonly string[]): Query<StatLine[]> {
  return ({ records }) => {
    const kept = records('stat-line', creatures.map(idOf));
    return creatures.map((creature, index) => ({ creature, text: kept[index]?.text ?? '' }));
  };
}

/** Empty text removes a line. */
export function saveStatLines(lines: readonly TypedStatLine[]): Edit {
  return ({ record }) =>
    lines.flatMap((line) => {
      const [creature, text] = [line.creature.trim(), line.text.trim()];
      if (!creature) throw new Refusal('Say which creature the stat line is for.');
      if (hashVersion(text) === line.opened) return [];
      assertUnchanged(
        `The line for “${creature}”`,
        record('stat-line', idOf(creature))?.text,
        line.opened,
        text,
      );
      if (text.length > LONGEST_STAT_LINE)
        throw new Refusal(
          `A stat line holds up to ${LONGEST_STAT_LINE} characters, and this has ${text.length}.`,
        );
      return {
        collection: 'stat-line',
        id: idOf(creature),
        ...(text && { value: { creature: capitalised(creature), text } }),
      };
    });
}

/** Unlike a change, it never writes over a line that the player cannot see. */
export function addStatLine(line: StatLine): Edit {
  return (context) => {
    const kept = context.record('stat-line', idOf(line.creature));
    if (kept) throw new Refusal(`“${kept.creature}” has a stat line already. Edit that one.`);
    if (!line.text.trim()) throw new Refusal('Write the stat line first.');
    return saveStatLines([{ ...line, opened: hashVersion() }])(context);
  };
}
