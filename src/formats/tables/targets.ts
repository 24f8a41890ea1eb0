// The programs that tables are exported for, and what each of them cannot read.
import { deriveSeed } from '../../engine/chance/dice';
import { itemAt } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { type OwnTable, quoted } from '../../engine/tables/draft';
import { referencesIn } from '../../engine/tables/follow-up';
import { PastLimit } from '../../engine/tables/limits';
import { assertReadable, someOf } from './reading';
import { csvSheet, foundryJson, hasFeatures, ironVaultOracle, markdownPage } from './write';

/** Which tables it affects, and a warning that their names follow. */
type Shortfall = [affects: (table: OwnTable) => boolean, warning: string];

export interface Target {
  extension: string;
  type: string;
  /** It takes one table from a file. */
  isSingle?: true;
  write(tables: readonly OwnTable[]): string;
  /** What to add to the file's name. */
  suffix?(name: string): string;
  shortfalls: Shortfall[];
}

const hasLinks = ({ rows }: OwnTable): boolean => rows.some(({ text }) => referencesIn(text).length > 0);
const hasNegatives = ({ rows }: OwnTable): boolean => rows.some(({ min }) => min < 0);
const hasOddDice = ({ dice }: OwnTable): boolean => !/^\d*d\d+$/.test(dice);
const UNMENDED: Shortfall = [
  ({ faulty }) => faulty === true,
  'Some rolls will give no result, or the wrong one, until you mend',
];

export const TARGETS = {
  markdown: {
    extension: 'md',
    type: 'text/markdown',
    write: markdownPage,
    shortfalls: [
      [hasNegatives, 'Dice Roller cannot read negative ranges, so it cannot roll'],
      [hasLinks, 'Dice Roller will not roll the [[linked]] tables in'],
      UNMENDED,
    ],
  },
  ironVault: {
    extension: 'md',
    type: 'text/markdown',
    isSingle: true,
    write: (tables) => ironVaultOracle(itemAt(tables, 0)),
    // An oracle's id is the Latin letters and digits of its file's name.
    suffix: (name) => (/^[^a-z]*$|[^\P{L}\p{sc=Latin}]/iu.test(name) ? `oracle-${deriveSeed(0, name)}` : ''),
    shortfalls: [
      [hasOddDice, 'Iron Vault takes only plain dice, such as d100, 2d6 or d66, so it cannot read'],
      [hasFeatures, 'An oracle has no column for how each row is drawn, so that is left out of'],
      [hasLinks, 'Iron Vault will not roll the [[linked]] tables in'],
      UNMENDED,
    ],
  },
  csv: { extension: 'csv', type: 'text/csv', write: csvSheet, shortfalls: [] },
  foundry: {
    extension: 'json',
    type: 'application/json',
    isSingle: true,
    write: (tables) => foundryJson(itemAt(tables, 0)),
    shortfalls: [[hasLinks, 'Foundry will not roll the [[linked]] tables in'], UNMENDED],
  },
} satisfies Record<string, Target>;

export function exportWarnings({ shortfalls }: Target, tables: readonly OwnTable[]): string[] {
  return shortfalls.flatMap(([affects, warning]) => {
    const names = tables.filter(affects).map(({ name }) => quoted(name));
    return names.length > 0 ? [`${warning} ${someOf(names)}.`] : [];
  });
}

/** Refuses to write a file that the app could not read back. */
export function exportedText({ write }: Target, tables: readonly OwnTable[]): string {
  const text = write(tables);
  try {
    assertReadable(text);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    throw new Refusal('That file would be too large to import again. Export fewer tables, or make a backup.');
  }
  return text;
}
