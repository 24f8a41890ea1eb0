import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice';
import { groundAt } from '../../../src/engine/environment/draw';
import { optionsFor } from '../../../src/engine/field/options';
import { rollSection } from '../../../src/engine/field/sections';
import { range } from '../../../src/engine/lists';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { CLEAR, scripted } from './fields';

const standingIn = (...rows) => ({
  ...BUILT_IN_ONLY,
  inPlaceOf: () => ({ id: 'mine', name: 'Mine', dice: 'd100', rows }),
});

describe('a larger map', () => {
  test('keeps a slope on 4 in the number of sections', () => {
    expect(scripted({ 'section:5': [85, 4] }, { size: 4 }).sections[5].text).toBe('Slope');
  });

  test('otherwise rolls until the row is neither a slope nor a stream', () => {
    expect(scripted({ 'section:5': [85, 5, 94, 86, 78] }, { size: 4 }).sections[5].text).toBe('Rough Ground');
  });

  test('has on average as many slopes and streams as four sections do', () => {
    const dice = createRoller(seededDice(1));
    const options = optionsFor('mountainous', { size: 6 });
    const runs = range(1, 36 * 100).filter(() =>
      /Slope|Stream/.test(rollSection(0, options, dice, BUILT_IN_ONLY).text),
    );
    expect(Math.abs(runs.length / 100 - 4 * 0.45)).toBeLessThan(0.4);
  });

  test('never thins the feature that the cards spelled', () => {
    const field = scripted({ corners: [4] }, { size: 12, ground: groundAt('clear', 85, BUILT_IN_ONLY) });
    expect([field.party, field.monsters, field.sections[143].text]).toEqual([143, 0, 'Slope']);
  });

  test('ends even if a player’s table has nothing but streams', () => {
    const field = scripted({}, { size: 3 }, standingIn({ min: 1, max: 100, text: 'Stream' }));
    expect(field.streams).toHaveLength(9);
  });
});

test('a player’s row is drawn as the feature that it stands for, or else as a marker', () => {
  const tables = standingIn(
    { min: 1, max: 50, text: 'Bamboo', feature: 'Dense Brush' },
    { min: 51, max: 100, text: 'Old gallows' },
  );
  const field = scripted({ 'section:3': [51] }, {}, tables);
  expect(field.sections.map(({ text }) => text)).toEqual(['Bamboo', 'Bamboo', 'Bamboo', 'Old gallows']);
  expect(field.pieces.map(({ kind, text }) => text ?? kind)).toEqual([
    'brush',
    'brush',
    'brush',
    'Old gallows',
  ]);
});

test('the rolls are told in the source’s order', () => {
  const { rolls } = scripted({ 'section:0': CLEAR.slope, 'section:1': CLEAR.stream }, { river: 'field' });
  expect([...new Set(rolls.map(({ stream }) => stream))].join(' ')).toBe(
    'corners hex river ford section:0 section:1 stream:1 section:2 section:3 grade:0 slope:0',
  );
});
