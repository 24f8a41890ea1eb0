import { expect, test } from 'vitest';
import { sortableId } from '../../../src/engine/campaign/records';
import { rollAgain, rollAnyway, rollPart } from '../../../src/engine/encounter/commands';
import { readEnding, recordEnding } from '../../../src/engine/encounter/endings';
import { liveMeetings } from '../../../src/engine/encounter/site-meetings';
import { groupsInWords } from '../../../src/engine/encounter/words';
import { draw } from '../../../src/engine/play/draw';
import { testCampaign } from '../../support/campaign';

function meet() {
  const campaign = testCampaign();
  const [meeting] = campaign.play(rollAnyway()).outcome.meetings;
  return { campaign, meeting, ending: () => campaign.ask(readEnding(campaign.ask(liveMeetings)[0])) };
}

test('an ending is one entry and one Undo, and another replaces it', () => {
  const { campaign, meeting, ending } = meet();
  const first = campaign.play(recordEnding(meeting, 'fled'));
  expect([first.title, ending()]).toEqual([`Fled from ${groupsInWords(meeting.groups)}`, 'fled']);
  campaign.play(recordEnding(meeting, 'talked'));
  expect(ending()).toBe('talked');
  expect(campaign.ask(({ record }) => record('replaced', sortableId(first.id)))).toEqual({
    label: 'Replaced',
  });
  campaign.play(recordEnding(meeting));
  expect(ending()).toBeUndefined();
  campaign.undo();
  campaign.undo();
  expect(ending()).toBe('fled');
});

test('it outlasts a new reaction, and does not pass to other creatures', () => {
  const { campaign, meeting, ending } = meet();
  campaign.play(recordEnding(meeting, 'fought'));
  campaign.play(rollPart(meeting, 'reaction'));
  expect(ending()).toBe('fought');
  campaign.play(rollAgain(meeting));
  expect(ending()).toBeUndefined();
  expect(() => campaign.play(recordEnding(meeting, 'fled'))).toThrow('no longer the latest');
});

test('it can be recorded after the party has moved on', () => {
  const { campaign, meeting } = meet();
  campaign.play(draw({}));
  campaign.play(recordEnding(meeting, 'avoided'));
  expect(campaign.ask(readEnding(meeting))).toBe('avoided');
});
