import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { TAP_GUARD_MS } from '../support/app';
import { install, test } from './lab';
import { compare, median, report } from './report';
import { type Note, takeTurns, timeDraw } from './turns';

const FLOOR = fileURLToPath(new URL('floor', import.meta.url));
const HANDS_A_ROUND = 2;
const LANDSCAPE_AIM_MS = 100;

let hands = 0;

/** Enters hands of all ranks in turn, and goes back to the app's deck for the next start. */
async function timeKeypad(tab: Page, note: Note): Promise<void> {
  const rank = (step: number): string => String(2 + ((hands * step) % 9));
  async function tap(name: string): Promise<void> {
    await tab.waitForTimeout(TAP_GUARD_MS);
    await tab.getByRole('button', { name, exact: true }).click();
  }
  await tap('Enter cards');
  for (let hand = 0; hand < HANDS_A_ROUND; hand++, hands++) {
    await tap(rank(1));
    await timeDraw(tab, rank(4), 'keypad', note);
  }
  await tap('App’s deck');
}

test('start, tap and keypad against the floor', async ({ lab }) => {
  const subjects = { floor: await install(lab, FLOOR), app: await install(lab) };
  const samples = await takeTurns(lab, subjects, async (tab, note, subject) => {
    if (subject === 'app') await timeKeypad(tab, note);
  });
  compare('Offline start', samples('start'), 2);
  compare('Tap', samples('tap'), 2);
  compare('Second card on the keypad', { ...samples('keypad'), floor: samples('tap').floor ?? [] }, 2);
  report('From the result to its landscape', median(samples('landscape').app ?? []), 'ms', LANDSCAPE_AIM_MS);
});
