import { describe, expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { switchWater } from '../../../src/engine/campaign/referee-commands';
import { siteIn } from '../../../src/engine/campaign/site';
import { rollAnyway } from '../../../src/engine/encounter/commands';
import { changeChoices } from '../../../src/engine/encounter/whereabouts';
import { fieldForEncounter, saveField, setSection } from '../../../src/engine/field/commands';
import { currentField } from '../../../src/engine/field/encounter-field';
import { makeFind, revealFind } from '../../../src/engine/journey/find-commands';
import { setHexRoad } from '../../../src/engine/journey/hex-commands';
import { returnTo } from '../../../src/engine/play/go-back';
import { atSite, readSiteField } from '../../../src/engine/play/other-site';
import { makeSecretId, reveal } from '../../../src/engine/players/revealed';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';
import { at } from '../journey/support';
import { plainsJourney } from '../journey/travelling';

const POND = setSection(0, { feature: 'Pond' });
const fieldOf = (campaign, site?) => campaign.ask(readSiteField(site)).encounterField.field;

describe('the field of another site', () => {
  test('says whose it is, and keeps its edit, while the party’s hex keeps its own', () => {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    const unedited = fieldOf(journey);
    journey.edit(namePlace('Larkdale', siteIn(journey.state)));
    journey.move('N', 2, 7);
    const partys = journey.play(setSection(1, { feature: 'Marsh' })).outcome.field;
    expect(journey.ask(readSiteField(at('5049')))).toMatchObject({
      elsewhere: 'Larkdale, hex 5049',
      saved: false,
      encounterField: { field: unedited },
    });

    const { title, outcome } = journey.play(atSite(at('5049'), POND));
    expect(title).toBe('Set Northwest: Pond (Larkdale, hex 5049)');
    expect([fieldOf(journey), fieldOf(journey, at('5049'))]).toEqual([partys, outcome.field]);
    journey.move('S', 2, 7);
    expect(fieldOf(journey)).toEqual(outcome.field);
    journey.undo();
    journey.undo();
    expect(fieldOf(journey, at('5049'))).toEqual(unedited);
  });

  test('can be changed off a journey, with Major water off and other water at the party’s site', () => {
    const campaign = testCampaign();
    for (const command of [enterCards(6, 9), switchWater(false), saveField()]) campaign.play(command);
    const { id } = campaign.state.site;
    campaign.edit(namePlace('Ford', siteIn(campaign.state)));
    campaign.play(enterCards(2, 7));
    campaign.play(atSite(id, POND));
    expect(campaign.state.site.field).toBeUndefined();
    campaign.play(returnTo(id));
    expect(fieldOf(campaign).sections[0].text).toBe('Pond');
  });

  test('is refused for a hex that is unexplored, or a site that is gone', () => {
    const journey = plainsJourney();
    expect(() => journey.play(atSite(at('5049'), POND))).toThrow('Hex 5049 has not been explored');
    expect(() => journey.play(atSite('99', POND))).toThrow('no longer in the campaign');
  });
});

describe('when its hex gains a road and a find', () => {
  function gainAfter(command) {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    const before = journey.play(command).outcome.field;
    for (const gain of [
      setHexRoad(at('5049'), 'S', true),
      makeFind(at('5049'), 'ruin'),
      revealFind(at('5049'), true),
    ])
      journey.play(gain);
    return [before, journey.ask(currentField).field];
  }

  test.each([
    ['saved', saveField()],
    ['opened for a meeting', fieldForEncounter({ foe: 'Orcs', swimmer: false })],
    ['opened for a swimmer', fieldForEncounter({ foe: 'Pike', swimmer: true })],
  ])('a field that was only %s gets them, and keeps its sections', (_, command) => {
    const [before, after] = gainAfter(command);
    expect(after.options).toEqual({ ...before.options, road: true, find: 'ruin' });
    expect(after.pieces.map(({ kind }) => kind)).toContain('road');
    expect(after.sections).toEqual(before.sections);
  });

  test('an edited field gets only the find, and keeps its sections and its two sides', () => {
    const [before, after] = gainAfter(POND);
    expect(after.options).toEqual({ ...before.options, find: 'ruin' });
    expect([after.sections, after.tokens]).toEqual([before.sections, before.tokens]);
  });
});

test('a false patrol has its true name on the field only while it is revealed', () => {
  const campaign = testCampaign();
  campaign.play(changeChoices({ picked: 'borderlands' }));
  const meet = () => campaign.play(rollAnyway(9)).outcome.meetings[0];
  let meeting = meet();
  while (!meeting.groups[0].patrol.disguise) meeting = meet();
  const foeWith = (secret, isShown) => {
    campaign.edit(reveal(makeSecretId(meeting, secret), isShown));
    return campaign.ask(readSiteField()).encounterField.foe;
  };
  expect(foeWith('mission', true)).toMatch(/ on patrol$/);
  expect(foeWith('disguise', true)).toBe(`${meeting.groups[0].count} brigands posing as a patrol`);
  expect(foeWith('disguise', false)).toMatch(/ on patrol$/);
});
