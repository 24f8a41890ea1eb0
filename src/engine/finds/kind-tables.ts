// What a find is, and what the party sees of it. A sight is read aloud, so it must hold at any hour, in any weather and
// whoever is there. Each offers something to try or to leave alone.
import type { FindSymbol } from '../geometry/layout';
import type { Table } from '../tables/table';
import { TERRAINS, type Terrain } from '../terrain/terrain';
import { capitalised } from '../words';
import { evenTable, type Fact, type Feature, type WrittenRow, wordTable } from './written';

const FEATURES: readonly Fact[] = ['inside', 'below', 'holy', 'grave', 'cave'] satisfies Feature[];

export interface KindRow extends WrittenRow {
  /** The last word of its name, or all of a great find's name. */
  noun: string;
  symbol: FindSymbol;
  has: Fact[];
}

type Line = readonly [kind: string, noun: string, symbol: FindSymbol, sight: string, ...Fact[]];

const HIGH: Terrain[] = ['rough', 'mountainous'];
const OPEN: Terrain[] = ['clear', 'rough'];
const DRY = TERRAINS.filter((terrain) => terrain !== 'marshy');

// biome-ignore format: one line to a row
const KINDS: Line[] = [
  ['watchtower', 'Tower', 'tower', 'The only door of a square watchtower is twenty feet up, and the rope that hangs from it is frayed half through.', 'inside'],
  ['leaning tower', 'Folly', 'tower', 'A round tower leans so far that one timber prop holds it up, and somebody has started on the prop with a saw.', 'inside'],
  ['long barrow', 'Barrow', 'tomb', 'A long barrow has been dug into at one end, and the diggers have left their spades, their lunch and one boot.', 'inside', 'below', 'grave'],
  ['stone circle', 'Stones', 'stones', 'Twelve stones stand in a ring. The thirteenth lies beside its socket, with the ropes and levers ready.', 'holy'],
  ['wayside shrine', 'Shrine', 'shrine', 'A small shrine is hung all over with weapons, some of them very fine, under the words “Leave one, take one”.', 'holy'],
  ['deep well', 'Well', 'well', 'The chain of a stone well hangs taut, and whatever is on the end is too heavy for one person to wind up.', 'below'],
  ['triple gibbet', 'Gibbet', 'stones', 'Three iron cages hang from a gibbet. Two hold bones, and the third holds a good coat with a bulging pocket.', 'grave'],
  ['abandoned camp', 'Camp', 'camp', 'Six mildewed tents stand round a table laid for dinner. The largest has been sewn shut from the outside.', 'inside'],
  ['ruined chapel', 'Chapel', 'shrine', 'A roofless chapel still has its bell, with the clapper bound in rags and a notice begging that it stay so.', 'inside', 'holy', 'grave'],
  ['plague village', 'End', 'ruin', 'Every door of a tumbledown village bears a faded plague cross, except one, which has three new locks.', 'inside', 'grave', 'wild'],
  ['shuttered inn', 'Rest', 'house', 'An old inn has its shutters nailed up and its key in the door. The slate outside says “One room left”.', 'inside'],
  ['battlefield', 'Field', 'camp', 'Rusty helmets litter an old battlefield. One banner still stands, and no track goes within ten paces of it.', 'grave'],
  ['mausoleum', 'Tomb', 'tomb', 'A marble tomb has bronze doors with seven bolts on the outside. Six of them have been drawn.', 'inside', 'grave'],
  ['fallen statue', 'Fall', 'ruin', 'A stone king as long as a ship lies on his face, and a stair goes in through his broken neck.', 'inside'],
  ['border fort', 'Keep', 'tower', 'The portcullis of an old fort hangs two feet off the ground, held up by one badly bent shield.', 'inside', 'below'],
  ['lone gateway', 'Gate', 'stones', 'A gateway stands with no wall on either side. The path into it is worn deep, and no path comes out.'],
  ['sinkhole', 'Pit', 'lair', 'The ground has fallen into a round black pit, and a ladder goes the first half of the way down.', 'inside', 'below', 'cave', ...DRY],
  ['fallen star', 'Star', 'stones', 'A lump of black iron lies in a scorched crater, and tugs at every buckle and blade within twenty paces.'],
  ['burnt manor', 'Hall', 'ruin', 'A manor has burnt to its chimneys, but for one upstairs room, which still has its curtains. The stair is charcoal.', 'inside', 'below'],
  ['ring of wagons', 'Halt', 'camp', 'Five wagons are chained wheel to wheel in a ring, and fenced with stakes that all point inwards.', ...DRY],
  ['hermitage', 'Cell', 'house', 'The door of a round stone hut has been walled up to a slot. On the sill are an empty bowl and a small bell.', 'inside', 'holy'],
  ['obelisk', 'Needle', 'stones', 'An obelisk has a tip of real gold. Climbers have cut handholds, and their names, to within six feet of it.'],
  ['carved spring', 'Spring', 'well', 'A spring runs from the mouths of two stone faces, one laughing and one weeping. A single cup hangs between them.', 'holy'],
  ['buried temple', 'Temple', 'shrine', 'Only the dome of a temple shows above ground. Through a hole in the top, something glints forty feet below.', 'inside', 'below', 'holy'],
  ['burnt town', 'Market', 'ruin', 'Nothing is left of a town but black streets and the vault of its counting house, whose door is warm to the touch.', 'inside', 'below', 'grave', 'wild'],

  ['windmill', 'Mill', 'tower', 'A windmill’s sails are chained to the ground, and strain to turn, wind or no wind. One pin holds the chain.', 'inside', ...OPEN],
  ['hill figure', 'Giant', 'stones', 'A giant has been cut into the ground, a hundred paces from head to heel, and the pupil of its eye is a trapdoor.', 'below', ...OPEN],
  ['thorn maze', 'Maze', 'tree', 'A maze of thorns has grown higher than a rider’s head. A red thread runs in at the entrance, and now and then it twitches.', 'green', 'clear', 'wooded'],
  ['tithe barn', 'Barn', 'house', 'The doors of a huge barn are sealed with a bishop’s wax. They bulge, and grain is trickling out underneath.', 'inside', 'clear'],
  ['stranded ship', 'Wreck', 'ruin', 'A two-masted ship lies far from any tide, with her hatches battened and her anchor cable running down into the earth.', 'inside', 'clear', 'marshy'],
  ['walled orchard', 'Orchard', 'tree', 'A walled orchard bears blossom and ripe fruit on the same boughs. The gate says “One each”.', 'green', 'clear', 'wooded'],
  ['tourney ground', 'Lists', 'camp', 'Rotting pavilions line a tourney ground. At the far end hangs a bright shield, with a hammer for challengers to strike it.', 'clear'],

  ['hollow oak', 'Oak', 'tree', 'An oak as wide as a cottage has a door in it, and a row of shoes outside, from a giant’s down to a baby’s.', 'inside', 'green', 'wooded'],
  ['hunting lodge', 'Lodge', 'house', 'A royal hunting lodge is roofed with antlers. A horn hangs in the porch, over the words “Blow, and have an hour’s start”.', 'inside', 'wooded'],
  ['charcoal camp', 'Clearing', 'camp', 'Three charcoal mounds stand in a clearing. Two are cold, and the third has a chimney pot and a small window.', 'wooded'],
  ['tree house', 'Roost', 'tree', 'Huts and rope bridges hang high in the trees. The only way up is a basket, and the winch is at the top.', 'inside', 'wooded'],
  ['sacred grove', 'Grove', 'tree', 'Every tree of a grove has an axe grown into it, and a face in the bark. One axe, of silver, is still loose.', 'holy', 'wooded'],
  ['witch’s cottage', 'Cottage', 'house', 'A crooked cottage has a fence of bones, and a herb garden in which every plant is labelled with an illness.', 'inside', 'wooded', 'marshy'],
  ['root cave', 'Den', 'lair', 'A fallen tree has torn open a cave with its roots. It is sinking back, and the gap is now about two feet.', 'inside', 'below', 'cave', 'wooded'],

  ['stilt house', 'Stilts', 'house', 'A house stands on stilts over deep mud. The plank walk to it is hung with little bells, and a punt lies alongside.', 'inside', 'marshy'],
  ['sunken church', 'Steeple', 'shrine', 'A church has sunk to its belfry. The bell rope leads down into black water, and has been knotted for climbing.', 'inside', 'holy', 'grave', 'marshy'],
  ['bog causeway', 'Causeway', 'stones', 'Two rows of marker posts lead over the bog to one dry island. One row is old, and the other freshly painted.', 'marshy'],
  ['offering pool', 'Pool', 'well', 'Gold rings lie in plain sight at the bottom of a clear pool, each on the finger of a brown, leathery hand.', 'holy', 'grave', 'marshy'],
  ['funeral barge', 'Barge', 'tomb', 'A black funeral barge has stuck in the reeds. It is heaped with gifts, and settles a little whenever it is touched.', 'grave', 'marshy'],

  ['old mine', 'Delving', 'lair', 'Rails run down into an old mine. A cart stands at the top with its brake on, and “Do not walk” is chalked on the side.', 'inside', 'below', 'cave', ...HIGH],
  ['sculptor’s quarry', 'Quarry', 'ruin', 'A stone giant lies half carved out of a quarry face. Only one wrist still joins it to the rock, and the chisel is there.', ...HIGH],
  ['painted cave', 'Cave', 'lair', 'Red handprints cover the mouth of a cave, all but one bare patch, under which stands a pot of wet paint.', 'inside', 'below', 'cave', ...HIGH],
  ['bath house', 'Baths', 'well', 'Steam rises from the pools of a ruined bath house. In the hottest, a bronze door can be seen under the water.', 'inside', ...HIGH],
  ['war beacon', 'Beacon', 'tower', 'A war beacon stands ready on its tower, tarred and dry. Whoever lights it will call out every spear for fifty miles.', 'inside', ...HIGH],
  ['hill fort', 'Rings', 'ruin', 'Three ramparts ring an ancient fort. The gates stand open, but a narrow, well-used path goes the long way round.', 'below', 'rough'],
  ['monastery', 'Priory', 'shrine', 'A monastery stands on a pillar of rock. The bridge to it has lost its planks, but both of the ropes look sound.', 'inside', 'holy', 'mountainous'],
  ['observatory', 'Eye', 'tower', 'A great brass spyglass juts from a dome on a crag. It has been cranked down from the stars, and points at the party.', 'inside', 'mountainous'],
  ['row of cliff tombs', 'Ledges', 'tomb', 'Painted coffins rest on pegs all the way up a cliff. They would make a ladder, and the topmost is gilded.', 'grave', ...HIGH],
  ['ice cave', 'Throat', 'lair', 'Blue ice fills the mouth of a cave, but for a crawlway. A yard inside the ice stands a traveller, holding out a key.', 'inside', 'below', 'cave', 'mountainous'],
  ['giant’s forge', 'Anvil', 'ruin', 'An anvil as big as a barn stands by a hearth with one live coal in it. Six people could just work the bellows.', 'mountainous'],

  ['watermill', 'Wheel', 'house', 'A watermill’s wheel is jammed with an iron-bound chest, and the water is piling up behind a cracked dam.', 'inside', 'river'],
  ['toll bridge', 'Bridge', 'tower', 'A gate tower stands on a bridge. The board of tolls asks a penny for a sheep, and for a traveller one true secret.', 'inside', 'river'],
  ['waterfall cave', 'Force', 'lair', 'Wet steps lead in behind a waterfall. No flame could be carried through it, and no shout heard.', 'inside', 'below', 'cave', 'river', ...HIGH],
  ['island hall', 'Holm', 'house', 'A round hall stands on piles, a bowshot from the shore. A causeway zigzags out to it, knee-deep under the water.', 'inside', 'lake'],
  ['wreckers’ light', 'Light', 'tower', 'A lamp tower stands on the shore, on wheels. Ruts lead from the safe landing to the rocks where it is now.', 'inside', 'lake'],
];

