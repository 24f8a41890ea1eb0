// Our own lists, from nature and folklore. Seeded links depend on their order and their numbers.
import { creaturesOf } from './creature';

export const ANIMALS = creaturesOf(
  'paw',
  ['wolf', '2d6', 'Lean flanks, grey fur and yellow eyes.'],
  ['brown bear', '1', 'Humped shoulders, small eyes and claws as long as fingers.'],
  ['wild boar', 'd6+1', 'Bristling backs and yellow tusks.', 'hoof'],
  ['red deer|red deer', '3d6', 'Russet coat, fine legs and ears that never keep still.', 'hoof'],
  ['aurochs|aurochs', '2d4', 'Black and long-horned, as tall as a man at the shoulder.', 'hoof'],
  ['wild horse', '3d4', 'Dun and shaggy, with a dark stripe down the back.', 'hoof'],
  ['lynx', '1', 'Tufted ears and a steady yellow stare.'],
  ['adder', 'd4+1', 'Red eyes, and a black zigzag from neck to tail.', 'slither'],
  ['ibex|ibex', '2d6', 'Swept-back horns, and hooves that could stand on a coin.', 'hoof'],
  ['elk|elk', 'd3+1', 'Long legs, and antlers like shovels.', 'hoof'],
  ['cave bear', '1', 'A domed skull on a hill of fur.'],
  ['giant toad', 'd4+1', 'Boulder-sized and warty, with golden eyes.', 'claw'],
  ['giant rat', '3d6', 'Terrier-sized, with greasy fur and orange teeth.'],
  ['wild goat', '2d6', 'Shaggy and rank, with slotted yellow eyes.', 'hoof'],
  ['fox', '1', 'Red coat, black stockings and a white-tipped brush.'],
  ['wildcat', '1', 'Broad head, flat ears and a thick ringed tail.'],
  ['crocodile', 'd4+1', 'Bark-like hide, and a great many teeth.', 'ripple'],
  ['elephant', '2d4', 'Grey and wrinkled, with ears like tent flaps.', 'foot'],
  ['tiger', '1', 'Orange and black, with paws as wide as plates.'],
  ['giant piranha', '2d4', 'As long as a leg, and mostly jaw.', 'ripple'],
);

export const FLYERS = creaturesOf(
  'feather',
  ['raven', '3d6', 'Glossy black, heavy-beaked and far too clever.'],
  ['giant eagle', 'd2+1', 'A hooked yellow beak, and wings as wide as a barn.'],
  ['giant bat', '2d6', 'Leathery wings and a squeal at the edge of hearing.', 'claw'],
  ['giant owl', '1', 'A pale dish of a face, and feathers that make no sound.'],
  ['harpy', 'd6+1', 'A woman’s face on the body of a vulture.'],
  ['griffin', 'd2+1', 'Eagle in front and lion behind, with an eye for horses.'],
  ['hippogriff', '2d4', 'Eagle’s beak and wings, on the body of a horse.'],
  ['pegasus|pegasi', 'd4+1', 'White and swan-winged, and never yet shod.'],
  ['gargoyle', 'd4+1', 'Grinning stone that should not be able to fly.', 'claw'],
  ['cockatrice', '1', 'Cockerel in front and serpent behind, with a stare like flint.'],
  ['strix|striges', '2d4', 'Long-beaked and ragged, and smelling of blood.'],
  ['roc', '1', 'Wings that could roof a village.'],
);

export const INSECTS = creaturesOf(
  'scuttle',
  ['giant ant', '3d6', 'Dog-sized and rust-red, with jaws like shears.'],
  ['giant bee', '2d6', 'Thick gold fur, and a drone that can be felt in the teeth.'],
  ['giant hornet', 'd6+1', 'Black and yellow, with a sting like a dagger.'],
  ['giant stag beetle', 'd4+1', 'Glossy armour and clashing antlers.'],
  ['giant glow-worm', '2d4', 'Soft and segmented, with a green lamp in the tail.'],
  ['giant spider', 'd3+1', 'Bristling legs, clustered eyes and silk as thick as cord.'],
  ['giant centipede', '2d4', 'A ripple of red legs, two yards long.'],
  ['giant scorpion', '1', 'Claws like a smith’s tongs, and a bead of venom on the tail.'],
  ['giant dragonfly', 'd4+1', 'Enamel blue, with wings like leaded glass.'],
  ['giant tick', '2d4', 'Flat and leathery, and as broad as a shield.'],
  ['giant mantis|giant mantises', '1', 'Green and stick-thin, with forelegs like saws.'],
  ['swarm of midges|swarms of midges', 'd3+1', 'Whining smoke that gets inside armour.'],
);

