// What a group is doing when it is sighted. Each row must hold for any number, reaction, ground and hour, so it has no
// subject and takes no side. Whatever else a row depends on is listed after it. Seeded links depend on the order.
import { itemAt } from '../lists';
import { OUR_OWN, type Row, type Table } from '../tables/table';
import type { Kind, Trait } from './creatures/natures';

/** `wild` is anywhere outside a city, and `calm` is any weather short of heavy rain or a high wind. */
export type Need = Trait | 'several' | 'land' | 'wild' | 'calm';

export interface ActivityRow extends Row {
  needs?: readonly Need[];
  /** In a group, only one of them is doing it. */
  isJustOne?: boolean;
}

type Line = readonly [text: string, ...marks: (Need | 'just one')[]];

const PEOPLE: Line[] = [
  ['Puzzling over a map that shows a village where nobody has heard of one.', 'calm'],
  ['Carrying a locked iron box. There is no key, and the imp inside has begun to knock.'],
  ['Searching for a girl of seven, last seen following a white dog.'],
  ['Bringing in a bound prisoner, who wears a noble’s ring turned inwards.'],
  ['Binding a sword cut, from a duellist who is ten minutes behind and means to finish.', 'just one'],
  ['Hurrying to a wedding with the dowry. If it is late, the feud begins again.'],

  ['Counting a bag of new coins, all struck with the head of a king who is not yet crowned.'],
  ['Carrying a sealed letter for a stranger, who happens to be one of the party.'],
  ['Hiding the first spots of a fever, a day’s travel from the only healer who can cure it.', 'just one'],
  ['Hunting a thief. The description, if anyone asks, fits one of the party rather well.'],
  ['Keeping a large, warm egg wrapped in blankets, and glancing often at the sky.'],
  ['Coming away from a treasure hunt in a burning house, singed and without the baggage.'],

  ['Looking to sell a fine sword quickly, before its owner’s brothers catch up.'],
  ['Slipping away from six robbers, who are lying in wait further along the party’s way.'],
  ['Following a needle on a thread. It points to cursed gold, and is swinging towards the party.', 'calm'],
  ['Minding a foundling in a basket. A crest has been cut from its shawl.'],
  ['Throwing away a small stone idol, for the fifth time. It is always back by morning.'],
  ['Taking a ransom to a meeting place close by, and twenty gold pieces short.'],

  ['Coaxing a caged jackdaw, which knows the way to a hoard and tells one word a day.'],
  ['Fleeing a debt. The collector is an hour behind, and pays well for news.'],
  ['Racing to tell an heir of a lord’s death, before the cousins get there.'],
  ['Carrying half of a stone tablet, and seeking the hermit who has the rest of the prophecy.'],
  ['Down to the last crust, with a purse full of garnets and nothing to spend them on.', 'wild'],
  ['Smuggling a runaway bride, poorly disguised as a servant.'],

  ['Quarrelling in whispers over who leads, now that the chief has vanished from a closed tent.', 'several'],
  ['Drawing lots for who goes back to fetch the one left behind. The draw is rigged.', 'several'],
  ['Trying a companion for theft. The real thief is acting as judge.', 'several'],
  ['Sharing out a find, and stuck on a jewelled cup that will not divide.', 'several'],
  ['Taking a coffin home for burial. It is far too heavy, and has air holes.', 'several'],
  ['Leading a riderless warhorse, found an hour ago with dispatches under the saddle.', 'land'],

  ['Digging ten paces from a marked stone, and about to give up a foot above the chest.', 'land'],
  ['Heaving at a cart with a broken axle. Under the turnips are forty crossbows.', 'land'],
  ['Filling in a grave. A bell hangs on the marker, and its string has just twitched.', 'land'],
  ['Moving a boundary stone a good way from where it belongs, for a fee.', 'land', 'wild'],
  [
    'Baiting a covered pit, right on the party’s path, for a beast that has taken three people.',
    'land',
    'wild',
  ],
  ['Letting a rope down a hole, where a ghoul with a very polite voice is offering a reward.', 'land'],
];

