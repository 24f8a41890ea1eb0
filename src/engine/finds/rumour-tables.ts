// How a lead is told. A rumour holds for any kind of find, and may be only talk.
import { lineTable } from './written';

/** Each is followed by "in Larkdale tells of". */
// biome-ignore format: a short list
export const TELLERS = lineTable('tellers', 'Teller of a rumour', [
  ['A drover with a bandaged hand'], ['A pedlar who is selling up'], ['A girl minding geese'], ['A one-eyed carter'],
  ['A friar who has had too much cider'], ['An old soldier'], ['A washerwoman'], ['A poacher in the stocks'],
  ['A tinker’s widow'], ['A clerk who should know better'], ['A stable boy'], ['A pilgrim going home early'],
  ['A surveyor out of work'], ['A beggar in very good boots'], ['A messenger between horses'], ['A barber'],
  ['A woman buying a great deal of rope'], ['A mole-catcher'],
]);

/** Each is followed by the name of the place. */
// biome-ignore format: one line to a row
export const CLUES = lineTable('clues', 'Clue at a find', [
  ['A map scratched inside a shield shows the way to'],
  ['The last page of a diary makes plans for'],
  ['A letter that was never sent begs a brother to stay away from'],
  ['A child’s sampler, stitched with a map, shows'],
  ['A list of places, all crossed out but one, ends with'],
  ['A note in a dead pigeon’s ring asks for help at'],
  ['A carrier’s bill charges for six heavy crates, taken by night to'],
  ['A page torn from a pilgrim’s guide warns against'],
  ['Directions written on a glove lead to'],
  ['Half of a wager, signed in blood, is to spend a night at'],
  ['A will, hidden in a boot, leaves everything at'],
  ['A thieves’ mark, freshly chalked, points to'],
]);

// biome-ignore format: one line to a row
export const RUMOURS = lineTable('rumours', 'Rumour', [
  ['Three went to look last spring, and their dog came home fat.'],
  ['The last man to go came back rich, and has not spoken since.'],
  ['A stranger with six mules was asking the way there last week.'],
  ['Birds will not fly over it.'],
  ['The lord has forbidden anyone to go, and goes himself twice a year.'],
  ['It is safe enough, so long as nobody whistles.'],
  ['Somebody there has been buying a great many candles.'],
  ['A bride ran away to it, and her father’s reward still stands.'],
  ['Those who sleep there wake with their boots on the wrong feet.'],
  ['It was left off the king’s map, and the mapmaker was paid to forget.'],
  ['A priest went to bless it, and sent back for a bigger book.'],
  ['Two brothers are racing each other there, and either would pay for a delay.'],
  ['Shepherds leave a cheese nearby each month, and do not stay to see who takes it.'],
  ['One should go in backwards, and on no account give a name.'],
  ['A tax collector went to assess it, and has been sending in the tax ever since.'],
  ['Lights have been seen there, going round and round.'],
  ['A scholar will pay for a good drawing of it, and more for one made from close up.'],
  ['Everyone who has been there gives the same account, in exactly the same words.'],
  ['An army once went ten miles out of its way to avoid it.'],
  ['Whoever is there can be bought with salt.'],
  ['A famous thief retired on what she took, and says that she left the best.'],
  ['Horses have to be blindfolded for the last mile.'],
  ['It was quiet for sixty years, until last month.'],
  ['A boy went for a dare, and now knows things about everybody.'],
  ['Whatever is to be done there must be done before the new moon.'],
  ['A company of nine set out for it, and ten came back.'],
  ['The obvious way in is the wrong one.'],
  ['A knight left her squire outside and told him to wait. That was in the autumn.'],
  ['Somebody has been taking down the signposts to it.'],
  ['An old woman walks there every year with flowers and a crowbar.'],
  ['Iron rusts there overnight, so it is best to be quick.'],
  ['The stories about it were made up to keep people off, though nobody knows by whom.'],
  ['A voice there calls for help, and has done for years.'],
  ['It has been sold three times this year, to people who had not seen it.'],
  ['A hanged man’s last words were the way to it, and a big crowd heard them.'],
  ['Anyone who brings music is let alone.'],
]);

export interface SpokenPlace {
  /** Words of the activity that speaks of it. */
  phrase: string;
  /** It is followed by the name of the place. */
  source: string;
  /** A kind that suits any land. Without one, the place is a settlement. */
  kind?: string;
  goingOn?: string;
  prize?: string;
  /** Those who were met live there. */
  isHome?: boolean;
}

/** The places that meetings speak of. Following up such a meeting leads there. */
// biome-ignore format: one line to a row
export const SPOKEN_PLACES: readonly SpokenPlace[] = [
  { phrase: 'a map that shows a village', source: 'The puzzling map is right about' },
  { phrase: 'Hurrying to a wedding', source: 'The wedding is to be at' },
  { phrase: 'the only healer', source: 'The only healer for the fever lives at' },
  { phrase: 'singed and without the baggage', source: 'The singed baggage was left at', kind: 'burnt manor' },
  { phrase: 'knows the way to a hoard', source: 'Word by word, the jackdaw gives the way to', kind: 'long barrow', prize: 'A hoard of rings and bright spoons, three sacks of it. The jackdaw expects half, and can tell others the way.' },
  { phrase: 'seeking the hermit', source: 'The other half of the tablet is at', kind: 'hermitage', goingOn: 'Camped round the hermit, and letting no food through. The stone will be passed out to whoever ends the siege.', prize: 'The other half of a prophecy, cut in stone. It names one of the party, and the last word could still be altered.' },
  { phrase: 'a ruin that is on no map', source: 'The trail leads home to', kind: 'fallen statue', isHome: true },
  { phrase: 'sacred to a shrine', source: 'The blue daub is the mark of', kind: 'wayside shrine' },
  { phrase: 'deed to an inn', source: 'The deed in the boot is to', kind: 'shuttered inn', prize: 'The inn itself, for whoever holds the deed. Its cellar is full, and its debts go with it.' },
  { phrase: 'Driven from home by a rival', source: 'The rival has the treasure at', kind: 'border fort', goingOn: 'Sitting on a stolen treasure, with the gate well watched and no idea that the drain is wide enough to crawl up.' },
  { phrase: 'the one spring', source: 'The curse can be lifted at', kind: 'carved spring', prize: 'Water that lifts any curse, from the weeping mouth. The curse goes to the next who drinks from the laughing one.' },
  { phrase: 'her hidden tomb', source: 'The dead queen’s last journey ends at', kind: 'mausoleum', prize: 'A queen’s burial jewels, and a confession in her hand that the wrong child was crowned.' },
  { phrase: 'a temple’s golden altar', source: 'The chain has scored a trail back to', kind: 'buried temple', prize: 'The rest of a golden altar, as heavy as an ox. Two more chains are bolted to it, and lead off into the dark.' },
  { phrase: 'a town that burned down', source: 'The gift is addressed to the mayor of what is now', kind: 'burnt town' },
];
