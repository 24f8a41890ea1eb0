import { marked } from 'marked';
import { expect, test } from 'vitest';
import { landOf } from '../../src/engine/campaign/site';
import { openingScene } from '../../src/engine/environment/scene';
import { journalMarkdown } from '../../src/formats/journal-markdown';

const story = (day, title, more) => ({
  kind: 'draw',
  at: 0,
  day,
  title,
  summary: 'A village.',
  undone: false,
  ...more,
});

async function markdownOf(name, batches, places = []) {
  async function* rows() {
    yield* batches;
  }
  return (await journalMarkdown(name, rows(), places)).text();
}

test('days and entries are headings, and notes are call-outs', async () => {
  const text = await markdownOf('Borderlands', [
    [{ id: 1, story: story(1, 'Draw A♠ and 2♥'), note: 'Met a tinker.\n\nBought a pot.' }],
    [
      { id: 2, story: story(2, 'Draw 3♣ and 4♣', { undone: true }), note: 'Wrong cards' },
      { id: 3 },
      { id: 4, story: story(2, 'Next day') },
    ],
  ]);
  expect(text.split('\n\n')).toEqual([
    '# Borderlands',
    'The referee’s journal, with every secret.',
    '## Day 1',
    '### Draw A♠ and 2♥',
    'A village.',
    '> [!note]\n> Met a tinker.\n>\n> Bought a pot.',
    '### Draw 3♣ and 4♣ (undone)',
    'A village.',
    '> [!note]\n> Wrong cards',
    '### A damaged entry',
    '## Day 2',
    '### Next day',
    'A village.\n',
  ]);
});

test('HTML and Markdown in a note, a title, a summary or a name stay text', async () => {
  const hostile =
    '<img src=x onerror=alert(1)> **bold** [a](http://b.example) `c`\n# head\n- item\n---\n    code';
  const text = await markdownOf(
    hostile,
    [[{ id: 1, story: story(1, hostile, { summary: hostile }), note: hostile }]],
    [{ name: hostile, site: { land: landOf(openingScene(1)) } }],
  );
  const html = marked.parse(text);
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['h1', 'h2', 'h3', 'p', 'br', 'blockquote']));
  expect(html.match(/<h\d/g)).toEqual(['<h1', '<h2', '<h3', '<h2', '<h3']);
  expect(html.split('&lt;img src=x onerror=alert(1)&gt; **bold**')).toHaveLength(6);
});
