import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { SCREENS, TAP_GUARD_MS } from '../support/app';
import { type Host, startHost } from '../support/host';
import { FORMAT_1, FORMAT_1_SHOWN, FORMAT_2, FORMAT_2_SHOWN, type History } from '../support/old-formats';
import { type Engine, firefox, webkit } from './engines';

function textOf(browser: Engine, selector: string): Promise<string> {
  return browser.run(
    (wanted) => Array.from(document.querySelectorAll(wanted), ({ textContent }) => textContent).join('|'),
    selector,
  );
}

async function expectShown(browser: Engine, testId: string, value: unknown): Promise<void> {
  await expect.poll(() => textOf(browser, `[data-testid=${testId}]`), testId).toBe(String(value));
}

/** By way of a blank page, so that it is a fresh load and not a change of route. */
async function load(browser: Engine, url: string): Promise<void> {
  await browser.open('about:blank');
  await browser.open(url);
  await expect.poll(() => textOf(browser, 'h1')).not.toBe('');
}

async function tap(browser: Engine, name: string): Promise<void> {
  await sleep(TAP_GUARD_MS);
  const path = `//button[normalize-space()="${name}" or @aria-label="${name}"] | //label[.="${name}"]/input`;
  await expect(() => browser.click(path)).toPass({ timeout: 30_000 });
}

async function drawTo(browser: Engine, count: number): Promise<void> {
  await tap(browser, 'Draw');
  await expectShown(browser, 'draw-count', count);
}

/** Catches the file on its way to the browser's download dialog, which a driver cannot answer. */
async function exportBackup(browser: Engine): Promise<string> {
  await browser.run(() => {
    HTMLAnchorElement.prototype.click = () => undefined;
    URL.createObjectURL = (file) => {
      (file as Blob).text().then((text) => document.body.setAttribute('data-backup', text));
      return '';
    };
  });
  await tap(browser, 'Export backup');
  const caught = (): Promise<string> => browser.run(() => document.body.dataset.backup ?? '');
  await expect.poll(caught).not.toBe('');
  return caught();
}

async function importBackup(browser: Engine, backup: string): Promise<void> {
  await browser.run((text) => {
    const input = document.querySelector<HTMLInputElement>('input[type=file]');
    const picked = new DataTransfer();
    picked.items.add(new File([text], 'backup.txt'));
    if (input) Object.assign(input, { files: picked.files }).dispatchEvent(new Event('change'));
  }, backup);
  await expect.poll(() => textOf(browser, 'main')).toContain(' (2)');
}

/** Runs in the page. */
async function replaceDatabase(json: string): Promise<void> {
  const opening = indexedDB.open('lay-of-the-land');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction('records', 'readwrite');
  const store = transaction.objectStore('records');
  store.clear();
  for (const [key, value] of Object.entries(JSON.parse(json))) store.put(value, key);
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}

/** Exports the open campaign, lets it move on, and imports the backup, which then is the open one. */
async function restoreAfter(browser: Engine, host: Host, moveOn: () => Promise<void>): Promise<void> {
  await load(browser, `${host.url}#/settings`);
  const backup = await exportBackup(browser);
  await moveOn();
  await load(browser, `${host.url}#/settings`);
  await importBackup(browser, backup);
}

async function goOffline(browser: Engine, host: Host): Promise<void> {
  await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  await host.stop();
}

async function drawOffline(browser: Engine, host: Host): Promise<void> {
  await load(browser, host.url);
  await drawTo(browser, 1);
  await drawTo(browser, 2);
  const scene = await textOf(browser, '[data-testid]');
  await goOffline(browser, host);
  for (const screen of SCREENS) {
    await load(browser, `${host.url}#/${screen}`);
    expect(await textOf(browser, '[role=alert]'), screen).toBe('');
  }
  await load(browser, host.url);
  expect(await textOf(browser, '[data-testid]')).toBe(scene);
}

async function upgrade(browser: Engine, host: Host, records: object, shown: History): Promise<void> {
  const left = shown.steps[shown.leftAt];
  const draws = Number(left?.scene?.['draw-count']);
  async function expectAsLeft(): Promise<void> {
    for (const screen of ['field', 'battle', 'area', 'scene']) {
      await load(browser, `${host.url}#/${screen === 'scene' ? '' : screen}`);
      for (const [id, texts] of Object.entries(left?.[screen] ?? {}))
        if (id !== 'move') await expectShown(browser, id, texts.join('|'));
    }
  }

  await load(browser, host.url);
  await browser.run(replaceDatabase, JSON.stringify(records));
  await expectAsLeft();
  await drawTo(browser, draws + 1);
  await tap(browser, 'Undo');
  await expectShown(browser, 'draw-count', draws);
  await restoreAfter(browser, host, async () => {
    await load(browser, host.url);
    await drawTo(browser, draws + 1);
  });
  await expectAsLeft();
  await load(browser, `${host.url}#/journal`);
  await tap(browser, 'Places');
}

