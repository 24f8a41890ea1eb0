// The wordings of each part of a scene, with `|` between them. All the wordings of a part state the same facts.
// They are in lower case, since any of them may come in the middle of a sentence. `@` marks a gap to fill.
import type { Feature } from '../terrain/terrain';
import type { PartOfDay } from './climate';
import type { Water } from './water';

/** To open a sentence, and as a clause of its own. */
export const TIMES: Record<PartOfDay, readonly [opening: string, clause: string]> = {
  morning: ['in the morning light', 'it is morning'],
  midday: ['around midday', 'it is about midday'],
  afternoon: ['in the afternoon', 'the afternoon wears on|it is afternoon by now'],
  evening: [
    'towards evening|in the evening light',
    'the day wears into evening|evening is gathering|it is evening by now',
  ],
  night: ['in the dark of night', 'night has fallen|it is night now'],
};

/** By elevation. Each begins with "in" or "on", which a move turns to "into" or "onto". */
export const LANDS = [
  'in a deep valley|in a deep, narrow valley',
  'in a broad valley|on a wide valley floor',
  'on a wide plain|on the plain',
  'in rolling country|in gently rolling land',
  'in the hills|in hill country',
  'in the low mountains|on the lower mountain slopes',
  'in the high mountains|on the high mountain slopes',
];

export const WOODED_LANDS = [
  'in a deep, wooded valley|in a deep valley full of trees',
  'in a broad, wooded valley',
  'on a forested plain',
  'in rolling woodland|in rolling forest',
  'in wooded hills|in hills thick with trees',
  'in the forests of the low mountains',
  'in the forests of the high mountains',
];

/** The two lowest elevations, when they were reached over the top. */
export const HIGHLANDS = ['in a high valley ringed by peaks', 'on a high plateau among the peaks'];

/** How the party comes into any land: across country, and by road. */
export const GOINGS = {
  up: [
    'you climb|you toil up|a steady climb brings you|the way leads up|you trudge up|the ground rises|a long pull takes you up',
    'the road climbs|you follow the road up',
  ],
  down: [
    'you come down|you descend|you pick a way down|the way drops|you head down|the ground falls|an easy descent brings you',
    'the road drops|you follow the road down',
  ],
  over: ['you cross a pass|one last ridge brings you', 'the road crosses a pass'],
  level: [
    'you press on|you travel on|you walk on|you keep on|you push on|a few more miles take you on|the way leads on',
    'you follow the road|the road runs on',
  ],
} as const;

/** By elevation: how open country goes on, rises to this, and falls to this. */
export const CROSSINGS: readonly Partial<Record<keyof typeof GOINGS, string>>[] = [
  {
    level: 'the deep valley takes another bend|you keep to the bottom of the deep valley',
    down: 'the sky narrows as you descend into a deep valley|the ground falls away into a deep valley',
  },
  {
    level: 'the broad valley goes on|you keep to the wide valley floor',
    up: 'you climb to where a broad valley opens out',
    down: 'the land sinks into a broad valley|a long descent ends in a broad valley',
  },
  {
    level:
      'the plain goes on|mile follows mile of level plain|beyond the plain lies more plain|the going is flat and easy on the plain',
    up: 'you climb out of the valley onto a plain|the valley sides sink as you climb to a plain',
    down: 'the last slope lets you down onto a plain|the land sinks and flattens into a plain',
  },
  {
    level:
      'the land goes rolling on|each rolling ridge hides another|you cross swell after swell of rolling land|the rolling land dips and rises',
    up: 'the land lifts into long, rolling ridges|the ground begins to rise in rolling swells',
    down: 'the heights sink into rolling country|the slopes ease down into rolling land',
  },
  {
    level:
      'behind these hills are more hills|you thread a way between the hills|the hills stand shoulder to shoulder',
    up: 'the land heaps up into hills|your legs feel the climb into the hills',
    down: 'the mountains sink into hills|you come down off the mountains into hills',
  },
  {
    level: 'you work along the flank of the low mountains|spur follows spur through the low mountains',
    up: 'you climb by zigzags into the low mountains|talk runs out on the climb into the low mountains',
    down: 'breath comes easier as you descend to the low mountains',
  },
  {
    level: 'you edge on through the high mountains|crag follows crag in the high mountains',
    up: 'the air thins as you climb into the high mountains|you scramble up into the high mountains',
  },
];