export const SWIMMERS = creaturesOf(
  'ripple',
  ['giant pike|giant pike', 'd2+1', 'Long and mottled green, with an undershot jaw.'],
  ['giant eel', 'd4+1', 'Black coils, as thick as a thigh.'],
  ['giant leech', '2d4', 'Slick, ribbed and as long as an arm.'],
  ['giant crayfish', 'd4+1', 'Mud-brown armour, long feelers and heavy claws.'],
  ['giant catfish', '1', 'Whiskers, and a mouth as wide as a door.'],
  ['giant sturgeon|giant sturgeon', '1', 'A ridge of bony plates, longer than a boat.'],
  ['otter', '2d4', 'Sleek fur, stiff whiskers and clever paws.'],
  ['nixie', '2d6', 'Green hair, a sweet voice and a hem that is always wet.'],
  ['kelpie', '1', 'Horse-shaped, black and handsome, with weed in the mane.'],
  ['grindylow', 'd6+1', 'Green teeth, and arms that are much too long.'],
  ['vodyanoy', '1', 'Frog-faced and ancient, with a beard of slime.'],
  ['afanc', '1', 'Half beaver and half crocodile, and as big as a barge.'],
);

export const DRAGONS = creaturesOf(
  'claw',
  ['firedrake', '1', 'Red scales, and smoke between the teeth.'],
  ['frost drake', '1', 'White scales, and breath that falls as rime.'],
  ['barrow dragon', '1', 'Old and grey, with coins lodged among the scales.'],
  ['young dragon', 'd2+1', 'Pony-sized, quarrelsome and always hungry.'],
  ['wyvern', '1', 'Two legs, two wings and a barbed tail.'],
  ['lindworm', '1', 'Long and wingless, with just two clawed legs.', 'slither'],
  ['knucker', '1', 'Eel-smooth coils, small wings and the smell of deep water.', 'ripple'],
  ['tatzelwurm', 'd3+1', 'A cat’s face and forepaws, on a stubby serpent’s body.', 'slither'],
  ['hydra', '1', 'Seven necks to a body, and a scar where there was an eighth.'],
  ['zmey', '1', 'Green and three-headed, and seldom of one mind.'],
  ['guivre', '1', 'Horned and serpent-bodied, with breath like a sickroom.', 'slither'],
  ['amphiptere', 'd4+1', 'Legless and scaled, with bright feathered wings.', 'feather'],
);

/** Those that only a standard table or a note brings. */
export const OTHER_BEASTS = creaturesOf(
  'paw',
  ['dire wolf', 'd4+1', 'Pony-sized, with a grizzled ruff and jaws that crack bone.'],
  ['stray dog', '2d6', 'All ribs, burrs and teeth.'],
  ['loose bull', '1', 'A brass nose ring, and a yard of broken rope.', 'hoof'],
  ['seal', '3d6', 'Round head, dappled hide and large dark eyes.', 'ripple'],
  ['shark', 'd6+1', 'Slate-grey, with a notched fin and flat black eyes.', 'ripple'],
  ['whale', 'd3+1', 'A spout, then a back like a sandbank.', 'ripple'],
  ['giant crab', 'd6+1', 'Barnacled shell, as broad as a cartwheel.', 'ripple'],
  ['sea serpent', '1', 'Hump after hump, and a mane like kelp.', 'ripple'],
  ['kraken|kraken', '1', 'Island-sized, with arms as long as masts.', 'ripple'],
  ['albatross', '1', 'White and hook-billed, with wings as long as oars.', 'feather'],
);
