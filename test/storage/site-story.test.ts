import { expect, test } from 'vitest';
import { groupsInWords } from '../../src/engine/encounter/words';
import { setJourneyOptions, startJourney } from '../../src/engine/journey/commands';
import { makeFind } from '../../src/engine/journey/find-commands';
import { setHexRoad } from '../../src/engine/journey/hex-commands';
import { moveParty } from '../../src/engine/journey/move';
import { prepareHex } from '../../src/engine/journey/prepare-commands';
import { correctCard } from '../../src/engine/play/correction';
import { camp, reshuffle } from '../../src/engine/play/draw';
import { readSiteStory } from '../../src/storage/site-story';
import { at } from '../engine/journey/support';
import { readNotesByHex, storedCampaign } from './stored-campaign';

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

test('a note on what was done to another hex is filed under that hex, even one explored later', async () => {
  const campaign = await storedCampaign();
  const move = (heading) => campaign.play(moveParty(heading, { entered: [2, 7] }));
  const noteOn = async (command, text) => campaign.note((await campaign.play(command)).id, text);
  await campaign.play(startJourney);
  await move('N');
  await move('N');
  await noteOn(makeFind(at('5049'), 'ruin'), 'Ruin');
  await noteOn(reshuffle, 'Here');
  await noteOn(setHexRoad(at('5049'), 'S', true), 'Road');
  await noteOn(prepareHex(at('5047'), { elevation: 3 }), 'Ahead');
  await move('N');
  expect(await readNotesByHex(campaign)).toEqual({ 5049: ['Ruin', 'Road'], 5048: ['Here'], 5047: ['Ahead'] });
});
