import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { JOURNEY_PALETTES } from '../../../src/drawing/journey/inks';
import { isTimeToCamp } from '../../../src/engine/environment/clock';
import { hexLabel } from '../../../src/engine/geometry/hex-grid';
import { landsIn } from '../../../src/engine/journey/named-lands';
import { seenInWords } from '../../../src/engine/journey/words';
import { camp } from '../../../src/engine/play/draw';
import { readAtlas } from '../../../src/engine/players/secrets';
import { playerView } from '../../../src/engine/players/view';
import { Refusal } from '../../../src/engine/refusal';
import { gazetteerMarkdown } from '../../../src/formats/gazetteer';
import { fitMapLink } from '../../../src/formats/links/fit-map';
import { readMapLink, writeMapLink } from '../../../src/formats/links/map';
import { at } from '../../engine/journey/support';
import { testJourney } from '../../engine/journey/travelling';
import { drawPoster } from '../../support/poster';

const ADDRESS = 'https://example.org/lay-of-the-land/';
const ROOM = 2000 - ADDRESS.length;

const open = (link) => readMapLink(new URLSearchParams(link.split('?')[1]));
const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8').trim();
const linkOfTexts = (...texts) =>
  `#/map?v=1&map=${texts.map((text) => deflateSync(text).toString('base64url')).join('.')}&n=1`;

function mapOf(seed, hexes, step = (journey) => journey.walkOn(6)) {
  const journey = testJourney(seed);
  while (journey.state.journey.count < hexes) step(journey);
  const stories = [{ ...at('5050'), notes: [{ text: 'Zoë’s <b>inn</b> 🐴', shared: true }] }];
  return playerView({ map: { ...journey.ask(readAtlas('The Marches')), stories } }).map;
}

const marchSouth = (journey) => (isTimeToCamp(journey.state) ? journey.play(camp()) : journey.move('S'));

const tellSeen = ({ seen }) => seen.map((hex) => `${hexLabel(hex)} ${seenInWords(hex)}`).sort();
const listLands = (map) =>
  landsIn(map)
    .map(({ name }) => name)
    .sort();
const listNames = ({ hexes }) =>
  hexes.map((hex) => [hexLabel(hex), hex.settlement, hex.find?.name].join()).sort();

describe('a map of 100 hexes', () => {
  const maps = [mapOf(1, 100), mapOf(2, 100), mapOf(3, 100, marchSouth)];

  test.each([0, 1, 2])('comes back whole from its link (%i)', async (index) => {
    const map = maps[index];
    const read = await open(await writeMapLink(map));
    expect(gazetteerMarkdown(read)).toBe(gazetteerMarkdown(map));
    expect(tellSeen(read)).toEqual(tellSeen(map));
    expect(listLands(read)).toEqual(listLands(map));
    expect([read.party, read.trail]).toEqual([map.party, map.trail.slice(-12)]);
  });

  test.each([0, 1, 2])('has its land and names in 2,000 characters and a QR code (%i)', async (index) => {
    const map = maps[index];
    const { link, leftOut } = await fitMapLink(map, ROOM);
    expect(link.length).toBeLessThanOrEqual(ROOM);
    expect(leftOut).toBeGreaterThan(0);
    expect(() => encode(ADDRESS + link)).not.toThrow();
    expect(listNames(await open(link))).toEqual(listNames(map));
  });
});

test('a small map’s link leaves nothing out', async () => {
  const map = mapOf(4, 5);
  expect(await fitMapLink(map, ROOM)).toEqual({ link: await writeMapLink(map), leftOut: 0 });
});

// Players have shared such links, so these files are never rewritten.
describe('a link of version 1', () => {
  const links = fixture('map.txt').split(/\r?\n/);
  const [link] = links;

  test('keeps what it holds', async () => {
    const pinned = JSON.parse(fixture('map.json'));
    expect(await Promise.all(links.map(open))).toMatchObject(pinned);
  });

  test('cut off anywhere in its map, says so', async () => {
    for (let length = link.indexOf('map=') + 4; length < link.indexOf('&n='); length += 37)
      await expect(open(link.slice(0, length))).rejects.toThrow('has been cut off');
  });

  test('with any letter changed, is damaged', async () => {
    for (let place = link.indexOf('map=') + 8; place < link.indexOf('&n=') - 1; place += 41) {
      if (link[place + 1] === '.') continue;
      const changed = link.slice(0, place) + (link[place] === 'A' ? '_' : 'A') + link.slice(place + 1);
      await expect(open(changed)).rejects.toThrow('is damaged');
    }
  });

  test('opens with a full stop or bracket stuck to its end', async () => {
    expect(await open(`${link}).`)).toEqual(await open(link));
  });

  test('with any value replaced, is refused or can be drawn', async () => {
    const [json, letters] = /map=([^&]*)/
      .exec(links[1])[1]
      .split('.')
      .map((piece) => inflateSync(Buffer.from(piece, 'base64url')).toString());
    const values = [...json.matchAll(/"[^"]*"|-?\d+/g)];
    const other = fc.constantFrom(
      '0',
      '-1',
      '7',
      '1e9',
      '0.5',
      'null',
      '""',
      '"__proto__"',
      '[]',
      '{}',
      '[1,1]',
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...values), other, async ({ 0: old, index }, value) => {
        const spoilt = json.slice(0, index) + value + json.slice(index + old.length);
        const map = await open(linkOfTexts(spoilt, letters)).catch(
          (error) => void expect(error).toBeInstanceOf(Refusal),
        );
        if (map)
          expect(gazetteerMarkdown(map) && drawPoster(map, JOURNEY_PALETTES.light).scale).toBeGreaterThan(0);
      }),
      { numRuns: 60 },
    );
  });
});

test.each([
  ['#/map', 'has no map'],
  ['#/map?v=2&map=AAAA&n=4', 'A newer release may open it'],
  ['#/map?v=1&map=***&n=3', 'is damaged'],
  [`#/map?v=1&map=${'A'.repeat(30_001)}`, 'the limit is 30,000'],
  [linkOfTexts(Buffer.alloc(20_000_000, 32)), 'unpacks to over 500,000 bytes'],
  [linkOfTexts('['.repeat(100_000) + ']'.repeat(100_000), '[]'), 'is damaged'],
  [linkOfTexts('["",6,[[0,0]],[],[],[]]', JSON.stringify(['#'.repeat(5001)])), 'a link holds 5,000'],
])('bad link %# is refused', async (link, message) => {
  await expect(open(link)).rejects.toThrow(message);
});