// biome-ignore format: one line to a row
const GREAT: Line[] = [
  ['buried city', 'Undermarch', 'ruin', 'A landslip has laid open one street of a buried city. Its lamps are burning, and it runs on downhill for miles.', 'inside', 'below', 'grave'],
  ['wizard’s tower', 'The Hanging Tower', 'tower', 'A black tower hangs upside down in the air, moored by one chain. Its lowest window is open, and the chain is rusting.', 'inside'],
  ['dragon’s skeleton', 'Wyrmfall', 'lair', 'A dragon’s skeleton lies across half a mile. A stair winds up into the skull, and between the ribs the heart still beats.', 'inside', 'grave'],
  ['sleeping army', 'The Long Muster', 'camp', 'Ten thousand soldiers lie asleep in their ranks, under the dust of centuries. The general’s tent is open, and a trumpet hangs on the pole.', 'inside'],
  ['world tree', 'The Ladder Ash', 'tree', 'One tree goes up out of sight, with a road spiralling round its trunk. The milestone at its foot says “Moon, 9”.', 'inside', 'holy'],
  ['emperor’s tomb', 'The Ninth Emperor’s Stair', 'tomb', 'A stepped tomb stands as high as a hill, with nine doors. Eight were built to kill thieves, and the builders’ plan is carved on the wall, in a riddle.', 'inside', 'below', 'grave'],
  ['walking castle', 'Castle Errant', 'tower', 'A castle kneels on four stone legs at the end of a line of huge footprints. The drawbridge is down, and one leg is stirring.', 'inside'],
  ['chained god', 'The Debtor', 'shrine', 'A god sits chained to the ground, so long still that a temple has been built in its lap. Its eyes follow the party, then turn to the lock.', 'inside', 'holy'],
  ['door to the underworld', 'The Low Door', 'lair', 'A door sixty feet high lies flat in the ground, wedged ajar with a ship’s mast. From below, someone long dead calls one of the party by name.', 'inside', 'below', 'grave'],
  ['lost library', 'The Last Library', 'ruin', 'Seven domes cover a library of every book that was ever burnt. Readers are welcome, says the gate, but must leave a memory as a pledge.', 'inside', 'below'],
];