const BEASTS: Line[] = [
  ['Fleeing from a band of trophy hunters, who are five minutes behind and shoot at any movement.'],
  ['Nosing round a smugglers’ cask, drawn by what is leaking from it.', 'body'],
  ['Following a thin piping. The piper is gathering an army of beasts, a mile away.', 'calm'],
  ['Giving one spot a wide berth. A cursed silver cup gleams in the middle of it.'],
  ['Glowing faintly, after feeding among a wizard’s lost baggage. Three flasks are still whole.'],
  ['Going round and round a carved stone, which hums when it is touched.'],

  ['Returning again and again to a dead messenger, whose satchel is still buckled.'],
  ['Keeping a tax collector trapped in a barrel. He has the takings in there with him.'],
  [
    'Being stalked by an old hunter, who has spent three days on the chase and will not thank the party.',
    'body',
  ],
  ['Casting about for a scent. It comes from a charm that somebody has slipped into the party’s packs.'],
  ['Being studied by a scholar in a hide, who will pay for a live specimen.'],
  ['Sickening from poisoned bait. More lies about, and it looks like good food.', 'body'],

  ['Heading for home, which is a ruin that is on no map and has never been robbed.', 'wild'],
  ['Daubed with blue, as sacred to a shrine whose wardens are watching.', 'land', 'body'],
  ['Tearing free of a net, whose owners are on the way back.', 'just one', 'body'],
  ['Wearing a silver band, engraved with a lady’s name and the promise of a reward.', 'just one', 'body'],
  ['Guarding young, which are hidden just where the party means to pass.', 'body'],
  [
    'Carrying an arrow in an old wound. It has the gold fletching of a prince who went missing.',
    'just one',
    'large',
  ],

  ['Showing human wit, having been human until a hag’s curse. There is one day left to lift it.'],
  ['Serving as a witch’s eyes. Whatever happens here, she will know of it within the hour.'],
  ['Furred with a grey mould, which spreads by touch and comes from a broken jar close by.', 'body'],
  ['Investigating a lost pack. It holds a week’s food, and a diary that stops in mid-word.'],
  ['Growing frantic, a minute before a tremor that nobody else can feel coming.'],
  ['Newly escaped from a duke’s menagerie. The keeper will hang unless there is a capture.', 'body'],

  ['Sparring for first place. The loser is about to bolt, straight through the party.', 'several', 'large'],
  [
    'Crowding round one that is caught in a trap. It was set for people, and there are more.',
    'land',
    'several',
    'body',
  ],
  [
    'Following an old, pure white leader, whose death is said to bring seven bad harvests.',
    'several',
    'body',
  ],
  ['Feeding on a dead mule, which still wears two full saddlebags.', 'land', 'hunter'],
  ['Following a trail of blood. The spy who left it is hiding close by, still alive.', 'land', 'hunter'],
  ['Making off with a boot. The deed to an inn is rolled up inside it.', 'just one', 'hunter', 'body'],

  ['Closing in on a boy with a sling, who has not noticed.', 'hunter', 'large', 'land'],
  ['Scraping at loose earth, and laying bare the corner of a trapdoor.', 'large', 'land'],
  ['Trailing a length of chain, with a manacle and a bunch of keys caught on the end.', 'just one', 'large'],
  ['Lingering round an overturned cart. The carter is underneath, keeping very still.', 'land'],
  ['Drunk on a burst barrel of mead. Five more are whole, and bear an abbey’s brand.', 'land'],
  ['Keeping to a fresh grave, as if waiting. Whoever is in it is not dead.', 'land'],
];

