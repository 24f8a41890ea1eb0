// A scene's link holds its cards and markers, so it needs nothing from a campaign.
import { type Card, cardLabel, type Hand, RANKS, rankLabel, SUITS } from '../../engine/chance/deck';
import { dealDetail } from '../../engine/details/deal-detail';
import {
  AFTERNOON,
  type Climate,
  findPartOfDay,
  SCALES,
  SEASONS,
  TIMES_OF_DAY,
  ZONES,
} from '../../engine/environment/climate';
import { groundAt, numberSpelled } from '../../engine/environment/draw';
import { terrainAt } from '../../engine/environment/house-rules';
import { causesOfLink } from '../../engine/environment/inferred-causes';
import { inferTelling } from '../../engine/environment/narration';
import {
  type Ground,
  NEWS,
  OCCASIONS,
  type Outlook,
  type Scene,
  type Telling,
} from '../../engine/environment/scene';
import {
  COMPASS,
  compassLabel,
  LAST_POSITION,
  type Markers,
  START,
  TRACKERS,
  type Tracker,
} from '../../engine/environment/trackers';
import { WATERS, waterOf } from '../../engine/environment/water';
import { recordOf } from '../../engine/lists';
import { BUILT_IN_ONLY } from '../../engine/tables/table';
import { TERRAINS } from '../../engine/terrain/terrain';
import { badParam, choiceParam, flagParam, linkTo, required, seedParam, wholeParam } from './params';

const SUIT_LETTERS = 'SHDC';

/** Keeps a player's long row from making a QR code too dense to scan. */
const LONGEST_TEXT = 120;

function cutToFit(text: string): string {
  return [...text].slice(0, LONGEST_TEXT).join('');
}

function cardText({ rank, suit }: Card): string {
  return rankLabel(rank) + (suit ? SUIT_LETTERS.charAt(SUITS.indexOf(suit)) : '');
}

const CARDS: Card[] = RANKS.flatMap((rank) => [{ rank }, ...SUITS.map((suit) => ({ rank, suit }))]);

function cardParam(params: URLSearchParams, name: string): Card | undefined {
  const text = params.get(name);
  if (text === null) return undefined;
  const card = CARDS.find((each) => [cardText(each), cardLabel(each)].includes(text.toUpperCase()));
  if (!card) throw badParam(name, text, 'a card from A to 10, such as 7 or AS');
  return card;
}

function handIn(params: URLSearchParams): Hand | undefined {
  const [tens, ones] = [cardParam(params, 'tens'), cardParam(params, 'ones')];
  return tens || ones ? [required('tens', tens), required('ones', ones)] : undefined;
}

function groundIn(params: URLSearchParams, elevation: number, hand: Hand | undefined): Ground | undefined {
  const terrain = choiceParam(params, 'terrain', TERRAINS) ?? terrainAt(elevation, {});
  const number = wholeParam(params, 'number', 1, 100) ?? (hand && numberSpelled(hand[0].rank, hand[1].rank));
  if (number === undefined) return undefined;
  const text = textIn(params, 'row');
  if (text) return { terrain, number, row: { min: number, max: number, text }, ownTable: 'Own table' };
  return groundAt(terrain, number, BUILT_IN_ONLY);
}

function climateIn(params: URLSearchParams): Climate | undefined {
  const zone = choiceParam(params, 'climate', ZONES);
  const season = choiceParam(params, 'season', SEASONS);
  const scale = choiceParam(params, 'scale', SCALES) ?? 'C';
  return zone && { zone, season: required('season', season), scale };
}

/** Every released link has these, with its `steps` in this order. A later tracker follows, and a link may lack it. */
const FIRST_MARKERS = ['population', 'elevation', 'weather', 'temperature', 'wind', 'direction'] as const;
const MARKERS = [...new Set<keyof Markers>([...FIRST_MARKERS, ...TRACKERS])];

function positionIn(params: URLSearchParams, tracker: Tracker): number {
  const position = wholeParam(params, tracker, 1, LAST_POSITION);
  return FIRST_MARKERS.some((first) => first === tracker)
    ? required(tracker, position)
    : (position ?? START[tracker]);
}

