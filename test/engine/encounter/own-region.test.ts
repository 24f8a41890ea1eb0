import { describe, expect, it } from 'vitest';
import { bringBack, deleteRecords, listDeleted } from '../../../src/engine/campaign/bin';
import { hashVersion } from '../../../src/engine/campaign/versions';
import { COLUMNS } from '../../../src/engine/encounter/columns';
import { rollAgain, rollAnyway } from '../../../src/engine/encounter/commands';
import { nextDay } from '../../../src/engine/encounter/days';
import {
  BLANK_REGION,
  columnOf,
  DELETABLE_REGIONS,
  regionOfOwn,
  STARTING_POINTS,
  saveRegion,
} from '../../../src/engine/encounter/own-region';
import { changeChoices, whereabouts } from '../../../src/engine/encounter/whereabouts';
import { rowFor } from '../../../src/engine/tables/table';
import { testCampaign } from '../../support/campaign';
import { encounter, facesFor } from './support';

const fens = (creatures, more = {}) => ({
  ...BLANK_REGION,
  id: 'own-1',
  name: 'Fens',
  creatures: { ...BLANK_REGION.creatures, ...creatures },
  ...more,
});
const cells = (region, totals) => totals.map((total) => rowFor(columnOf(region), total).text);
const meet = (region, options) => encounter(regionOfOwn(region, 'marshy'), options);

describe('the column of a region', () => {
  it('puts each creature on the totals of its rarity', () => {
    const region = fens({ common: ['A', 'B'], uncommon: ['C'], rare: ['D'], 'very rare': ['E'] });
    expect(
      columnOf(region)
        .rows.map(({ text }) => text)
        .join(''),
    ).toBe('EEEDDCCABABACCDDEEE');
  });

  it('shares totals when there are too many, and uses the standard table when there are none', () => {
    const region = fens({ common: [...'ABCDEFG'] });
    expect(cells(region, [9, 10, 11, 8])).toEqual(['A / F', 'B / G', 'C', 'Standard Encounter Tables']);
  });

  it('comes out the same from a copy of a built-in region', () => {
    expect(STARTING_POINTS.map((region) => columnOf(region).rows)).toEqual(
      Object.values(COLUMNS).map(({ rows }) => rows),
    );
  });
});

describe('a region’s entries', () => {
  it('use halves, slashes, dice and subtables', () => {
    const region = fens({
      common: ['Orc (s) / Troll (North)', '2d6 bog imps/Undead', '3 half-orcs, 1/2 asleep'],
    });
    expect(meet(region, { roll: 9, ns: 'north' }).names).toEqual(['Troll']);
    expect(meet(region, { roll: 10, dice: { slash: [1], number: [2, 3] } }).group).toMatchObject({
      count: 5,
      label: 'bog imps',
    });
    expect(meet(region, { roll: 10, dice: { slash: [2], subtable: [1] } }).names).toEqual(['Skeleton']);
    expect(meet(region, { roll: 11 }).group.label).toBe('half-orcs, 1/2 asleep');
  });

  it('are rolled again in a half that has none', () => {
    const region = fens({ common: ['Orc (S)', 'Elf'] });
    expect(meet(region, { roll: 9, ns: 'north', dice: { row: facesFor(10) } })).toMatchObject({
      total: 10,
      names: ['Elf'],
    });
  });

  it('obey its own notes, and no others', () => {
    const notes = [{ creature: 'wolves', becomes: '2 moor hounds' }, { creature: 'Dragon' }];
    const region = fens({ common: ['Animal', 'Dragon', 'Crocodile'] }, { notes });
    expect(meet(region, { roll: 9, dice: { subtable: [1] } }).group).toMatchObject({
      count: 2,
      label: 'moor hounds',
    });
    expect(meet(region, { roll: 10, dice: { row: facesFor(11) } }).names).toEqual(['Crocodile']);
  });

  it('keep a number of fiends that the player wrote', () => {
    expect(meet(fens({ common: ['6 imps'] }), { roll: 9 }).group.count).toBe(6);
  });

  it('make a double wraith even of a single creature', () => {
    const only = ['Goblin'];
    const region = fens({ common: ['Moor Wraith'], uncommon: only, rare: only, 'very rare': only });
    expect(meet(region, { roll: 9, dice: { row: facesFor(9) } }).names).toEqual(
      Array(2).fill('Moor Wraith (Goblin)'),
    );
  });
});

