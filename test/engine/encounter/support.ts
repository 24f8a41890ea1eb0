import { standIn } from '../../../src/engine/campaign/table-commands';
import { exchangeTables } from '../../../src/engine/campaign/table-edits';
import { DEFAULT_ENCOUNTER_OPTIONS, generateEncounter } from '../../../src/engine/encounter/encounter';
import { builtInRegion } from '../../../src/engine/encounter/regions';
import { BUILT_IN_ONLY, idOfName } from '../../../src/engine/tables/table';
import { scriptedDice } from '../../support/dice';

/** The faces of a d12 and a d8 for each total in turn. */
export const facesFor = (...totals) =>
  totals.flatMap((total) => (total > 13 ? [12, total - 12] : [total - 1, 1]));

/** `region` is a built-in id or a whole region. */
export function encounter(region, { dice = {}, seed = 1, tables = BUILT_IN_ONLY, ...options } = {}) {
  const around = { terrain: 'clear', waterway: 'river', ...options };
  const { result, rolls } = generateEncounter(
    {
      ...DEFAULT_ENCOUNTER_OPTIONS,
      ...options,
      region: typeof region === 'string' ? builtInRegion(region, around) : region,
    },
    scriptedDice(dice, seed),
    tables,
  );
  return {
    ...result,
    rolls,
    group: result.groups[0],
    names: result.groups.map(({ name }) => name),
    notes: rolls.filter(({ label }) => label === 'Note').map(({ result }) => result),
  };
}

export function ownTable(name, ...texts) {
  const rows = texts.map((text, index) => ({ min: index + 1, max: index + 1, text }));
  return { id: idOfName(name), name, dice: `d${texts.length}`, rows, source: 'Test' };
}

/** `inPlace` maps built-in ids to the tables that stand in for them. */
export function lookup(inPlace, ...others) {
  const all = [...Object.values(inPlace), ...others];
  return { named: (name) => all.find(({ id }) => id === idOfName(name)), inPlaceOf: (id) => inPlace[id] };
}

/** Saves a table of the player's in a test campaign, and puts it in place of the built-in one of that id. */
export function putInPlace(campaign, id, name, ...texts) {
  const table = ownTable(name, ...texts);
  campaign.edit(exchangeTables([], [table]));
  campaign.play(standIn(table.id, [{ id, name: id }]));
}
