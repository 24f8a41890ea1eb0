import type { Page } from '@playwright/test';
import { appWithEntries } from './campaigns';
import { appWithFormat1, backToFormat1 } from './format-1';
import { test, timeTap } from './lab';
import { compare } from './report';
import { type Note, takeTurns } from './turns';

async function timeJournal(tab: Page, note: Note): Promise<void> {
  note('journal', await timeTap(tab, tab.getByRole('link', { name: 'Journal' }), '.journal-row'));
}

test('a long campaign against a short one', async ({ lab }) => {
  const subjects = {
    '100 entries': (await appWithEntries(lab, 100)).url,
    '100,000 entries': (await appWithEntries(lab, 100_000)).url,
  };
  const samples = await takeTurns(lab, subjects, timeJournal);
  compare('Offline start', samples('start'), 1.2);
  compare('Tap', samples('tap'), 1.2);
  compare('Opening the journal', samples('journal'), 1.2);
});

test('the first start of a long format 1 campaign against a short one', async ({ lab }) => {
  const [short, long] = [100, 100_000];
  const subjects = {
    '100 entries': await appWithFormat1(lab, short),
    '100,000 entries': await appWithFormat1(lab, long),
  };
  const samples = await takeTurns(lab, subjects, async (tab, note, subject) => {
    await timeJournal(tab, note);
    await backToFormat1(tab, subject === '100 entries' ? short : long);
  });
  compare('First start', samples('start'), 1.2);
  compare('Opening the journal', samples('journal'), 1.2);
});
