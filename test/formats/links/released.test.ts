// Each file holds released links, each with the result that it gave at commit b1cc26a. Players have shared such links, so the
// files are never rewritten: a generator that has to change needs new links with v=2.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { linkResult } from './link-results';

function pinned(route) {
  const text = readFileSync(new URL(`./fixtures/${route}.txt`, import.meta.url), 'utf8');
  return text
    .trim()
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/));
}

// That release let two reserves differ by more than one unit. These are the same reserves, divided as the rules say.
const CORRECTIONS = pinned('corrections');

function corrected(link, lines) {
  const mended = CORRECTIONS.find(([each]) => each === link) ?? [];
  return lines.map((line) => mended.find((each) => each.split(';')[0] === line.split(';')[0]) ?? line);
}

describe.each(['scene', 'field', 'encounter', 'battle', 'area'])(
  'a released %s link keeps its result',
  (route) => {
    test.for(pinned(route))('%s', ([link, ...lines]) => {
      expect(linkResult(link)).toEqual(corrected(link, lines));
    });
  },
);
