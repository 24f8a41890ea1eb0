// A few lines of the player's own against a creature: armour, hit dice, a page number. The app ships none.

import { type Deletable, deleteRecords, putInBin } from '../campaign/bin';
import type { Edit, Query } from '../campaign/command';
import { assertUnchanged, hashVersion, type Typed } from '../campaign/versions';
import { itemAt } from '../lists';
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

const LONGEST_STAT_LINE = 600;
export const LONGEST_CREATURE_NAME = 200;

/** "Wolves" and "wolf" share a line. */
export function statLineId(creature: string): string {
  return folded(creatureNamed(creature)?.one ?? formsOfName(creature.trim()).one);
}

/** The creatures whose lines show with a group: what it is, then anything that it is a kind of. */
export function creaturesWithLines(group: Group): string[] {
  const { name, patrol } = group;
  if (patrol?.disguise) return ['Brigand'];
  if (patrol && group.label.includes('hobgoblin')) return ['Hobgoblin', name];
  if (isWraith(group)) return [MOOR_WRAITH, /\((.+)\)$/.exec(name)?.[1] ?? []].flat();
  const known = creatureOf(group)?.one;
  return known && statLineId(known) !== statLineId(name) ? [name, capitalised(known)] : [name];
}

/** One for each creature, with empty text if the player has kept nothing against it. */
export function statLinesFor(creatures: readonly string[]): Query<StatLine[]> {
  return ({ records }) => {
    const kept = records('stat-line', creatures.map(statLineId));
    return creatures.map((creature, index) => ({ creature, text: kept[index]?.text ?? '' }));
  };
}

/** A line that is emptied goes to the bin. One that is as it was opened is not saved. */
export function saveStatLines(lines: readonly TypedStatLine[]): Edit {
  return (context) =>
    lines.flatMap((line) => {
      const [creature, text] = [line.creature.trim(), line.text.trim()];
      if (!creature) throw new Refusal('Say which creature the stat line is for.');
      if (hashVersion(text) === line.opened) return [];
      const id = statLineId(creature);
      const saved = context.record('stat-line', id);
      assertUnchanged(`The line for “${creature}”`, saved?.text, line.opened, text);
      if (!text) return saved ? deleteRecords(DELETABLE_STAT_LINES, [id])(context) : [];
      if (text.length > LONGEST_STAT_LINE)
        throw new Refusal(
          `A stat line holds up to ${LONGEST_STAT_LINE} characters, and this has ${text.length}.`,
        );
      return { collection: 'stat-line', id, value: { creature: capitalised(creature), text } };
    });
}

/** A creature has one line, so one that it has been given meanwhile goes to the bin in its turn. */
export const DELETABLE_STAT_LINES: Deletable<'stat-line'> = {
  kind: 'stat-line',
  describe: (lines) => ({ name: itemAt(lines, 0).creature, hint: itemAt(lines, 0).text }),
  restore: (lines) => (context) =>
    lines.flatMap((line) => {
      const id = statLineId(line.creature);
      const newer = context.record('stat-line', id);
      return [
        ...putInBin('stat-line', newer ? [newer] : [], context),
        { collection: 'stat-line', id, value: line },
      ];
    }),
};

/** Unlike a change, it never writes over a line that the player cannot see. */
export function addStatLine(line: StatLine): Edit {
  return (context) => {
    const kept = context.record('stat-line', statLineId(line.creature));
    if (kept) throw new Refusal(`“${kept.creature}” has a stat line already. Edit that one.`);
    if (!line.text.trim()) throw new Refusal('Write the stat line first.');
    return saveStatLines([{ ...line, opened: hashVersion() }])(context);
  };
}
