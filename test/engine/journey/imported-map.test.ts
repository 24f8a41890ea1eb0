import { expect, test } from 'vitest';
import { hexLabel, positionsWithin } from '../../../src/engine/geometry/hex-grid';
import { hexId } from '../../../src/engine/geometry/hex-id';
import { knownAmong } from '../../../src/engine/journey/hex';
import { chooseStart, startOnMap } from '../../../src/engine/journey/imported-map';
import { layPaths } from '../../../src/engine/journey/imported-paths';
import { moveParty } from '../../../src/engine/journey/move';
import { revealHexes, unexploredHex, unseenImported } from '../../../src/engine/journey/prepare-commands';
import { range } from '../../../src/engine/lists';
import { readHexMap } from '../../../src/formats/hex-map/read';
import { textMapperText } from '../../../src/formats/text-mapper';
import { testCampaign } from '../../support/campaign';
import { at } from './support';
import { testJourney } from './travelling';

const { hexes: VALE } = readHexMap(`
  0101 mountain "Old Tooth"
  0102 forest-hill
  0103 soil village "Nether Ash"
  0104 grass town "Ashmouth"
  0105 ocean
  0201 hill
  0206 marsh
  0101-0105 river
  0103-0104 trail`);

function startedOn(hexes, start, { seed = 1, isRevealed = false } = {}) {
  const campaign = testCampaign(seed);
  campaign.play(startOnMap(hexes, start, isRevealed));
  const hex = (label) => campaign.ask(({ record }) => record('hex', hexId(at(label))));
  return Object.assign(campaign, { hex });
}

test('the party starts in the largest settlement, or else on the land nearest to the middle', () => {
  expect(hexLabel(chooseStart(VALE))).toBe('0104');
  expect(hexLabel(chooseStart(readHexMap('0101 hill\n0102 hill\n0103 sea\n0104 sea\n0105 hill').hexes))).toBe(
    '0102',
  );
});

test.each(range(1, 5))('the map’s land, names, river and road are found on arrival (seed %i)', (seed) => {
  const journey = startedOn(VALE, at('0104'), { seed });
  for (const _ of range(1, 3)) journey.play(moveParty('N'));
  expect(['0104', '0103', '0102', '0101'].map(journey.hex)).toMatchObject([
    { elevation: 3, population: 3, settlement: 'Ashmouth', river: { inflows: ['N'], outflow: 'S' } },
    { elevation: 4, population: 4, settlement: 'Nether Ash', river: { inflows: ['N'], outflow: 'S' } },
    { elevation: 5, ground: { terrain: 'wooded' }, river: { inflows: ['N'], outflow: 'S' } },
    { elevation: 6, river: { inflows: [], outflow: 'S' } },
  ]);
  expect(journey.hex('0101').label ?? journey.hex('0101').settlement).toBe('Old Tooth');
  expect(journey.hex('0104').roads).toEqual(['N']);
  expect(journey.hex('0103').roads).toContain('S');
});

test('a start in the wilds founds no village', () => {
  expect(startedOn(VALE, at('0201')).hex('0201')).toMatchObject({
    population: 7,
    elevation: 5,
    water: 'none',
  });
});

test('no sea is made within two hexes of the map’s land', () => {
  const { hexes } = readHexMap(
    range(10, 49)
      .map((column) => `${column}10 grass`)
      .join('\n'),
  );
  const around = hexes.filter(({ column }) => column % 3 === 0).flatMap((hex) => positionsWithin(hex, 2));
  for (const seed of range(1, 4)) {
    const journey = startedOn(hexes, at('1010'), { seed });
    expect(around.filter((position) => journey.ask(unexploredHex(position)).look?.sea)).toEqual([]);
  }
});

test('the whole map can be revealed, at the start or later', () => {
  expect(startedOn(VALE, at('0104'), { isRevealed: true }).ask(unseenImported)).toEqual([]);
  const journey = startedOn(VALE, at('0104'));
  expect(journey.ask(unseenImported).map(hexLabel).sort()).toEqual(['0101', '0102', '0201', '0206']);
  journey.play(revealHexes(journey.ask(unseenImported)));
  expect(journey.ask(unseenImported)).toEqual([]);
  expect(journey.ask(unexploredHex(at('0206')))).toMatchObject({ isSeen: true, look: { terrain: 'marshy' } });
});

test.each(range(1, 3))('the app’s own export reads back (seed %i)', (seed) => {
  const journey = testJourney(seed);
  for (const _ of range(1, 60)) journey.walkOn(5);
  const { hexes, unknownWords, notes } = readHexMap(textMapperText(journey.list('hex')));
  expect([unknownWords, notes]).toEqual([[], []]);
  const back = knownAmong(hexes);
  for (const hex of journey.list('hex')) {
    const { sea, name, population, roads, elevation, terrain, water, river } = back(hex);
    expect([sea, roads]).toEqual([hex.sea, hex.roads]);
    if (hex.settlement) expect([name, population]).toEqual([hex.settlement, hex.population]);
    if (hex.river?.outflow && !hex.river.edgePool) expect(river?.outflow).toBe(hex.river.outflow);
    // The export has one symbol for each hex, which a settlement or a lake takes.
    if (sea || hex.settlement || water?.includes('lake')) continue;
    if (hex.elevation > 5) expect(elevation).toBe(hex.elevation);
    else if (hex.ground.terrain === 'wooded' && !name) expect(terrain).toBe('wooded');
  }
});

test('rivers that come in from one hex beyond the map each run as written', () => {
  const land = ['0201', '0301', '0202', '0303'].map((label) => ({ ...at(label), elevation: 3 }));
  const river = [
    ['0102', '0201', '0301'],
    ['0102', '0202', '0303'],
  ].map((path) => path.map(at));
  const outflows = layPaths(land, { river, road: [] }).map((hex) => hex.river.outflow);
  expect(outflows).toEqual(['NE', undefined, 'SE', undefined]);
});
