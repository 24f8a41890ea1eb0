// One thing seen, heard or smelt, dealt from the stores that suit a scene.
import { pickFrom, seededDice } from '../chance/dice';
import { getLeadingFind, isShore, type Outlook, type Telling, terrainOf } from '../environment/scene';
import { LAST_POSITION, VILLAGE } from '../environment/trackers';
import { amountOf } from '../environment/water';
import { countLeft, type Dealt, dealRow } from '../tables/deal';
import { followUp, forgiving } from '../tables/follow-up';
import { createRoller } from '../tables/roller';
import type { Row, TableLookup } from '../tables/table';
import { findNeedsMet } from './needs';
import { DETAIL_NEEDS, DETAIL_TABLES, STORES, type Store } from './stores';

/** Every entry holds a copy of the detail, and a player's row can be of any length. */
const LONGEST_DETAIL = 200;

function findStores({ scene, rules, time, telling }: Outlook): Store[] {
  if (!scene.ground) return [];
  if (telling?.occasion === 'camp') return ['morning'];
  const { markers, water, settlement } = scene;
  const hour = time === 'night' ? 'night' : 'day';
  if (scene.sea) return [`sea-${hour}`, 'foul'];
  if (markers.population < VILLAGE && !settlement?.outskirts) return [`streets-${hour}`, 'foul'];
  const kinds = [
    markers.population > VILLAGE && terrainOf(scene, rules),
    markers.population < LAST_POSITION && 'farms',
    isShore(scene, rules) ? 'shore' : amountOf(water, 'lake') > 0 && 'lake',
    amountOf(water, 'river') > 0 && 'river',
    amountOf(water, 'marsh') > 0 && 'marshy',
  ] as const;
  return [...new Set(kinds.flatMap((kind) => (kind ? (`${kind}-${hour}` as const) : []))), 'foul'];
}

/**
 * The stores that suit are dealt from as one deck, and none is shuffled while another has a card left. `dealt` has an
 * item for each of `STORES`. `last` is the detail that is on show, which a shuffle must not bring straight back.
 */
export function dealDetail(
  outlook: Outlook,
  seed: number,
  tables: TableLookup,
  dealt: readonly Dealt[] = [],
  last?: string,
): Pick<Telling, 'detail' | 'table'> & { dealt: Dealt[] } {
  const met = findNeedsMet(outlook);
  const suits = ({ text }: Row): boolean =>
    text !== last && (DETAIL_NEEDS.get(text) ?? []).every((need) => met[need]);
  const decks = (getLeadingFind(outlook) ? [] : findStores(outlook))
    // A player's own rows have no needs, so foul weather is kept from a fair sky here.
    .filter((store) => store !== 'foul' || !met.calm || met.snow)
    .map((store) => {
      const own = tables.inPlaceOf(DETAIL_TABLES[store].id);
      const table = own ?? DETAIL_TABLES[store];
      return { own, table, index: STORES.indexOf(store), gone: dealt[STORES.indexOf(store)] ?? '' };
    })
    .filter(({ table }) => table.rows.some(suits));
  const cards = decks.flatMap((deck) =>
    Array<typeof deck>(countLeft(deck.table.rows, deck.gone, suits)).fill(deck),
  );
  const roller = createRoller(seededDice(seed), 'detail');
  const deck = decks.length > 0 ? pickFrom(cards.length > 0 ? cards : decks, roller.die) : undefined;
  const card = deck && dealRow(deck.table.rows, deck.gone, suits, roller.die);
  if (!card) return { dealt: [...dealt] };
  const text = deck.own ? followUp(card.row.text, deck.own, roller, forgiving(tables)) : card.row.text;
  const length = Math.max(dealt.length, deck.index + 1);
  return {
    detail: text.trim().slice(0, LONGEST_DETAIL),
    table: deck.table.name,
    dealt: Array.from({ length }, (_, index) => (index === deck.index ? card.dealt : (dealt[index] ?? ''))),
  };
}
