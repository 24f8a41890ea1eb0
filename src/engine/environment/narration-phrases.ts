// The wordings of each part of a scene, with `|` between them. All the wordings of a part state the same facts.
// They are in lower case, since any of them may come in the middle of a sentence. `@` marks a gap to fill.
import type { Feature } from '../terrain/terrain';
import type { TimeOfDay } from './climate';
import type { Water } from './water';

export const TIMES: Record<TimeOfDay, string> = {
  morning: 'this morning|in the morning light|in the morning hours',
  midday: 'around midday|in the midday light|in the middle of the day',
  evening: 'this evening|in the evening light|with evening drawing in',
  night: 'tonight|now that it is night|in the dark of night',
};

/** By elevation. Each begins with "in" or "on", which a move turns to "into" or "onto". */
export const LANDS = [
  'in a deep valley|in a deep, narrow valley|in the depths of a valley',
  'in a broad valley|in a shallow valley|on a wide valley floor',
  'on a wide plain|on the plain|on a great, level plain',
  'in rolling country|in a land of rolling ridges|in gently rolling land',
  'in the hills|in hill country|in a maze of hills',
  'in the low mountains|in a range of low mountains|on the lower mountain slopes',
  'in the high mountains|in a high mountain pass|on a high mountain ridge',
];

/** The two lowest elevations, when they were reached over the top. */
export const HIGHLANDS = [
  'in a high valley|in a high valley ringed by peaks',
  'on a high plateau|on a high plateau among the peaks',
];

/** `@` is the path or the road. */
export const MOVES = {
  up: 'you climb|the @ climbs|the @ winds up|a steady climb brings you|you follow the @ up|you toil up|you press on up|you trudge up|the @ rises|your @ leads up',
  down: 'you come down|the @ drops|the @ winds down|a long descent brings you|you follow the @ down|you descend|you pick a way down|you head down|the @ dips|your @ leads down',
  over: 'you cross a pass|the @ crosses a pass|one last ridge brings you',
  level: 'you press on|the @ leads on|you follow the @|you travel on|the @ runs on|your @ leads',
  none: 'you are|you stand|you pause|you look about you|you find yourselves|the @ finds you',
};

/** What a move adds in wooded terrain. */
export const FOREST = {
  up: ' through forest',
  down: ' through forest',
  over: '',
  level: ' through forest',
  none: ' among trees',
};

export const PATHS = 'path|trail|track';

export const GROUNDS: Record<Feature, string> = {
  Featureless: 'the ground ahead is open|open ground stretches away',
  Hill: 'a hill rises ahead|a hill blocks the view',
  'Gentle Hill': 'a gentle hill swells ahead|a low hill lies ahead',
  Slope: 'the ground slopes ahead|a long slope lies ahead',
  'Rough Ground': 'rough ground slows you|the ground is rough and stony',
  'Dense Brush': 'dense brush chokes the way|thick brush snags your clothes',
  'Light Woods': 'light woods screen the way|thin woods lie ahead',
  'Dense Woods': 'dense woods close in|thick woods bar the way',
  Marsh: 'the ground is boggy|a bog lies ahead',
  Stream: 'a stream cuts across your way|a stream runs at your feet',
  Pond: 'a pond lies ahead|rushes ring a dark pond',
};

/** By population, but for the last. A name can follow any of the first five, after "of". */
export const SETTLEMENTS = [
  'city|walled city|great city',
  'large town|large market town',
  'small town|small market town',
  'village|quiet village',
  'settlement|fenced settlement|huddled settlement',
  'handful of homesteads|scatter of homesteads',
];

export const OUTSKIRTS = 'the farms outside @|the outlying farms of @';

/** `@` is the settlement. */
export const SIGHTS = {
  town: '@ stands before you|bells ring in @|the roofs of @ crowd together|you hear the din of @',
  village: '@ lies close by|dogs bark in @|smoke rises from @|voices carry from @',
  farms: 'you are among @|dogs bark on @|hedges divide @',
};

export const NOBODY = 'no one lives here|there is no sign of people|the land lies empty';
export const NOBODY_NOW = 'no one lives this far out|you have left all houses behind';

/** `@` is the settlement, or the party where there is none. */
export const WATERSIDES: Record<Exclude<Water, 'none'> | 'sea', string> = {
  marsh: 'a marsh lies beside @|a reedy marsh spreads before @|marsh birds call around @',
  river: 'a river runs past @|a river bends around @|a narrow river winds past @',
  lake: 'a lake lies beside @|a long lake opens out before @',
  'large-marsh': 'a vast swamp surrounds @|miles of swamp stretch around @',
  'large-river': 'a great river rolls past @|a great, slow river curves around @',
  'large-lake': 'a vast lake lies before @|a lake with no far shore lies before @',
  sea: 'the open sea lies before @|gulls cry over @ and the open sea|the open sea stretches away before @',
  'river-marsh': 'a swampy river runs past @|a river creeps through swamp past @',
  'lake-marsh': 'a marshy lake lies beside @|a lake fringed with marsh lies before @',
  'river-lake': 'a river meets a lake beside @|a river runs past @ into a lake',
};

export const FAR_RIVER = 'a river runs some way off|a river winds in the distance';

/** By weather: as it stands, as it worsens to this, and as it improves to this. */
export const SKIES: readonly (readonly [steady: string, worse: string, better: string])[] = [
  ['the sky is clear|the sun is out', '', 'the sky clears|the sun comes out|the last cloud melts away'],
  [
    'clouds dot the sky|the sky is patched with cloud',
    'clouds gather|clouds begin to build',
    'the clouds break up|gaps open in the cloud',
  ],
  [
    'the sky is overcast|grey cloud hides the sun',
    'the sky clouds over|grey cloud closes overhead',
    'the sky settles to grey|the murk lifts to a flat grey sky',
  ],
  [
    'mist hides the distance|fog blurs every shape',
    'fog closes in|a mist comes down',
    'the weather softens to mist|the last drops give way to fog',
  ],
  [
    'light rain falls|showers come and go',
    'a light rain begins|the first showers arrive',
    'the rain eases|the rain thins to showers',
  ],
  [
    'heavy rain falls|the rain comes down hard',
    'heavy rain sets in|the rain comes on hard',
    'heavy rain still falls|the worst gives way to heavy rain',
  ],
  ['a storm rages|thunder rolls through the rain', 'a storm breaks|a storm bursts overhead', ''],
];

/** What becomes of those words in a frost, and at night. */
export const FROZEN: Record<string, string> = {
  rain: 'snow',
  showers: 'flurries',
  storm: 'snowstorm',
  drops: 'flakes',
};
export const AT_NIGHT: Record<string, string> = { sun: 'moon' };

/** By temperature: its name, and other ways to say that it is so. */
export const WARMTHS = [
  ['bitterly cold', 'the cold is bitter|the cold numbs your hands'],
  ['cold', 'the air is cold|your breath smokes in the cold'],
  ['cool', 'the air is cool|there is a chill in the air'],
  ['mild', 'the air is mild'],
  ['warm', 'the air is warm'],
  ['hot', 'the air is hot|the heat makes you sweat'],
  ['fiercely hot', 'the heat is fierce|the heat is hard to bear'],
] as const;

/** What each strength of wind does, from a light breeze up. */
export const BLOWS = [
  'stirs|blows',
  'blows|whips in',
  'blows|sweeps in',
  'blows|roars in',
  'howls|drives in',
  'screams|tears in',
];
export const CALM = 'there is no wind|not a breath of wind stirs';
export const CALM_NOW = 'the wind dies away|the wind drops to nothing';