function kindTable(id: string, name: string, lines: Line[]): Table<KindRow> {
  const rows = lines.map(([kind, noun, symbol, sight, ...marks]) => ({
    text: `${capitalised(kind)}: ${sight}`,
    noun,
    symbol,
    has: marks.filter((mark) => FEATURES.includes(mark)),
    needs: marks.filter((mark) => !FEATURES.includes(mark)),
  }));
  return evenTable(id, name, rows);
}

export const FIND_KINDS = kindTable('kinds', 'Kind of find', KINDS);
export const GREAT_FINDS = kindTable('great', 'Great find', GREAT);

/** Each goes before a kind's noun, as in Widow’s Tower. */
export const FIND_NAMES = wordTable(
  'names',
  'Name of a find',
  `Widow’s, Hangman’s, Magpie, Corbie, Hob’s, Tinker’s, Bishop’s, Beggar’s, Traitor’s, Piper’s, Old Meg’s, Black Annis’s,
  Saint Orrin’s, Saint Ebba’s, Mad Wat’s, Blind Harry’s, Queen Isaut’s, King Orm’s, Long Tom’s, Mother Carey’s, Jackdaw,
  Adder, Owl, Hare’s, Wolf’s, Cuckoo, Nettle, Hemlock, Wormwood, Bittern, Candlemas, Midwinter, Lammas, Friday’s, Penny,
  Farthing, Sixfinger, Threecrow, Coldhand, Greymantle, Redcloak, Lackland, Neverhome, Sorrow’s, Fool’s, Miser’s, Liar’s,
  Orphan’s, Sexton’s, Reeve’s, Marshal’s, Pilgrim’s, Stranger’s, Sleeper’s, Whistler’s, Dunstan’s, Gudrun’s, Maud’s,
  Ketil’s, Osric’s`,
);