async function upgradeFormat1(browser: Engine, host: Host): Promise<void> {
  await upgrade(browser, host, FORMAT_1, FORMAT_1_SHOWN);
  await expect.poll(() => textOf(browser, 'dialog strong')).toBe('Hommlet|Moathouse|Verbobonc');
}

async function upgradeFormat2(browser: Engine, host: Host): Promise<void> {
  await upgrade(browser, host, FORMAT_2, FORMAT_2_SHOWN);
  await expect.poll(() => textOf(browser, 'dialog strong')).toContain('Saltmarsh');
  await load(browser, `${host.url}#/journey`);
  await expect.poll(() => textOf(browser, '.hex-map text')).toContain('Saltmarsh');
}

/** Runs in the page. */
function typeInSheet(text: string): void {
  const box = document.querySelector<HTMLTextAreaElement>('dialog textarea');
  if (box) Object.assign(box, { value: text }).dispatchEvent(new Event('input', { bubbles: true }));
}

async function playersSide(browser: Engine, host: Host): Promise<void> {
  const countLeads = async (): Promise<number> =>
    (await textOf(browser, '[data-testid=lead-hex]')).split('|').filter(Boolean).length;

  await load(browser, `${host.url}#/journey`);
  await goOffline(browser, host);
  await tap(browser, 'Paste a map');
  await browser.run(typeInSheet, '0101 forest\n0102 village "Oakford"');
  await tap(browser, 'Preview');
  await expect.poll(() => textOf(browser, '.hex-map text')).toContain('Oakford');
  await tap(browser, 'Start a journey');
  await expectShown(browser, 'hex', '0102');
  await expect.poll(countLeads).toBe(1);
  await tap(browser, 'Ask for rumours');
  await expect.poll(countLeads).toBe(2);
  await tap(browser, 'North');
  await expectShown(browser, 'hex', '0101');

  await tap(browser, 'Share');
  await expect.poll(() => textOf(browser, 'dialog button:enabled')).toContain('Download');
  await tap(browser, 'Link');
  await expect.poll(() => textOf(browser, '.shared-url')).toContain('#/map?');
  await load(browser, await textOf(browser, '.shared-url'));
  await expectShown(browser, 'hex-count', 2);
  await expect.poll(() => textOf(browser, '.hex-map text')).toContain('Oakford');

  await load(browser, `${host.url}#/players`);
  await expectShown(browser, 'hex', '0101');
  await expect.poll(() => textOf(browser, '.hex-map text')).toContain('Oakford');

  await load(browser, `${host.url}#/journal`);
  await tap(browser, 'Recap');
  await expect.poll(() => textOf(browser, 'dialog')).toContain('Oakford');
}

async function journey(browser: Engine, host: Host): Promise<void> {
  async function move(direction: string, hex: string): Promise<void> {
    await tap(browser, direction);
    await expectShown(browser, 'hex', hex);
  }

  await load(browser, `${host.url}#/journey`);
  await goOffline(browser, host);
  await tap(browser, 'Start a journey');
  await expectShown(browser, 'hex', '5050');
  await move('North', '5049');
  await move('North', '5048');
  await tap(browser, 'Camp');
  await expect.poll(() => textOf(browser, '[data-testid=clock]')).toMatch(/^Day 2/);
  await move('South', '5049');
  await expectShown(browser, 'hex-count', 3);
  await expect.poll(() => textOf(browser, '.hex-map text')).toContain('5048');
  const shown = await textOf(browser, '[data-testid]');

  await restoreAfter(browser, host, async () => {
    await load(browser, `${host.url}#/journey`);
    await move('South', '5050');
  });
  await load(browser, `${host.url}#/journey`);
  await expect.poll(() => textOf(browser, '[data-testid]')).toBe(shown);
  await tap(browser, 'Undo');
  await expectShown(browser, 'hex', '5048');
}

const PLAYS = {
  'draws outlast a reload, and every screen opens offline': drawOffline,
  'a campaign of format 1 is upgraded, backed up and restored': upgradeFormat1,
  'a campaign of format 2 is upgraded, backed up and restored': upgradeFormat2,
  'a journey is played offline, backed up and restored': journey,
  'an imported map gives a rumour, a picture, a link, the players’ view and a recap': playersSide,
};

for (const start of [webkit, firefox]) {
  for (const [title, play] of Object.entries(PLAYS)) {
    test(`${start.name}: ${title}`, async () => {
      const host = await startHost();
      const browser = await start();
      console.log(browser.version);
      try {
        await play(browser, host);
        expect(await textOf(browser, '[role=alert]')).toBe('');
      } finally {
        await host.stop();
        await browser.close();
      }
    });
  }
}
