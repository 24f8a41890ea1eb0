// Our own lists, from folklore. Seeded links depend on their order and their numbers.
import { creaturesOf } from './creature';

export const UNUSUAL = creaturesOf(
  'paw',
  ['basilisk', '1', 'Crowned and scaly, with eyes best not met.', 'slither'],
  ['manticore', '1', 'A lion’s body, a man’s face and a tail full of spines.'],
  ['chimera', '1', 'Lion, goat and serpent, with fire on the breath.'],
  ['unicorn', '1', 'Milk-white, with a spiral horn a yard long.', 'hoof'],
  ['centaur', '2d4', 'Archer above and horse below.', 'hoof'],
  ['minotaur', '1', 'A bull’s head on a wrestler’s shoulders.', 'hoof'],
  ['gorgon', '1', 'Veiled, with hair that moves under the veil.', 'slither'],
  ['sphinx', '1', 'A lion’s body, folded wings and a scholar’s face.'],
  ['barghest', '1', 'Black, shaggy and calf-sized, with eyes like coals.'],
  ['will-o’-the-wisp', 'd4+1', 'Lantern light, with no lantern and no hand.', 'wisp'],
  ['hag', '1', 'Old and stooped, with iron teeth.', 'foot'],
  ['weretiger', '1', 'Striped and upright, with rings on the claws.'],
);

export const UNDEAD = creaturesOf(
  'wisp',
  ['skeleton', '3d6', 'Brown bones in rusted mail.', 'foot'],
  ['zombie', '2d6', 'Slow, grey and never resting.', 'foot'],
  ['ghoul', '2d4', 'Grey and stooping, with earth under the nails.', 'foot'],
  ['bog body', '2d4', 'Tanned like leather, with a cord still round the neck.', 'foot'],
  ['barrow wight', 'd3+1', 'Cold eyes under an ancient crown.'],
  ['draugr|draugar', 'd4+1', 'Swollen and blue-black, in armour that drips brine.', 'boot'],
  ['ghost', '1', 'Dressed in an old fashion, and not quite there.'],
  ['banshee', '1', 'Grey cloak, long white hair and eyes red from weeping.'],
  ['revenant', '1', 'A stained shroud, and the wound still open.', 'foot'],
  ['headless rider', '1', 'Cloaked and mounted, with nothing above the collar.', 'hoof'],
  ['corpse candle', 'd6+1', 'Blue flame, at the height of a mourner’s hand.'],
  ['vampire', '1', 'Pale and well dressed, and casting no shadow.', 'boot'],
);

export const DEMONS = creaturesOf(
  'claw',
  ['night mare', '1', 'Squat and shadowy, and felt as a weight on the chest.', 'wisp'],
  ['alp', '1', 'Small and hunched, under a cap that never comes off.'],
  ['incubus|incubi', '1', 'Handsome, soft-spoken and cold to the touch.', 'boot'],
  ['succubus|succubi', '1', 'Lovely, in a cloak that might be wings.', 'boot'],
  ['empusa', '1', 'Flaming hair, one leg of brass and one of a donkey.', 'hoof'],
  ['lamia', '1', 'Woman to the waist, and serpent below.', 'slither'],
  ['nuckelavee', '1', 'Horse and rider in one flesh, with no skin.', 'hoof'],
  ['drude', '1', 'Grey smoke in the shape of a hag, on the feet of a goose.'],
  ['aufhocker', '1', 'Small and long-armed, and far heavier than seems possible.', 'paw'],
  ['cacodemon', '1', 'Never the same shape for two glances together.', 'wisp'],
  ['plague demon', '1', 'Thin and sallow, with a broom and a halo of flies.', 'foot'],
  ['storm demon', '1', 'Whirling air, with a face in the middle.', 'wisp'],
);

export const DEVILS = creaturesOf(
  'hoof',
  ['imp', '1', 'Cat-sized and bat-winged, with a needle grin.', 'claw'],
  ['crossroads devil', '1', 'Well-cut black clothes, and a paper ready for signing.'],
  ['horned devil', '1', 'Red hide, a fork and a reek of brimstone.'],
  ['hellhound', '1', 'Soot-black, with paws that leave scorch marks.', 'paw'],
  ['chort', '1', 'A pig’s snout, a goat’s legs and a pack of cards.'],
  ['krampus', '1', 'Shaggy and long-tongued, with chains and a basket.'],
  ['limping devil', '1', 'Dressed as a dandy, with two sticks and one hoof.'],
  ['bridge devil', '1', 'A mason’s apron, with a tail beneath.'],
  ['tally devil', '1', 'A clerk’s gown, and a sack of careless words.', 'claw'],
  ['furnace devil', '1', 'Black as a stove, and glowing at the seams.'],
  ['devil’s huntsman', '1', 'A horn, a black horse and no face under the hat.'],
  ['fiddling devil', '1', 'Long fingers, a red fiddle and a tapping hoof.'],
);

/** Those that only a standard table or a note brings. */
export const OTHER_MARVELS = creaturesOf(
  'paw',
  ['werebear', '1', 'Huge and shaggy, with a thoughtful, human look.'],
  ['wereboar', 'd3+1', 'Tusked and red-eyed, in the rags of clothes.', 'hoof'],
  ['wererat', '2d4', 'Whiskered and upright, with a belt full of knives.'],
  ['werewolf', 'd4+1', 'A wolf’s pelt and muzzle, and human eyes.'],
  ['dryad', '1', 'Skin like birch bark, and leaves for hair.', 'wisp'],
  ['woodwose', 'd4+1', 'Human in shape, and hairy from head to foot.', 'foot'],
  ['leshy', '1', 'Green-bearded, and as tall as whatever is nearest.', 'foot'],
  ['redcap', 'd4+1', 'Little and old, in iron boots and a wet red hat.', 'boot'],
  ['boggart', '1', 'Small and shaggy, and jingling with stolen buckles.', 'foot'],
  ['mountain giant', '1', 'Grey and lichened, and easily taken for a crag.', 'foot'],
  ['mermaid', 'd4+1', 'Combs, mirrors and a flash of scales.', 'ripple'],
  ['selkie', 'd6+1', 'A seal’s skin, and a person’s eyes.', 'ripple'],
  ['siren', 'd2+1', 'A seabird’s body, a woman’s face and a voice that carries.', 'feather'],
);
