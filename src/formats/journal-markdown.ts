import type { Place } from '../engine/campaign/places';
import { sceneOn } from '../engine/campaign/site';
import { narrate } from '../engine/environment/narration';
import { openingScene } from '../engine/environment/scene';
import { dayOf, type JournalRow } from './journal-row';
import { markdownBlock, markdownInline } from './markdown';

/** Obsidian and GitHub show this as a call-out, and any other reader as a quotation. */
function calloutOf(note: string): string {
  const lines = ['[!note]', ...markdownBlock(note).split('\n')];
  return lines.map((line) => (line ? `> ${line}` : '>')).join('\n');
}

function blocksOf({ story, note }: JournalRow): string[] {
  const title = story ? markdownInline(story.title) : 'A damaged entry';
  const mark = story?.undone ? 'Undone' : story?.replaced;
  return [
    `### ${title}${mark ? ` (${markdownInline(mark.toLowerCase())})` : ''}`,
    markdownBlock(story?.summary ?? ''),
    note ? calloutOf(note) : '',
  ];
}

function placeBlocks({ name, site }: Place): string[] {
  const scene = sceneOn(site.land, openingScene(site.land.seed));
  return [`### ${markdownInline(name)}`, markdownBlock(narrate({ scene, rules: {} }))];
}

function pieceOf(blocks: string[]): Blob {
  return new Blob([blocks.map((block) => block && `\n${block}\n`).join('')]);
}

/** A diary reads from its first day. Days and entries are headings, so Obsidian can outline, fold and link to them. */
export async function journalMarkdown(
  name: string,
  oldestFirst: AsyncIterable<JournalRow[]>,
  places: Place[],
): Promise<Blob> {
  const pieces = [new Blob([`# ${markdownInline(name)}\n\nThe referee’s journal, with every secret.\n`])];
  let day: number | undefined;
  for await (const rows of oldestFirst) {
    const blocks = rows.flatMap((row) => {
      const before = day;
      day = dayOf(row, day);
      return [day === before ? '' : `## Day ${day}`, ...blocksOf(row)];
    });
    pieces.push(pieceOf(blocks));
  }
  if (places.length > 0) pieces.push(pieceOf(['## Places', ...places.flatMap(placeBlocks)]));
  return new Blob(pieces);
}
