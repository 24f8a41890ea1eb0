// The written tables are dealt like cards: among the rows that suit, none comes twice until all have come.
import type { Kind, Trait } from '../encounter/creatures/natures';
import { countLeft, type Dealt, dealRow } from '../tables/deal';
import { followUp, forgiving } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type Row, type Table, type TableLookup } from '../tables/table';
import { TERRAINS, type Terrain } from '../terrain/terrain';

/** `wild` land has at most homesteads, and `green` is any climate but desert. */
type LandFact = Terrain | 'river' | 'lake' | 'wild' | 'green' | 'village' | 'town';
type DwellerFact = Kind | Trait | 'alone' | 'several' | 'nobody';
/** What a find has, for a going-on or a prize to need. A `cave` takes its dwellers from the cave lair. */
export type Feature = 'inside' | 'below' | 'holy' | 'grave' | 'cave';

/** Something that is true of a place, and that a row may need. */
export type Fact = LandFact | DwellerFact | Feature;

export interface WrittenRow extends Row {
  /** All of these, but any one of the terrains among them. */
  needs?: readonly Fact[];
}

export function evenTable<R extends Pick<WrittenRow, 'text' | 'needs'>>(
  id: string,
  name: string,
  rows: readonly R[],
): Table<R & Row> {
  return {
    id: `finds/${id}`,
    name,
    dice: `d${rows.length}`,
    rows: rows.map((row, index) => ({ min: index + 1, max: index + 1, ...row })),
    source: OUR_OWN,
  };
}

export function lineTable(
  id: string,
  name: string,
  lines: readonly (readonly [text: string, ...needs: Fact[]])[],
): Table<WrittenRow> {
  return evenTable(
    id,
    name,
    lines.map(([text, ...needs]) => ({ text, needs })),
  );
}

export function wordTable(id: string, name: string, list: string): Table<WrittenRow> {
  return evenTable(
    id,
    name,
    list.split(/,\s+/).map((text) => ({ text })),
  );
}

export function suits({ needs = [] }: WrittenRow, facts: readonly Fact[]): boolean {
  const terrains = needs.filter((need) => TERRAINS.some((terrain) => terrain === need));
  const holds = (need: Fact): boolean => facts.includes(need);
  return (
    needs.every((need) => terrains.includes(need) || holds(need)) &&
    (terrains.length === 0 || terrains.some(holds))
  );
}

export interface Dealer {
  roller: Roller;
  tables: TableLookup;
  /** By table. Dealing changes it. */
  dealt: Record<string, Dealt>;
}

function dealFrom<R extends WrittenRow>(
  table: Table<R>,
  facts: readonly Fact[],
  { roller, dealt }: Dealer,
): R {
  const { id, name, rows } = table;
  const fits = (row: R): boolean => suits(row, facts);
  const gone = dealt[id] ?? '';
  const card = dealRow(rows, gone, fits, roller.die);
  if (!card) throw new RangeError(`No row of ${name} suits ${facts.join(', ')}`);
  const left = countLeft(rows, gone, fits) || countLeft(rows, '', fits);
  roller.note(
    name,
    card.row.text,
    `Dealt like a card: 1 of ${left} that suit the place and have not yet come.`,
  );
  dealt[id] = card.dealt;
  return card.row;
}

function hasEvenRows({ dice, rows }: Table): boolean {
  return dice.replace(/^1d/, 'd') === `d${rows.length}`;
}

/**
 * The next row of a table, on a stream of dice. A player's table that stands in gives words and no `row`.
 * If its rows have different chances it is rolled, since dealing would even them out.
 */
export function deal<R extends WrittenRow>(
  table: Table<R>,
  stream: string,
  facts: readonly Fact[],
  { tables, dealt, roller: main }: Dealer,
): { text: string; row?: R } {
  const roller = main.on(stream);
  const dealer = { roller, tables, dealt };
  const own = tables.inPlaceOf(table.id);
  if (!own) {
    const row = dealFrom(table, facts, dealer);
    return { text: row.text, row };
  }
  const { text } = hasEvenRows(own)
    ? dealFrom({ ...own, id: `${table.id}/own` }, facts, dealer)
    : roller.table(own);
  return { text: followUp(text, own, roller, forgiving(tables)).trim() };
}
