import { describe, expect, test } from 'vitest';
import { switchWater } from '../../../src/engine/campaign/referee-commands';
import {
  backToScene,
  changeOptions,
  fieldForEncounter,
  newField,
  rerollSection,
  resizeSection,
  saveField,
  setSection,
} from '../../../src/engine/field/commands';
import { currentField, fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { optionsFor } from '../../../src/engine/field/options';
import { DEFAULT_SIGHTING, saveSightingRules } from '../../../src/engine/field/sighting';
import { distanceToPath } from '../../../src/engine/geometry/path';
import { signedAreaOf } from '../../../src/engine/geometry/polygon';
import { range } from '../../../src/engine/lists';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';
import { piecesOf } from './fields';

const shown = (campaign) => campaign.ask(currentField);

describe('the scene’s field', () => {
  test('is there before any draw, and is the same each time', () => {
    const campaign = testCampaign();
    expect(shown(campaign).field.options).toMatchObject({ terrain: 'rough', population: 4 });
    expect(shown(campaign)).toEqual(shown(campaign));
  });

  test('has the terrain, feature, water and people of the cards', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    const { field } = shown(campaign);
    expect(field.options.terrain).toBe('mountainous');
    expect(field.sections[field.party].text).toBe('Rough Ground');
    expect(piecesOf(field, 'lake', 'river', 'buildings').map(({ kind }) => kind)).toEqual([
      'lake',
      'river',
      'buildings',
    ]);
  });

  test.each([
    ['the weather', true, setByHand({ weather: 7 })],
    ['the population', false, setByHand({ population: 1 })],
    ['the water', false, setByHand({ water: 'lake' })],
    ['the terrain', false, setByHand({ terrain: 'clear' })],
    ['the cards', false, enterCards(2, 2)],
  ])('once edited, after a change of %s, is kept: %s', (_, kept, change) => {
    const campaign = testCampaign();
    campaign.play(enterCards(2, 2));
    campaign.play(setSection(0, { feature: 'Pond' }));
    campaign.play(change);
    expect(shown(campaign).origin === 'changed').toBe(kept);
  });

  test('once edited, goes dry while Major water is off, and comes back with it', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    const edited = campaign.play(setSection(0, { feature: 'Pond' })).outcome;
    campaign.play(switchWater(false));
    expect(shown(campaign).field.options.water).toBe('none');
    campaign.play(switchWater(true));
    expect(shown(campaign)).toEqual(edited);
  });

  test('is stored as plain JSON, exactly as it was shown', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    const before = shown(campaign);
    expect(JSON.parse(JSON.stringify(campaign.play(saveField()).outcome))).toEqual(before);
    expect(shown(campaign)).toEqual(before);
  });

  test('comes back after a field of its own', () => {
    const campaign = testCampaign();
    const before = shown(campaign);
    campaign.play(newField(optionsFor('marshy', { size: 3 })));
    expect(shown(campaign).field.sections).toHaveLength(9);
    campaign.play(backToScene);
    expect(shown(campaign)).toEqual(before);
  });
});

