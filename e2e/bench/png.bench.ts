import { join } from 'node:path';
import { expect, TAP_GUARD_MS } from '../support/app';
import { journeyFile, squareOf } from '../support/journey-file';
import { appWithJourney, timeJob } from './campaigns';
import { test, timeTap } from './lab';
import { report } from './report';

const SIDE = 32;

test('a PNG of 1,024 hexes', async ({ lab }) => {
  const { tab } = lab;
  const button = (name: string) => tab.getByRole('button', { name, exact: true });
  await appWithJourney(lab, await journeyFile(join(lab.scratch, 'png.txt'), squareOf(SIDE)), SIDE * SIDE);

  const { seconds, stallMs, steps } = await timeJob(tab, () => button('Share').click());
  await expect(button('Download PNG')).toBeEnabled();
  report('Until it can be downloaded', seconds, 's');
  report('Longest stall', stallMs, 'ms', 200);
  report('Steps of the progress bar', steps, 'steps');

  await tab.getByText('Dark colours').click();
  await tab.waitForTimeout(TAP_GUARD_MS);
  report('Cancel', await timeTap(tab, button('Cancel'), '.journey-preview > button'), 'ms', 200);
});
