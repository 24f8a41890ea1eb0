// A campaign that format 1's build left on the phone. test/storage/upgrade.test.ts walks its whole history.
import { readFile } from 'node:fs/promises';
import { draw, expect, expectDraws, openApp, tapDraw, test } from './support/app';
import { storedRecords } from './support/database';
import { FORMAT_1, FORMAT_1_SHOWN, PLACE_LEFT, replaceDatabase } from './support/old-formats';
import { switchOn } from './support/profile';
import { readScreens } from './support/shown';

const { leftAt, steps } = FORMAT_1_SHOWN;
const DRAWS = 3;

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openFormat1(page, address = '#/') {
  await openApp(page, address);
  await expectDraws(page, 0);
  await replaceDatabase(page, FORMAT_1);
  await page.reload();
  await expectDraws(page, DRAWS);
}

async function take(page, way, title) {
  await expect(button(page, way)).toHaveAttribute('title', new RegExp(`^${way}: ${title}`));
  await button(page, way).click();
  await expect(button(page, way)).not.toHaveAttribute('title', new RegExp(`^${way}: ${title}`));
}

async function expectThePlaces(page, address) {
  await openApp(page, `${address}#/journal`);
  await button(page, 'Places').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Return to/ })).toHaveText([
    /Hommlet/,
    /Moathouse/,
    /Verbobonc/,
  ]);
}

test('it shows as it was left, and Undo and Redo cross the upgrade', async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 360, height: 4000 });
  await openFormat1(page);
  expect(await storedRecords(page), 'opening writes nothing').toEqual(FORMAT_1);
  await expectThePlaces(page, baseURL);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await readScreens(page)).toEqual(steps[leftAt]);

  await draw(page);
  const afterDraw = await readScreens(page);
  for (const title of ['Draw', 'Cave lair', 'Meet 3 griffins', 'Set Southwest'])
    await take(page, 'Undo', title);
  await page.reload();
  expect(await readScreens(page)).toEqual(steps[leftAt - 3]);
  for (const title of ['Set Southwest', 'Meet 3 griffins', 'Cave lair', 'Draw'])
    await take(page, 'Redo', title);
  expect(await readScreens(page)).toEqual(afterDraw);
});

test('a place keeps its story, in its sheet and in the gazetteer of a journey from there', async ({
  page,
}) => {
  await openApp(page);
  await expectDraws(page, 0);
  await replaceDatabase(page, PLACE_LEFT);
  await page.goto('#/journal');
  await page.reload();
  for (const name of ['Places', 'About Nulb']) await button(page, name).click();
  await expect(page.getByRole('list', { name: 'Kept here' }).getByRole('listitem')).toHaveText([
    /Its lair/,
    /Day 1/,
    /The well is poisoned/,
  ]);

  await page.reload();
  await button(page, 'Places').click();
  await page.getByRole('button', { name: /^Return to Nulb/ }).click();
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Return to Nulb/);
  await page.goto('#/journey');
  for (const name of ['Start a journey', 'Camp', 'Share']) await button(page, name).click();
  await page.getByRole('checkbox', { name: 'Referee’s marks' }).check();
  await page.getByRole('radio', { name: 'Gazetteer' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Download/).click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('The well is poisoned');
});

/** Lets so many puts reach the database, then holds their transaction open and logs "held". */
function holdAfterPuts(page, count) {
  return page.evaluate((count) => {
    const { put } = IDBObjectStore.prototype;
    let made = 0;
    IDBTransaction.prototype.commit = () => {};
    IDBObjectStore.prototype.put = function (value, key) {
      if (++made > count) return undefined;
      const request = put.call(this, value, key);
      const keepBusy = () => this.get('open').addEventListener('success', keepBusy);
      if (made === count) {
        request.addEventListener('success', () => console.debug('held'));
        keepBusy();
      }
      return request;
    };
  }, count);
}

test('killed in mid-upgrade: nothing is lost, and the upgrade works next time', async ({ baseURL }) => {
  const profile = test.info().outputPath('profile');
  let phone = await switchOn(profile);
  await openFormat1(phone.page, baseURL);

  // The upgrade puts three places and the head, and then the draw puts its own records.
  for (const puts of [2, 6]) {
    await holdAfterPuts(phone.page, puts);
    const held = phone.page.waitForEvent('console', (message) => message.text() === 'held');
    await tapDraw(phone.page);
    await held;
    await phone.kill();

    phone = await switchOn(profile);
    await openApp(phone.page, baseURL);
    await expectDraws(phone.page, DRAWS);
    expect(await storedRecords(phone.page)).toEqual(FORMAT_1);
  }

  await draw(phone.page);
  await phone.kill();
  phone = await switchOn(profile);
  await openApp(phone.page, baseURL);
  await expectDraws(phone.page, DRAWS + 1);
  await expectThePlaces(phone.page, baseURL);
  await phone.context.close();
});
