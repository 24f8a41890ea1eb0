// Things seen, heard and smelt by water and on it. Add a line at the end of its list.
import type { Line } from './needs';

export const RIVER_BY_DAY: Line[] = [
  ['A kingfisher goes by, so blue that you doubt it afterwards.', 'calm', 'thaw'],
  ['Dead grass hangs in the bushes above your heads, where the last flood left it.'],
  ['A trout holds its place in the current, with its shadow pinned beneath it.', 'clear', 'calm', 'thaw'],
  ['An otter has left half a fish on a stone, and means to come back for it.'],
  ['A whole tree sails past, with a bird riding on it.', 'thaw'],
  ['The same stick goes round and round in an eddy, and may have done for days.', 'thaw'],
  ['You can hear stones knocking together on the riverbed.', 'calm', 'thaw'],
  ['Mayflies rise off the water like smoke, and the fish are making rings.', 'warm', 'dry'],
  ['Martins have riddled the bank with holes, and each one has a face in it.', 'warm'],
  ['The mud at the edge is a register of everything that drank here.', 'thaw'],
  ['A frayed rope is tied to a stake on this bank. There is a stake on the other, too.', 'far'],
  ['The water has turned the colour of ale, and carries a head of foam.', 'rain'],
  ['Plates of ice turn in the current, hissing where they touch.', 'frost'],
  ['A salmon throws itself at the rapids, falls back, and tries again.', 'autumn', 'thaw'],
  ['The current has drilled a round hole in the rock, and left the pebble inside.'],
];

export const RIVER_BY_NIGHT: Line[] = [
  ['The river is louder in the dark, and seems to have voices in it.', 'thaw'],
  ['Bats are sipping from the water on the wing.', 'warm'],
  ['A fish jumps, and lands like a dropped plank.', 'calm', 'thaw'],
  ['The moon lies in the current, forever being pulled to pieces.', 'clear', 'thaw'],
  ['A breath of wet stone tells you where the bank is.'],
  ['On the far bank, something stops drinking.', 'calm'],
];

export const LAKE_BY_DAY: Line[] = [
  ['The water holds a second sky, until a fish spoils it.', 'still', 'far', 'thaw'],
  ['A grebe dives, and comes up nowhere near where you were watching.', 'calm', 'thaw'],
  ['Swans take off, running on the water with a noise like applause.', 'calm', 'thaw', 'green'],
  ['A sunken boat lies in the shallows, with small fish for a crew.', 'calm', 'thaw'],
  ['A few yards out, the water goes from gold to black in one step.', 'thaw', 'far'],
  ['The beach is all flat stones, each one perfect for skimming.'],
  ['A long ripple crosses the lake, with nothing at the front of it.', 'still', 'thaw', 'far'],
  ['An osprey hits the water, and labours off with a fish held like a lance.', 'dry', 'thaw'],
  ['Water and fog meet without a seam, and a duck swims through the air.', 'fog', 'thaw'],
  ['Old shorelines run along the bank like steps. The lake was once much larger.'],
  ['The ice sings, a long falling note that runs from shore to shore.', 'frost', 'calm'],
  ['The rain covers the lake with rings, and a sound like frying.', 'rain', 'calm'],
];

export const LAKE_BY_NIGHT: Line[] = [
  ['A diver wails across the water, like someone who has lost a child.', 'calm', 'thaw', 'green'],
  ['The moon lays a path over the lake, straight to your feet.', 'clear'],
  ['After a long quiet, three small waves arrive on the shore.', 'still', 'thaw'],
  ['The lake is only a wider, flatter piece of the dark.'],
  ['A raft of sleeping ducks drifts by, with one awake.', 'calm', 'thaw'],
  ['A smell of weed and cold iron comes off the water.'],
];

export const SHORE_BY_DAY: Line[] = [
  ['A gull drops a mussel on the rocks, and another gull gets it.', 'calm'],
  ['Each wave drags the shingle back with a long, rattling breath.'],
  ['A seal stands up in the swell, and watches you out of sight.', 'calm', 'far'],
  ['The tide has left a line of weed, corks and one carved wooden hand.'],
  ['Your lips taste of salt.'],
  ['Little birds chase each wave out, and are chased back in.', 'calm'],
  ['A whale’s jaw lies above the tideline, big enough to be a gate.'],
  ['A crab backs under a stone, holding up both fists.', 'thaw'],
  ['Cormorants stand along a reef, hanging out their wings to dry.', 'dry'],
  ['A hole in the rocks sighs, and then spits higher than a house.'],
  ['The ribs of a ship stick out of the sand, bearded with green.'],
  ['Foam blows inland in trembling lumps.', 'windy'],
  ['Rotting kelp lies in heaps, hopping with sand fleas.', 'warm'],
  ['The waves come in thick and slow, grey with slush.', 'frost'],
  ['You can hear surf in the fog, and it seems to be on three sides.', 'fog'],
];

export const SHORE_BY_NIGHT: Line[] = [
  ['Each wave breaks in a line of cold green fire.', 'warm'],
  ['Seals are singing on the rocks, very nearly in words.', 'calm'],
  ['You feel the big waves through your feet before you hear them.'],
  ['One light shows far out at sea, dips, and does not show again.', 'far'],
  ['The surf is a pale line, rubbed out and drawn again.'],
  ['A turtle is hauling herself up the sand, sighing like an old woman.', 'tropical', 'calm'],
  ['Seabirds cackle in their burrows, right under your boots.', 'warm'],
];

export const SEA_BY_DAY: Line[] = [
  ['Porpoises ride the bow, and roll over to look at you.', 'calm'],
  ['A small land bird comes aboard, too tired to be afraid.'],
  ['The water changes from green to ink along a line as sharp as a hem.', 'far'],
  ['A whale blows nearby. Its breath is appalling.', 'calm'],
  ['Jellyfish pass beneath the keel, hundreds of them, all pulsing.', 'calm', 'thaw'],
  ['Gannets fold up and fall into the sea like thrown spears.', 'far'],
  ['An oar floats past, shaggy with barnacles.'],
  ['Salt has dried white in your eyebrows.', 'far'],
  ['A fin keeps pace astern, in no hurry.', 'calm'],
  ['The sea boils with small fish. Something underneath is herding them.', 'calm'],
  ['The fog gives back the creak of your own boat, from a little way off.', 'fog'],
  ['The bilge smells of tar and of every fish that was ever in it.'],
  ['A flying fish lands in the boat, as surprised as anyone.', 'tropical'],
  ['Spray freezes on the ropes, until they are as thick as wrists.', 'frost'],
  ['A petrel patters along the troughs, as if the water were too cold to stand on.', 'breeze'],
  ['A long swell lifts you and sets you down: old news of weather somewhere else.', 'still'],
];

export const SEA_BY_NIGHT: Line[] = [
  ['Your wake glows green, and so does a hand dipped over the side.', 'calm', 'thaw'],
  ['The masthead draws slow circles among the stars.', 'clear'],
  ['Something surfaces alongside, breathes, and goes down.', 'calm'],
  ['A thin, sliding song comes up through the planks.', 'calm'],
  ['You hear each wave coming, and never see it.'],
  ['Something bumps along the whole length of the keel.'],
  ['For one breath you smell earth and leaves. Then it is all salt again.', 'calm', 'thaw'],
];
