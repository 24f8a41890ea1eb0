// A settlement's name is a first part, and an ending that suits its land. A player's table gives whole names.

import { amountOf } from '../environment/water';
import { hexLabel } from '../geometry/hex-grid';
import { followUp, forgiving } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type Table, type TableLookup } from '../tables/table';
import type { Hex } from './hex';

/** What a name goes by. A lead's settlement is named before it has a hex. */
type NamedLand = Pick<Hex, 'column' | 'row' | 'water' | 'river'> & { ground: Pick<Hex['ground'], 'terrain'> };

import { LAND_NAME_TABLES } from './land-names';

function evenTable(id: string, name: string, words: string): Table {
  const rows = words.split(/\s+/).map((text, index) => ({ min: index + 1, max: index + 1, text }));
  return { id: `journey/${id}`, name, dice: `d${rows.length}`, rows, source: OUR_OWN };
}

export const SETTLEMENT_NAMES = evenTable(
  'names',
  'Settlement name',
  `Abbots Alder Amber Apple Ash Aspen Barley Barrow Beacon Bell Birch Black Bracken Bram Briar Bright Broad
  Buck Candle Chalk Cinder Clay Cold Copper Crane Crow Dun Elder Elm Ember Fair Fallow Far Fern Flax Flint
  Fox Gall Glen Gold Gorse Grey Hare Harrow Hart Haw Hazel Heron High Holly Honey Iron Ivy Kings Lark Linden
  Long Mallow Marl Mill Monks Moss Nether Nettle Oak Old Otter Oxen Pen Queens Raven Red Reed Rook Rose Rowan
  Rush Rye Salt Sedge Shep Silver Sloe Sorrel Stan Stone Swan Tansy Thistle Thorn Wain Wether Whin White
  Willow Winter Wolf Wren Yarrow Yew`,
);

const ENDINGS = {
  river: evenTable('river-endings', 'Name ending, by a river', 'ford bridge brook bourne wade beck'),
  lake: evenTable('lake-endings', 'Name ending, on a shore', 'mere haven strand pool hythe water'),
  marshy: evenTable('marsh-endings', 'Name ending, in marsh', 'fen marsh holm carr mire dyke'),
  wooded: evenTable('wood-endings', 'Name ending, in woods', 'wood hurst holt shaw den grove'),
  mountainous: evenTable('mountain-endings', 'Name ending, in mountains', 'fell crag scar tor gate garth'),
  rough: evenTable('hill-endings', 'Name ending, in rough land', 'bury down combe ridge dale low'),
  clear: evenTable('plain-endings', 'Name ending, in clear land', 'ton ham stead field wick thorpe'),
};

export const JOURNEY_TABLES: readonly Table[] = [
  SETTLEMENT_NAMES,
  ...Object.values(ENDINGS),
  ...Object.values(LAND_NAME_TABLES),
];

const TRIES = 8;
const LONGEST_NAME = 60;

function endingsFor({ water, river, ground }: NamedLand): Table {
  if (amountOf(water, 'lake') > 0) return ENDINGS.lake;
  return river ? ENDINGS.river : ENDINGS[ground.terrain];
}

function rollName(hex: NamedLand, roller: Roller, tables: TableLookup): string {
  const own = tables.inPlaceOf(SETTLEMENT_NAMES.id);
  if (own)
    return followUp(roller.table(own).text, own, roller, forgiving(tables)).trim().slice(0, LONGEST_NAME);
  const first = roller.table(SETTLEMENT_NAMES).text;
  const ending = roller.table(endingsFor(hex)).text;
  // "Harrowood" and "Bellow", not "Harrowwood" and "Belllow".
  return (first + ending).replace(/ww/, 'w').replace(/(.)\1\1/, '$1$1');
}

/** A name that no other settlement has. If the table has run out, or the `prepared` one is taken, the hex's number tells the two apart. */
export function newSettlementName(
  hex: NamedLand,
  roller: Roller,
  tables: TableLookup,
  isTaken: (name: string) => boolean,
  prepared?: string,
): string {
  let name = '';
  for (let tries = 0; tries < TRIES; tries++) {
    name = prepared ?? rollName(hex, roller, tables);
    if (name && !isTaken(name)) return name;
  }
  return `${name} ${hexLabel(hex)}`.trim();
}
