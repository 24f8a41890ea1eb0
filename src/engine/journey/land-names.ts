// The names of lands are dealt like cards, so that none comes twice. Each reads well after "the".
import { seededDie, shuffled } from '../chance/dice';
import type { LandKind } from '../environment/scene';
import { itemAt } from '../lists';
import { followUp, forgiving } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type Table, type TableLookup } from '../tables/table';

function nameTable(kind: LandKind, name: string, names: string): Table {
  const rows = names.split(/,\s+/).map((text, index) => ({ min: index + 1, max: index + 1, text }));
  return { id: `journey/${kind}-names`, name, dice: `d${rows.length}`, rows, source: OUR_OWN };
}

export const LAND_NAME_TABLES: Record<LandKind, Table> = {
  range: nameTable(
    'range',
    'Name of a range',
    `Anvil Peaks, Ashen Fells, Bellwether Range, Bleak Horns, Broken Crowns, Cinder Peaks, Cloudbreak Range,
    Cold Shoulders, Corbie Crags, Drover’s Wall, Eagle Stairs, Ember Range, Flint Fells, Giant’s Knuckles,
    Goatherd Peaks, Grey Sisters, Hoarfrost Range, Hollow Mountains, Howling Fells, Iron Teeth, Kestrel Crags,
    Lantern Peaks, Mourning Range, Organ Pipes, Pilgrim’s Wall, Ram’s Horns, Rimefells, Sawback Range,
    Shivering Peaks, Silent Fells, Sleeping Kings, Slate Mountains, Stormcrowns, Thunder Fells, Tin Mountains,
    Widow’s Combs`,
  ),
  forest: nameTable(
    'forest',
    'Name of a forest',
    `Antler Wood, Badger Weald, Bellwood, Boar’s Chase, Bramble Weald, Charcoal Forest, Cobweb Wood,
    Crooked Wood, Cuckoo Weald, Dimwood, Dripping Wood, Drowsy Forest, Foxglove Forest, Gallows Wood,
    Gloaming Wood, Greenhall, Hanging Wood, Hermit’s Weald, Hornbeam Forest, Hushwood, Jackdaw Wood,
    King’s Chase, Lichen Forest, Listening Wood, Marten Weald, Mistletoe Forest, Mothwood, Nightjar Forest,
    Outlaw’s Weald, Owlwood, Pannage Forest, Queen’s Ride, Russet Wood, Tallow Wood, Tanglewood, Thornweald,
    Toadstool Wood, Truffle Wood, Woodwose Forest, Yewshade`,
  ),
  sea: nameTable(
    'sea',
    'Name of a sea',
    `Amber Sea, Bitter Sea, Cormorant Sound, Drowned Reach, Gannet Sea, Glass Sea, Gulf of Bells, Herring Sea,
    Kelp Sea, Mackerel Sound, Pewter Sea, Restless Sea, Sea of Lamps, Sea of Masts, Selkie Sound, Sullen Sea,
    Whale Road, Widow’s Gulf, Wrack Sea, Wreckers’ Bight`,
  ),
  lake: nameTable(
    'lake',
    'Name of a lake',
    `Bittern Mere, Blind Water, Bottomless Mere, Curlew Water, Eel Mere, Ferryman’s Water, Grebe Mere, Inkwater,
    Lady’s Mirror, Lily Mere, Moon Water, Pike Mere, Sunken Bell Mere, Sky Water, Stillwater, Swan Mere,
    Teal Water, Weeping Mere, Wishing Water, Witch’s Basin`,
  ),
  river: nameTable(
    'river',
    'Name of a river',
    `Adder River, Arrow River, Babbling Water, Blackrush, Brawling Water, Coldrun, Dawdle, Dipper River, Elver,
    Fleet Water, Goldwash, Grayling River, Hurry, Idle Water, Kingfisher River, Lamprey River, Leaping Water,
    Loam River, Millrace, Minnow River, Mutter, Osier River, Otter Water, Peat Water, Quickwater, Ribbon River,
    Rust River, Salmon Leap, Shingle River, Silverrun, Sorrow, Tarry Water, Tumble, Wend, Whisper, Withy River`,
  ),
};

/** For each time through the table. After the last, a number tells two lands apart. */
const ROUNDS = ['', 'Far', 'Great', 'Old', 'Little', 'Upper', 'Nether', 'Outer'];
const LONGEST_NAME = 60;

/** The name of the next land of its kind, after so many have been `dealt`. `seed` is the campaign's. */
export function dealLandName(
  kind: LandKind,
  dealt: number,
  seed: number,
  roller: Roller,
  tables: TableLookup,
): string {
  const builtIn = LAND_NAME_TABLES[kind];
  const table = tables.inPlaceOf(builtIn.id) ?? builtIn;
  const rows = shuffled(table.rows, seededDie(seed, builtIn.id));
  const { text } = itemAt(rows, dealt % rows.length);
  const words = followUp(text, table, roller, forgiving(tables)).replace(/^\s*the\s+/i, '');
  const round = Math.floor(dealt / rows.length);
  const plain = words.trim().slice(0, LONGEST_NAME) || `Nameless ${kind}`;
  const name = (round < ROUNDS.length ? `${ROUNDS[round]} ${plain}` : `${plain} ${round + 1}`).trim();
  roller.note(table.name, name, 'Names are dealt like cards, so that none comes twice.');
  return name;
}
