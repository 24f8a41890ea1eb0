import { expect, test } from 'vitest';
import { groupsInWords } from '../../src/engine/encounter/words';
import { setJourneyOptions, startJourney } from '../../src/engine/journey/commands';
import { moveParty } from '../../src/engine/journey/move';
import { correctCard } from '../../src/engine/play/correction';
import { camp } from '../../src/engine/play/draw';
import { readNotedSites, readSiteStory } from '../../src/storage/site-story';
import { storedCampaign } from './stored-campaign';

test('a meeting at Camp stays in its hex’s story after a card is corrected', async () => {
  const campaign = await storedCampaign();
  await campaign.play(startJourney);
  // So that the day's check is still owed at Camp.
  await campaign.play(setJourneyOptions({ milesPerHex: 6, realDice: true }));
  await campaign.play(moveParty('N', { entered: [2, 7] }));
  const { outcome, state } = await campaign.play(camp({ real: [{ check: 6 }] }));
  await campaign.play(correctCard(1, 'Tens', 9));
  const { events } = await readSiteStory(campaign.store, await campaign.head(), state.site);
  expect(events.map(({ met }) => met)).toEqual([groupsInWords(outcome.checks.meetings[0].groups)]);
});

test('the sites with notes are those of the entries that have one', async () => {
  const campaign = await storedCampaign(3);
  await campaign.note(2, 'A well');
  expect(await readNotedSites(campaign.store, await campaign.head())).toEqual([{ id: '2', since: 2 }]);
});
