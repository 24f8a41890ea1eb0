// Obsidian links to a block or a heading of some note. Only a link to this note may roll one of its tables.
import { quoted } from '../../engine/tables/draft';
import { referencesIn, relinked } from '../../engine/tables/follow-up';
import { idOfName } from '../../engine/tables/table';
import { type FoundTable, noteOn } from './reading';

/** No text holds this non-character. It parts a link's note, block and column, until the tables have their names. */
export const LINK_MARK = '\ufdd0';

/** For a title or a message, where a link can only be words. */
export function dropLinkMarks(text: string): string {
  return text.replace(/\ufdd0[^\ufdd0]*\ufdd0\^?|\ufdd0/g, '');
}

const findNoteId = (path: string): string => idOfName(path.replace(/^.*\/|\.(?:md|txt)$/gi, ''));

/** Points each link at its table. A paste has no file name, so a link that fits its tables is a guess, and is noted. */
export function linkTables(tables: readonly FoundTable[], title = '', fileName = ''): string[] {
  // A block of several result columns makes a table of each, whose name ends with its column.
  const names = new Map<string, string>();
  for (const { blockId = '', draft } of tables.toReversed())
    for (const key of [draft.name, `^${blockId}`, `^${blockId}|${draft.name.split(': ').at(-1)}`])
      names.set(key.toLowerCase(), draft.name);
  const find = (key: string): string | undefined => names.get(key.toLowerCase());
  const linking = tables.filter(({ draft }) => draft.rows.some(({ text }) => text.includes(LINK_MARK)));
  const fitting = linking.flatMap(({ draft: { name, rows } }) => {
    const links = rows.flatMap(({ text }) => referencesIn(text)).map((link) => link.split(LINK_MARK));
    return links.flatMap(([, note, part = '']) => (note && (find(part) ?? name) !== name ? note : []));
  });
  const own = new Set(['', title, fileName].map(findNoteId));
  const guessed = fileName || fitting.some((note) => own.has(findNoteId(note))) ? [] : fitting.slice(0, 1);
  for (const note of guessed) own.add(findNoteId(note));

  const lost = new Set<string>();
  function rewrite(link: string): string | undefined {
    const [, note = '', part, column] = link.split(LINK_MARK);
    if (!part) return undefined;
    const words = part.startsWith('^') ? part.slice(1).replaceAll('-', ' ') : part;
    if (!own.has(findNoteId(note))) return `[[${find(part) || find(words) ? `${note}: ${words}` : words}]]`;
    if (column && !find(`${part}|${column}`)) lost.add(quoted(column));
    return `[[${find(`${part}|${column}`) ?? find(part) ?? words}]]`;
  }
  for (const row of linking.flatMap(({ draft }) => draft.rows))
    row.text = dropLinkMarks(relinked(row.text, rewrite));
  const notes = guessed.map((note) => `Links to ${quoted(note)} are taken to mean this note, not another.`);
  return [...notes, ...noteOn('A link cannot roll its column, which is no table here', [...lost])];
}
