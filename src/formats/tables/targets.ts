// The programs that tables are exported for, and what each of them cannot read.
import { itemAt } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { type OwnTable, quoted } from '../../engine/tables/draft';
import { referencesIn } from '../../engine/tables/follow-up';
import { PastLimit } from '../../engine/tables/limits';
import { assertReadable, someOf } from './reading';
import { csvSheet, foundryJson, ironVaultOracle, markdownPage } from './write';

interface Shortfall {
  affects(table: OwnTable): boolean;
  /** The names of the tables follow it. */
  warning: string;
}

export interface Target {
  extension: string;
  type: string;
  /** It takes one table from a file. */
  isSingle?: true;
  write(tables: readonly OwnTable[]): string;
  shortfalls: Shortfall[];
}

function links(program: string): Shortfall {
  return {
    affects: ({ rows }) => rows.some(({ text }) => referencesIn(text).length > 0),
    warning: `${program} will not roll the [[linked]] tables in`,
  };
}

const UNMENDED: Shortfall = {
  affects: ({ faulty }) => faulty === true,
  warning: 'Some rolls will give no result, or the wrong one, until you mend',
};

export const TARGETS = {
  markdown: {
    extension: 'md',
    type: 'text/markdown',
    write: markdownPage,
    shortfalls: [
      {
        affects: ({ rows }) => rows.some(({ min }) => min < 0),
        warning: 'Dice Roller cannot read negative ranges, so it cannot roll',
      },
      links('Dice Roller'),
      UNMENDED,
    ],
  },
  ironVault: {
    extension: 'md',
    type: 'text/markdown',
    isSingle: true,
    write: (tables) => ironVaultOracle(itemAt(tables, 0)),
    shortfalls: [
      {
        affects: ({ dice }) => !/^\d*d\d+$/.test(dice),
        warning: 'Iron Vault takes only plain dice, such as d100, 2d6 or d66, so it cannot read',
      },
      {
        affects: ({ rows }) => rows.some(({ feature }) => feature),
        warning: 'An oracle has no column for how each row is drawn, so that is left out of',
      },
      links('Iron Vault'),
      UNMENDED,
    ],
  },
  csv: { extension: 'csv', type: 'text/csv', write: csvSheet, shortfalls: [] },
  foundry: {
    extension: 'json',
    type: 'application/json',
    isSingle: true,
    write: (tables) => foundryJson(itemAt(tables, 0)),
    shortfalls: [links('Foundry'), UNMENDED],
  },
} satisfies Record<string, Target>;

export function exportWarnings({ shortfalls }: Target, tables: readonly OwnTable[]): string[] {
  return shortfalls.flatMap(({ affects, warning }) => {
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
