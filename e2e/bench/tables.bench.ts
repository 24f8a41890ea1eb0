import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/engine/lists';
import { openApp, TAP_GUARD_MS } from '../support/app';
import { install, type Lab, test } from './lab';
import { median, report } from './report';

const RUNS = 5;
const MEGABYTE = 1_000_000;

/** Long enough that a megabyte of them stays under the limit on a table's rows. */
function rowText(roll: number): string {
  return `Traveller ${roll} waits by the ford with a lame mule and a sealed letter and will pay well for an escort to town`;
}

function foundryTable(name: string, rolls: number[], textOf: (roll: number) => string): string {
  const results = rolls.map((roll) => ({ type: 'text', description: textOf(roll), range: [roll, roll] }));
  return JSON.stringify({ name, formula: `1d${rolls.length}`, results });
}

/** So many rows, in each format. */
const FORMATS: Record<string, (rolls: number[]) => string> = {
  txt: (rolls) => `Travellers\n${rolls.map((roll) => `${roll}. ${rowText(roll)}`).join('\n')}`,
  csv: (rolls) => `d${rolls.length},Result\n${rolls.map((roll) => `${roll},"${rowText(roll)}"`).join('\n')}`,
  md: (rolls) =>
    `| dice: 1d${rolls.length} | Result |\n| - | - |\n${rolls.map((roll) => `| ${roll} | ${rowText(roll)} |`).join('\n')}`,
  hex: (rolls) => `;travellers\n${rolls.map((roll) => `1,${rowText(roll)}`).join('\n')}`,
  db: (rolls) =>
    rolls
      .filter((roll) => roll % 20 === 1)
      .map((first) =>
        foundryTable(`Travellers ${first}`, range(1, 20), (roll) => `<p>${rowText(roll)} &amp; back</p>`),
      )
      .join('\n'),
  'datasworn.json': (rolls) => {
    const rows = rolls.map((roll) => ({ min: roll, max: roll, text: rowText(roll) }));
    const travellers = { name: 'Travellers', dice: `1d${rolls.length}`, rows };
    return JSON.stringify({ datasworn_version: '0.0.10', oracles: { travellers } });
  },
  json: (rolls) => foundryTable('Travellers', rolls, rowText),
};

/** Files that are past a limit, of about so many bytes. */
const REFUSED: Record<string, (bytes: number) => string> = {
  'rolls.json': (bytes) => {
    const ids = range(1, bytes / 60).map((number) => `table/${number}`);
    const text = ids.map((id) => `[x](id:${id})`).join(' ');
    const rows = [{ min: 1, max: 1, text, oracle_rolls: ids.map((oracle) => ({ oracle, auto: false })) }];
    return JSON.stringify({ datasworn_version: '0.0.10', oracles: { all: { dice: '1d1', rows } } });
  },
  'columns.csv': (bytes) => `d2,Result\n1,Wolves\n2${',a'.repeat(bytes / 2)}`,
};

/** From choosing the file until its preview, or its refusal, is painted. */
async function timeImport(
  { tab, scratch }: Lab,
  name: string,
  text: string,
  testId = 'row-text',
): Promise<number> {
  const path = join(scratch, name);
  writeFileSync(path, text);
  const times = [];
  while (times.length < RUNS) {
    await tab.evaluate((id) => {
      globalThis.pending = stopwatch.shown(`[data-testid=${id}]`).then(stopwatch.painted);
    }, testId);
    await tab.getByLabel('Import tables').setInputFiles(path);
    times.push(await tab.evaluate(async () => (await pending) - stopwatch.inputAt));
    await tab.waitForTimeout(TAP_GUARD_MS);
    await tab.getByRole('button', { name: 'Clear', exact: true }).click();
    await tab.getByRole('button', { name: 'New table' }).waitFor();
  }
  return median(times);
}

test('importing tables', async ({ lab }) => {
  await openApp(lab.tab, `${await install(lab)}#/tables`);
  for (const [extension, write] of Object.entries(FORMATS)) {
    const rowsInATenth = Math.ceil(MEGABYTE / 10 / (write(range(1, 1000)).length / 1000));
    const tenth = await timeImport(lab, `tenth.${extension}`, write(range(1, rowsInATenth)));
    const whole = await timeImport(lab, `whole.${extension}`, write(range(1, rowsInATenth * 10)));
    report(`Import 1 MB of .${extension}`, whole, 'ms', 1000);
    report(`Import 1 MB against 0.1 MB of .${extension}`, whole / tenth, 'times', 15);
  }
  for (const [name, write] of Object.entries(REFUSED)) {
    const tenth = await timeImport(lab, `tenth-${name}`, write(0.24 * MEGABYTE), 'table-problem');
    const whole = await timeImport(lab, `whole-${name}`, write(2.4 * MEGABYTE), 'table-problem');
    report(`Refuse 2.4 MB of ${name}`, whole, 'ms', 1000);
    report(`Refuse 2.4 MB against 0.24 MB of ${name}`, whole / tenth, 'times', 15);
  }
});