describe('changing a section', () => {
  test('leaves the other sections, their rolls, the river and the corners as they were', () => {
    for (const seed of range(1, 20)) {
      const campaign = testCampaign(seed);
      const before = campaign.play(newField(optionsFor('marshy', { river: 'field' }))).outcome;
      const after = campaign.play(rerollSection(seed % 4)).outcome;
      const rest = ({ field, rolls }) => [
        field.sections.toSpliced(seed % 4, 1),
        rolls.filter(({ stream }) => stream.startsWith('section') && stream !== `section:${seed % 4}`),
        piecesOf(field, 'river'),
        field.party,
      ];
      expect(rest(after)).toEqual(rest(before));
      expect([before.linkable, after.linkable]).toEqual([true, false]);
    }
  });

  test('moves a side only if water has come to its ground', () => {
    const FEATURES = ['Slope', 'Stream', 'Pond', 'Hill', 'Featureless'] as const;
    let moves = 0;
    for (const seed of range(1, 300)) {
      const options = optionsFor(TERRAINS[seed % 5], { river: seed % 3 ? 'none' : 'field' });
      const before = fieldFromSeed(options, seed);
      const feature = FEATURES[Math.floor(seed / 5) % 5];
      const { field } = testCampaign().ask(setSection(seed % 4, { feature }, before)).outcome;
      // A pond on a stream is given 4.5 in round a point of that stream.
      const reach = piecesOf(field, 'pond').length > 0 ? 5.5 : 1;
      const gapsFrom = (at) =>
        piecesOf(field, 'river', 'stream').map(({ path, width }) => distanceToPath(at, path) - width / 2);
      for (const [index, { at }] of before.field.tokens.entries()) {
        const now = field.tokens[index].at;
        expect(Math.min(...gapsFrom(now))).toBeGreaterThan(0.5);
        if (now.x === at.x && now.y === at.y) continue;
        moves++;
        expect(Math.min(...gapsFrom(at))).toBeLessThan(reach);
      }
    }
    expect(moves).toBeGreaterThan(0);
  });

  test.each(['Hill', 'Slope', 'Rough Ground', 'Dense Woods', 'Marsh', 'Stream', 'Pond'] as const)(
    'can make a %s small or large, and then as it was rolled',
    (feature) => {
      const campaign = testCampaign();
      campaign.play(newField(optionsFor('clear')));
      const rolled = campaign.play(setSection(1, { feature })).outcome;
      const [small, usual, large] = (['small', undefined, 'large'] as const).map(
        (size) => campaign.play(resizeSection(1, size)).outcome,
      );
      const sizeIn = ({ field }) => {
        const { outline, width } = field.pieces.find(({ section }) => section === 1);
        return width ?? Math.sqrt(Math.abs(signedAreaOf(outline)));
      };
      expect(usual).toEqual(rolled);
      expect(sizeIn(small)).toBeLessThan(0.75 * sizeIn(usual));
      expect(sizeIn(large)).toBeGreaterThan(1.1 * sizeIn(usual));
      expect([small.field.tokens, small.rolls]).toEqual([rolled.field.tokens, rolled.rolls]);
    },
  );

  test('cannot resize open ground', () => {
    const campaign = testCampaign();
    campaign.play(setSection(1, { feature: 'Featureless' }));
    expect(() => campaign.play(resizeSection(1, 'large'))).toThrow('Featureless has no size to change.');
  });

  test('rolls afresh each time', () => {
    const campaign = testCampaign();
    const rows = range(1, 12).map(() => campaign.play(rerollSection(2)).outcome.field.sections[2].text);
    expect(new Set(rows).size).toBeGreaterThan(2);
  });

  test('to the same feature gives it a new shape when rolled, and the same shape when set by hand', () => {
    const campaign = testCampaign();
    const hills = {
      id: 'hills',
      name: 'Hills',
      dice: 'd100',
      rows: [{ min: 1, max: 100, text: 'Gentle Hill' }],
    };
    const withHills = (command) => (context) => command({ ...context, tables: { inPlaceOf: () => hills } });
    const shapeAfter = (command) =>
      piecesOf(campaign.play(withHills(command)).outcome.field, 'hill').find(({ section }) => section === 1)
        .outline;
    const [first, rolled] = [shapeAfter(saveField()), shapeAfter(rerollSection(1))];
    expect(rolled).not.toEqual(first);
    expect(shapeAfter(setSection(1, { feature: 'Hill', addition: 'Rough Ground' }))).toEqual(rolled);
  });

  test('plots a new stream after the streams that were there', () => {
    const campaign = testCampaign();
    campaign.play(newField(optionsFor('clear')));
    const [first] = piecesOf(
      campaign.play(setSection(3, { feature: 'Stream' })).outcome.field,
      'stream',
    ).slice(-1);
    expect(
      piecesOf(campaign.play(setSection(0, { feature: 'Stream' })).outcome.field, 'stream'),
    ).toContainEqual(first);
  });

  test.each([
    [
      { feature: 'Hill', grade: 'Steep', addition: 'Light Woods' },
      'Hill (steep, 3 levels, with light woods)',
    ],
    [{ feature: 'Hill', addition: 'Marsh' }, 'Hill (gentle, 1 level)'],
    [{ feature: 'Marsh', grade: 'Sheer', addition: 'Dense Woods' }, 'Marsh'],
  ])('by hand to %o gives %s', (choice, words) => {
    const entry = testCampaign().play(setSection(1, choice));
    expect(entry.title).toBe(`Set Northeast: ${words}`);
    expect(entry.summary).toContain(`Northeast: ${words}.`);
  });

  test('of a linked field makes that the current one', () => {
    const campaign = testCampaign();
    campaign.play(rerollSection(8, fieldFromSeed(optionsFor('wooded', { size: 3 }), 7)));
    expect(shown(campaign)).toMatchObject({ seed: 7, origin: 'own' });
  });

  test('that is not on the field is refused', () => {
    expect(() => testCampaign().play(rerollSection(4))).toThrow(/no longer on the field/);
  });
});

test('an encounter stores the figures that its card showed, and a swimmer’s river changes no section', () => {
  const campaign = testCampaign();
  const [dry, onCard] = [shown(campaign), campaign.ask((context) => currentField(context, true))];
  campaign.play(fieldForEncounter({ foe: '2 crocodiles', swimmer: true }));
  expect(shown(campaign)).toEqual({ ...onCard, foe: '2 crocodiles' });
  expect([dry.field.river, onCard.field.river]).toEqual([undefined, expect.anything()]);
  expect(onCard.field.sections).toEqual(dry.field.sections);
});

test('new options keep the sections and the link, unless the terrain or size differs', () => {
  const campaign = testCampaign();
  const { options, sections } = shown(campaign).field;
  const { field, seed } = campaign.play(changeOptions({ ...options, road: true })).outcome;
  expect(field).toEqual(fieldFromSeed(field.options, seed).field);
  expect([field.sections, piecesOf(field, 'road').length]).toEqual([sections, 1]);
  expect(() => campaign.play(changeOptions({ ...options, size: 3 }))).toThrow(/needs a new field/);
});

test('the player’s sighting rules reach the current field, and not its entry in the journal', () => {
  const campaign = testCampaign();
  const entry = campaign.play(saveField());
  campaign.edit(saveSightingRules({ ...DEFAULT_SIGHTING, usual: '7', lightWoods: '7', denseWoods: '7' }));
  expect(shown(campaign).sighting.distance).toBe(7);
  expect(entry.outcome.sighting.distance % 10).toBe(0);
});