describe('saving a region', () => {
  const elves = { common: ['Elf'] };

  it('makes it one to pick, with its chance and its checks', () => {
    const campaign = testCampaign();
    campaign.edit(saveRegion(fens({ common: [' Elf ', ''] }, { needs: 1, checks: 3 })));
    campaign.play(changeChoices({ picked: 'own-1' }));
    const { meetings } = campaign.play(nextDay([{ roll: 9 }])).outcome;
    expect(meetings.map(({ regionName }) => regionName)).toEqual(['Fens', 'Fens', 'Fens']);
    expect(meetings[0].row).toBe('Elf');
  });

  it('never overwrites one that was saved after this one was opened', () => {
    const campaign = testCampaign();
    const stored = () => campaign.ask(({ record }) => record('region', 'own-1'));
    campaign.edit(saveRegion(fens(elves)));
    const opened = hashVersion(stored());
    campaign.edit(saveRegion(fens({ common: ['Orc'] }), opened));
    expect(() => campaign.edit(saveRegion(fens({ common: ['Ogre'] }), opened))).toThrow('“Fens” has changed');
    expect(stored().creatures.common).toEqual(['Orc']);
  });

  it('falls back on the scene while it is deleted', () => {
    const campaign = testCampaign();
    const region = fens(elves);
    campaign.edit(saveRegion(region));
    campaign.play(changeChoices({ picked: region.id }));
    const [meeting] = campaign.play(rollAnyway()).outcome.meetings;
    campaign.edit(deleteRecords(DELETABLE_REGIONS, [region.id]));
    expect(campaign.ask(whereabouts).region.name).toBe('Inhabited');
    expect(() => campaign.play(rollAgain(meeting))).toThrow('deleted');
    campaign.edit(bringBack(DELETABLE_REGIONS, campaign.ask(listDeleted('region'))[0].id));
    expect(campaign.ask(whereabouts).region.name).toBe('Fens');
  });

  it('falls back on the scene if it is damaged', () => {
    const campaign = testCampaign();
    campaign.edit(DELETABLE_REGIONS.restore([fens(elves, { checks: 'often' })]));
    campaign.play(changeChoices({ picked: 'own-1' }));
    expect(campaign.ask(whereabouts).region.name).toBe('Inhabited');
  });

  it.each([
    ['Give the region a name', fens(elves, { name: ' ' })],
    ['already a region called “keep”', fens(elves, { name: 'keep' })],
    ['already a region called “Wolds”', fens(elves, { name: 'Wolds' })],
    ['at least one creature', fens({ common: [' '] })],
    ['up to 50 creatures', fens({ rare: Array(51).fill('Elf') })],
    ['over 200 characters', fens({ rare: ['x'.repeat(201)] })],
    ['“Nowhere”', fens({ rare: ['Elf / [[Nowhere]] (N)'] })],
    ['but not what', fens(elves, { notes: [{ creature: '', becomes: 'orc' }] })],
    ['two notes on “wolves”', fens(elves, { notes: [{ creature: 'wolf' }, { creature: 'wolves' }] })],
    ['a note of its own', fens(elves, { notes: [{ creature: 'elf', becomes: 'orc' }, { creature: 'orc' }] })],
  ])('is refused with “%s”', (message, region) => {
    const campaign = testCampaign();
    campaign.edit(saveRegion(fens(elves, { id: 'own-2', name: 'wolds' })));
    expect(() => campaign.edit(saveRegion(region))).toThrow(message);
  });
});