/** `@` is the forest. */
export const WOODS = {
  into: 'you pass in under the eaves of @|you come to the edge of @, and go in',
  level:
    'you go on through @|there is no end yet to @|trunk follows trunk through @|you thread your way through @',
  out: 'the trees end|the woods fall behind|the forest thins and gives out',
};

/** `@` is the sea. */
export const SAILING = {
  out: 'you put out onto @|you push off, and take to @',
  on: 'you sail on across @|the boat works on over @|you hold your course across @|@ slides by under the keel',
};

export const KNOWN = 'where you have been before|on ground you have crossed before|and know the place again';

export const GROUNDS: Partial<Record<Feature, string>> = {
  Hill: 'a hill rises ahead|one hill stands apart|you skirt the foot of a hill',
  'Gentle Hill': 'a low hill swells ahead',
  Slope: 'a long slope lies ahead|the way crosses a long slope',
  'Rough Ground': 'loose stones turn underfoot|the ground is broken and stony',
  'Dense Brush': 'dense brush chokes the way|thick brush snags your clothes',
  'Light Woods': 'thin woods screen the way|light woods lie ahead',
  'Dense Woods': 'the trunks ahead stand as close as a fence|thick woods bar the way',
  Marsh: 'a bog lies across the way|you skirt a patch of bog',
  Stream: 'a stream cuts across your way|a stream lies in a stony bed',
  Pond: 'a pond lies in a hollow|rushes ring a dark pond',
};

export const WET_GROUND = 'the ground turns to bog|firm ground gives way to tussocks and pools';

/** By population, but for the last. A name can follow any of the first five, after "of". */
export const SETTLEMENTS = [
  'city|walled city|great city',
  'large town|large market town',
  'small town|small market town',
  'village',
  'settlement|fenced settlement|huddled settlement',
  'handful of homesteads|scatter of homesteads',
];

/** `@` is the settlement. */
export const PEOPLE = {
  town: '@ stands around you|the roofs of @ crowd together',
  few: '@ lies close by|smoke rises from @|a track leads off to @|dogs bark from @|@ comes into view',
  outskirts: 'these are the farms of @|the fields here belong to @|you are among the outlying farms of @',
};

/** `@` is the settlement that the party has come to. */
export const TOWN_SIGHTS =
  '@ comes into sight|the roofs of @ appear|you get your first sight of @|you catch sight of @';

export const NOBODY = 'no one lives here|there is no sign of people';
export const NOBODY_NOW =
  'no one lives this far out|the last house is far behind|you have seen the last of the chimneys|nobody has built out here|the land is empty of people now';

/** What the water is called if it has no name, and what it does. */
export const WATERSIDES: Record<Exclude<Water, 'none'>, readonly [noun: string, wordings: string]> = {
  marsh: ['a marsh', '@ spreads to one side|reeds mark the edge of @'],
  river: ['a river', '@ runs close by|@ bends across the way|you are on the bank of @'],
  lake: ['a lake', '@ lies off to one side|@ opens out before you'],
  'large-marsh': ['a vast swamp', '@ spreads on every side|@ stretches away for miles'],
  'large-river': ['a great river', '@ rolls past|@ slides by, a bowshot wide'],
  'large-lake': ['a vast lake', '@ lies before you|@ stretches out of sight'],
  'river-marsh': ['a river', '@ creeps through swamp|@ loses its banks in marsh'],
  'lake-marsh': ['a lake', '@ lies behind a fringe of marsh|a reedy marsh runs out into @'],
  'river-lake': ['a river', '@ runs into a lake|@ widens into a lake'],
};