function stepsIn(params: URLSearchParams): Markers | undefined {
  const text = params.get('steps');
  if (text === null) return undefined;
  if (!/^-?\d(,-?\d){5,}$/.test(text)) throw badParam('steps', text, 'six moves, such as 1,2,2,-2,0,-3');
  const steps = text.split(',').map(Number);
  return recordOf(MARKERS, (marker) => steps[MARKERS.indexOf(marker)] ?? 0);
}

function textIn(params: URLSearchParams, name: string): string | undefined {
  return params.get(name)?.slice(0, LONGEST_TEXT) || undefined;
}

/** A link with no detail of its own takes one by its seed. */
function readTelling(params: URLSearchParams, outlook: Outlook): Telling {
  const news = params.get('news')?.split(',');
  const facts = news
    ? {
        occasion: choiceParam(params, 'occasion', OCCASIONS),
        news: NEWS.filter((part) => news.includes(part)),
      }
    : inferTelling(outlook.scene);
  const given = textIn(params, 'detail');
  if (given) return { ...facts, detail: given };
  const { detail, table } = dealDetail({ ...outlook, telling: facts }, outlook.scene.seed, BUILT_IN_ONLY);
  return { ...facts, detail, table };
}

export function readSceneLink(params: URLSearchParams): Outlook {
  const seed = seedParam(params) ?? 0;
  const hand = handIn(params);
  const markers = {
    ...recordOf(TRACKERS, (tracker) => positionIn(params, tracker)),
    direction: COMPASS.indexOf(choiceParam(params, 'from', COMPASS) ?? 'N'),
  };
  const water = choiceParam(params, 'water', WATERS) ?? (hand ? waterOf(hand[0].rank, hand[1].rank) : 'none');
  const settlement = textIn(params, 'settlement');
  const scene: Scene = {
    seed,
    markers,
    water,
    hand,
    steps: stepsIn(params),
    ground: groundIn(params, markers.elevation, hand),
    highland: flagParam(params, 'highland'),
    settlement: settlement ? { name: settlement, outskirts: flagParam(params, 'outskirts') } : undefined,
    road: flagParam(params, 'road'),
    sea: flagParam(params, 'sea'),
    coast: flagParam(params, 'coast'),
  };
  const time = choiceParam(params, 'time', [...TIMES_OF_DAY, 'afternoon'] as const);
  const outlook: Outlook = {
    scene: { ...scene, causes: causesOfLink(scene) },
    place: textIn(params, 'place'),
    rules: {
      climate: climateIn(params),
      windOff: flagParam(params, 'nowind'),
      landforms: flagParam(params, 'landforms'),
    },
    ...(time === 'afternoon' ? { time: 'midday', minute: AFTERNOON } : { time }),
  };
  return { ...outlook, telling: readTelling(params, outlook) };
}

export function sceneLink(outlook: Outlook): string {
  const { scene, rules, place, telling } = outlook;
  const { climate, windOff, landforms } = rules;
  const { hand, ground, markers, steps } = scene;
  return linkTo('scene', {
    tens: hand && cardText(hand[0]),
    ones: hand && cardText(hand[1]),
    ...recordOf(TRACKERS, (tracker) => markers[tracker]),
    from: compassLabel(markers.direction),
    steps: steps && MARKERS.map((marker) => steps[marker]),
    water: scene.water,
    terrain: ground?.terrain,
    number: ground?.number,
    row: ground?.ownTable && cutToFit(ground.row.text),
    highland: scene.highland,
    place,
    settlement: scene.settlement?.name,
    outskirts: scene.settlement?.outskirts,
    road: scene.road,
    sea: scene.sea,
    coast: scene.coast,
    landforms,
    nowind: windOff,
    time: findPartOfDay(outlook),
    occasion: telling?.occasion,
    news: telling && (telling.news.join() || 'none'),
    detail: telling?.detail && cutToFit(telling.detail),
    climate: climate?.zone,
    season: climate?.season,
    scale: climate?.scale,
    seed: scene.seed,
  });
}
