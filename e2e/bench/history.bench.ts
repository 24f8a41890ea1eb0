import { appWithEntries } from './campaigns';
import { appWithFormat1, backToFormat1 } from './format-1';
import { test, timeTap } from './lab';
import { compare } from './report';
import { takeTurns } from './turns';

test('a long campaign against a short one', async ({ lab }) => {
  const subjects = {
    '100 entries': (await appWithEntries(lab, 100)).url,
    '100,000 entries': (await appWithEntries(lab, 100_000)).url,
  };
  const journal = lab.tab.getByRole('link', { name: 'Journal' });
  const { start, tap, afterwards } = await takeTurns(lab, subjects, () =>
    timeTap(lab.tab, journal, '.journal-row'),
  );
  compare('Offline start', start, 1.2);
  compare('Tap', tap, 1.2);
  compare('Opening the journal', afterwards, 1.2);
});

test('the first start of a long format 1 campaign against a short one', async ({ lab }) => {
  const [short, long] = [100, 100_000];
  const subjects = {
    '100 entries': await appWithFormat1(lab, short),
    '100,000 entries': await appWithFormat1(lab, long),
  };
  const journal = lab.tab.getByRole('link', { name: 'Journal' });
  const { start, afterwards } = await takeTurns(lab, subjects, async () => {
    const time = await timeTap(lab.tab, journal, '.journal-row');
    await backToFormat1(lab.tab, lab.tab.url().startsWith(subjects['100 entries']) ? short : long);
    return time;
  });
  compare('First start', start, 1.2);
  compare('Opening the journal', afterwards, 1.2);
});
