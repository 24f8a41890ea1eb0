import { expect, it } from 'vitest';
import { hashVersion } from '../../../src/engine/campaign/versions';
import {
  addStatLine,
  creaturesWithLines,
  saveStatLines,
  statLinesFor,
} from '../../../src/engine/encounter/stat-lines';
import { testCampaign } from '../../support/campaign';
import { encounter, facesFor } from './support';

const textsOf = (campaign, ...creatures) => campaign.ask(statLinesFor(creatures)).map(({ text }) => text);

it('keeps a line against a creature however its name is written, until it is emptied', () => {
  const campaign = testCampaign();
  campaign.edit(
    saveStatLines([
      { creature: ' wolves', text: 'AC 7\nHD 2+2 ' },
      { creature: 'Bog imp', text: 'p. 12' },
    ]),
  );
  expect(textsOf(campaign, 'Wolf', 'Bog imps', 'Dire Wolf')).toEqual(['AC 7\nHD 2+2', 'p. 12', '']);
  campaign.edit(saveStatLines([{ creature: 'Wolf', text: ' ', opened: hashVersion('AC 7\nHD 2+2') }]));
  expect(campaign.ask(({ list }) => list('stat-line'))).toEqual([{ creature: 'Bog imp', text: 'p. 12' }]);
});

it('never overwrites a line that was saved after this one was opened', () => {
  const campaign = testCampaign();
  campaign.edit(addStatLine({ creature: 'Wolf', text: 'AC 7' }));
  const save = (text) =>
    campaign.edit(saveStatLines([{ creature: 'Wolf', text, opened: hashVersion('AC 7') }]));
  save('AC 6');
  for (const text of ['AC 5', '']) expect(() => save(text)).toThrow('The line for “Wolf” has changed');
  // A line that was left as it was opened is not saved at all.
  save('AC 7');
  expect(textsOf(campaign, 'Wolf')).toEqual(['AC 6']);
});

it.each([
  [{ creature: 'Wolves', text: 'AC 9' }, '“Wolf” has a stat line already'],
  [{ creature: ' ', text: 'AC 9' }, 'which creature'],
  [{ creature: 'Orc', text: '' }, 'Write the stat line'],
  [{ creature: 'Orc', text: 'x'.repeat(601) }, 'up to 600 characters'],
])('refuses a new line that is wrong, and loses nothing (%#)', (line, message) => {
  const campaign = testCampaign();
  campaign.edit(addStatLine({ creature: 'Wolf', text: 'AC 7' }));
  expect(() => campaign.edit(addStatLine(line))).toThrow(message);
  expect(textsOf(campaign, 'Wolf')).toEqual(['AC 7']);
});

it('shows the line of what a group really is', () => {
  const patrol = (faces) => encounter('borderlands', { roll: 9, dice: { patrol: faces } }).group;
  const wraith = encounter('keep', { roll: 13, dice: { row: facesFor(10) } }).group;
  const own = { name: 'Bandits w/ crossbows', label: 'Bandits w/ crossbows' };
  expect([patrol([1, 2]), patrol([1, 1]), patrol([13, 2]), wraith, own].map(creaturesWithLines)).toEqual([
    ['Patrol'],
    ['Brigand'],
    ['Hobgoblin', 'Patrol'],
    ['Moor Wraith', 'Goblin'],
    ['Bandits w/ crossbows', 'Bandit'],
  ]);
});