const MONSTERS: Line[] = [
  ['Guarding a sealed bronze urn, under an order from somebody long dead.'],
  ['Hunting for a stolen trinket, not yet knowing that it is in the party’s baggage.'],
  ['Being drawn, unwilling, towards a conjuror a mile off, who has got the spell slightly wrong.', 'uncanny'],
  ['Pursuing an oath-breaker, who is hiding close by and will promise anything.'],
  ['Waiting where a tribute is left each year. This year nobody has brought it.', 'uncanny'],
  ['Circling a ring of iron nails, in which a scholar has been stuck for two days.', 'land', 'uncanny'],

  ['Driven from home by a rival, who has kept the treasure and does not know of the back way in.'],
  ['Following a small bell. A hired boy is ringing it all the way to his master’s enemy.'],
  ['Lingering over a fallen knight, whose sword is whispering for a new owner.', 'land'],
  ['Newly freed from under a lead seal. The thief who broke it is at work on a second seal.', 'uncanny'],
  ['Being trailed by a young squire, who has sworn to make the kill and is plainly not up to it.'],
  ['Receiving the worship of three ragged cultists, who are short of an offering.', 'uncanny'],

  ['Watching over a sleeping child, who is unharmed and has been missed for a year.', 'land'],
  ['Weakened by a priest’s curse, and making for the one spring that will lift it.'],
  ['Tracing the same shape again and again. It is the badge of a great family, and an accusation.'],
  ['Transfixed by a mirror, which shows a throne room and somebody looking back.'],
  ['Slipping through an old ward, which has just cracked. It can be mended, before more follow.', 'uncanny'],
  ['Retracing the last journey of a dead queen, which ends at her hidden tomb.'],

  ['Being shadowed by a showman, who will pay well for a capture and lies about the risk.', 'uncanny'],
  [
    'Feeding on the magic of a dropped wand, which has three charges left and will soon have none.',
    'uncanny',
  ],
  ['Fresh from a fight with another company, whose last member is playing dead.'],
  ['Doing a wizard’s errand, bound by a floating rune that one good blow would break.'],
  ['Dragging a chain, with a piece of a temple’s golden altar still bolted to the end.', 'just one', 'large'],
  ['Heaping up bright things. Among the spoons and buckles is a royal seal.', 'body'],

  ['Digging up a grave, which holds a stair instead of a coffin.', 'large', 'land'],
  ['Carrying off a stout alderman, who is naming larger and larger sums.', 'large'],
  [
    'Worrying at a silver spearhead in an old wound. Whoever draws it out is owed a favour.',
    'just one',
    'body',
  ],
  ['Pulling down a shrine, stone by stone, to get at the saint’s jewelled skull beneath.', 'large', 'land'],
  [
    'Rehearsing a riddle: “What is yours, but used more by others?” The prize is to keep your name.',
    'speech',
  ],
  ['Looking for somebody to carry terms to the nearest lord. The answer is due by the new moon.', 'speech'],

  ['Coming to collect on an old bargain. The debtor’s grandchild turns out to be in the party.', 'speech'],
  ['Gambling with a pale traveller, who has lost all else and has just staked a daughter’s hand.', 'speech'],
  ['Mourning an old enemy, and wanting the enemy’s ring returned to the heir.', 'speech'],
  ['Collecting secrets, and holding one about the party’s last employer that is for trade.', 'speech'],
  [
    'Arguing over whether to keep a captive or sell him. He is keeping the argument going.',
    'speech',
    'several',
  ],
  ['Seeking a town that burned down a century ago, with a gift for its mayor.', 'speech'],
];

/** Two d6 read as digits, so that the dice thrown for the reaction serve here too. */
function activityTable(id: string, name: string, lines: Line[]): Table<ActivityRow> {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((tens) => faces.map((ones) => tens * 10 + ones));
  const rows = totals.map((total, index) => {
    const [text, ...marks] = itemAt(lines, index);
    const needs = marks.filter((mark) => mark !== 'just one');
    return { min: total, max: total, text, needs, isJustOne: marks.includes('just one') };
  });
  return { id: `encounter/activity-${id}`, name, dice: 'd66', rows, source: OUR_OWN };
}

export const ACTIVITIES: Record<Kind, Table<ActivityRow>> = {
  people: activityTable('people', 'Activities of people', PEOPLE),
  beast: activityTable('beasts', 'Activities of beasts', BEASTS),
  monster: activityTable('monsters', 'Activities of monsters', MONSTERS),
};
