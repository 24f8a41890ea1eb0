// Our own lists, from history and folklore. Seeded links depend on their order and their numbers.
import { creaturesOf } from './creature';

export const MEN = creaturesOf(
  'boot',
  ['bandit', '3d6', 'Hooded, with bows and mismatched armour.'],
  ['brigand', '4d6', 'Hard-faced and well armed, in no lord’s colours.'],
  ['merchant', '2d6', 'Good cloth, ink-stained fingers and well-roped bales.'],
  ['nomad', '4d6', 'Felt coats, weathered skin and saddles hung with all a household needs.', 'hoof'],
  ['patrol|soldiers on patrol|soldier on patrol', '2d6+4', 'Spears, mail and well-greased boots.'],
  ['adventurer', 'd4+3', 'Travel-stained, and carrying far too much rope.'],
  ['pilgrim', '3d6', 'Ash staff, tin badges and worn-out shoes.'],
  ['hunter', 'd6+1', 'Dun leather, a boar spear and a soft tread.'],
  ['mercenary', '3d6', 'Bright slashed sleeves and well-kept steel.'],
  ['pedlar', '1', 'Hung about with pans, pins and ribbons.'],
  ['knight errant|knights errant', '1', 'A dented shield, and a surcoat faded by the road.', 'hoof'],
  ['hermit', '1', 'Barefoot, and out of the habit of talking.', 'foot'],
);

export const HUMANOIDS = creaturesOf(
  'foot',
  ['goblin', '4d4', 'Small and sharp-toothed, in gear stolen from larger folk.'],
  ['kobold', '4d6', 'Small and wizened, with a miner’s blue lamp.'],
  ['hobgoblin', '3d4', 'Man-sized and orange-eyed, with every buckle polished.', 'boot'],
  ['orc', '3d6', 'Tusks, scars and black iron.', 'boot'],
  ['bugbear', '2d4', 'Huge and hairy, and horribly soft of foot.'],
  ['ogre', 'd4+1', 'Nine feet tall, in a smock of stitched sacks.'],
  ['troll', 'd2+1', 'Long arms, a longer nose and moss down the back.'],
  ['hill giant', 'd2+1', 'Dressed in whole hides, with a tree for a club.'],
  ['cyclops|cyclopes', '1', 'As tall as a house, with a shepherd’s crook and a single eye.'],
  ['dwarf|dwarves', '2d6', 'Short and broad, with iron rings in a plaited beard.', 'boot'],
  ['elf', '2d6', 'Tall and grey-cloaked, with eyes older than the face.', 'boot'],
  ['gnome', '2d6', 'Knee-high and earth-brown, with a great many pockets.', 'boot'],
);

/** Those that only a column, a standard table or a note brings. */
export const OTHER_FOLK = creaturesOf(
  'boot',
  ['troglodyte', '2d6', 'Pale scales, a low crest and a stink that carries.', 'claw'],
  ['gnoll', '2d6', 'Stooping and hyena-headed, with a laugh to match.', 'paw'],
  ['lizard man', '2d4', 'Green scales, a tall crest and weapons of bone.', 'claw'],
  [
    'NPC party|members of an NPC party|member of an NPC party',
    'd4+4',
    'Seasoned and well equipped, with old scars and new boots.',
  ],
  ['Sadhakarani merchant', '2d6', 'Layered silks, strange wares and a prickle of magic.'],
  ['Sadhakarani nomad', '4d6', 'Travel-worn robes, charms on every strap and a prickle of magic.', 'hoof'],
  ['beggar', 'd6+1', 'Rags, a wooden bowl and eyes that miss nothing.', 'foot'],
  ['cutpurse', 'd3+1', 'Soft shoes, loose sleeves and a forgettable face.'],
  ['watchman', '2d4', 'Lantern, staff and a badge of office.'],
  ['reveller', '3d4', 'Flushed, garlanded and splashed with wine.'],
  ['noble', '1', 'Furs, rings and an expectation of being obeyed.'],
  ['friar', 'd4+1', 'Rope belts and a collecting box.'],
  ['alchemist', '1', 'Stained fingers and no eyebrows.'],
  ['farmer', '2d4', 'Muddy to the knee, with hands like roots.'],
  ['drover', 'd4+1', 'Hazel stick, greasy hat and the smell of cattle.'],
  ['strolling player', '2d4', 'Patched finery, and greasepaint behind the ears.'],
  ['charcoal burner', 'd4+1', 'Sooty and short of sleep.'],
  ['peat cutter', 'd6+1', 'Stained brown to the elbows, with a long narrow spade.'],
  ['miner', '2d6', 'Grey with rock dust, with a candle stub in the hat.'],
  ['fisherman', '2d4', 'Scale-flecked oilskins, in a tarred boat.', 'ripple'],
  ['bargeman', 'd6+1', 'Broad-backed, on a barge that sits low in the water.', 'ripple'],
  ['smuggler', '2d4', 'Dark clothes, in a boat with muffled oars.', 'ripple'],
  ['pirate', '4d6', 'Tar, earrings and knives, in a fast boat.', 'ripple'],
  ['merchant sailor', '3d6', 'Barefoot and salt-stained, aboard a round-bellied cog.', 'ripple'],
);