export const COAST = 'you are within sound of @|the land ends at @|waves roll in from @';
export const FAR_RIVER = '@ runs some way off|@ is somewhere near, out of sight';
export const ROAD = 'a road runs by|there is a road here';

export const AHEAD = {
  sea: 'the sea',
  mountains: 'mountains',
  hills: 'hills',
  forest: 'a forest',
  marsh: 'marshland',
};

/** By weather: as it stands, as it worsens to this, as it improves to this, and as it is found on waking. */
export const SKIES: readonly (readonly [steady: string, worse: string, better: string, waking: string])[] = [
  [
    'the sky is clear',
    '',
    'the sky clears|the last cloud melts away|the sun has the sky to itself',
    'a clear sky',
  ],
  [
    'clouds dot the sky',
    'a few clouds gather|clouds begin to build|the first clouds sail in',
    'the clouds break up|gaps open in the cloud|the sun finds a gap in the cloud',
    'broken cloud|drifting clouds',
  ],
  [
    'the sky is overcast',
    'the sky clouds over|grey cloud closes overhead|the sun is lost in grey cloud',
    'the murk lifts to a flat grey sky|the air clears under grey cloud|the murk thins to high grey cloud',
    'a flat grey sky|low grey cloud',
  ],
  [
    'mist hides the distance|fog blurs every shape',
    'fog closes in|a mist comes down|fog rubs out the distance',
    'the rain thins to mist|the last drops give way to fog',
    'fog|a thick mist',
  ],
  [
    'light rain falls|showers come and go',
    'a light rain begins|the first showers arrive',
    'the rain eases|the rain thins to showers',
    'light rain|passing showers',
  ],
  [
    'heavy rain falls|the rain comes down hard',
    'heavy rain sets in|the rain comes on hard',
    'the storm settles into heavy rain',
    'heavy rain',
  ],
  ['a storm rages', 'a storm breaks|a storm bursts overhead', '', 'a raging storm'],
];

/** `@` is the sky. */
export const WAKING = 'you wake to @|morning brings @|the morning begins with @';
export const MORNING =
  'morning comes|another morning begins|morning comes too soon|you get up to face the morning';

/** What becomes of those words in a frost, and at night. */
export const FROZEN: Record<string, string> = {
  rain: 'snow',
  showers: 'flurries',
  storm: 'snowstorm',
  drops: 'flakes',
};
export const AT_NIGHT: Record<string, string> = { sun: 'moon' };

/** By temperature: as it stands, as it warms to this, and as it cools to this. */
export const WARMTHS: readonly (readonly [steady: string, warmer: string, colder: string])[] = [
  ['the cold is bitter', '', 'the cold turns bitter|the cold deepens until it hurts'],
  [
    'the air is cold',
    'the cold eases a little|the worst of the cold is over',
    'it turns cold|your breath begins to smoke',
  ],
  ['the air is cool', 'the cold loosens its grip|the cold loses its bite', 'a chill creeps in|it turns cool'],
  [
    'the air is mild',
    'the chill goes out of the air|the air turns milder',
    'the warmth goes out of the air|the air cools a little',
  ],
  ['the air is warm', 'it grows warm|warmth creeps into the air', 'the heat eases|the heat loses its edge'],
  ['the air is hot', 'it grows hot|the heat builds', 'the heat eases a little|the worst of the heat is over'],
  ['the heat is fierce', 'the heat grows fierce|the heat builds until it is hard to bear', ''],
];

/** `@` is a wind, such as "a gale". */
export const WINDS = {
  steady: '@ blows from',
  fierce: '@ howls out of|@ tears in from',
  rising: '@ gets up from|@ rises out of',
};
export const CALM = 'there is no wind';
export const CALM_NOW = 'the wind dies away|the wind drops to nothing';
