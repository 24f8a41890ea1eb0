// Rolls a find or a settlement's details, part by part. Each part is dealt among the rows that suit the parts before it.
import { seededDice } from '../chance/dice';
import { type EncounterOptions, generateEncounter } from '../encounter/encounter';
import { type Group, hasSwimmer, leadGroup, natureOf } from '../encounter/group';
import { FLOODED, generateLair } from '../encounter/lair';
import { groupsInWords } from '../encounter/words';
import { amountOf, type Water } from '../environment/water';
import type { FindSymbol } from '../geometry/layout';
import { forgiving } from '../tables/follow-up';
import type { Roll } from '../tables/roller';
import type { Table } from '../tables/table';
import type { Terrain } from '../terrain/terrain';
import { capitalised } from '../words';
import {
  FIND_PARTS,
  type Find,
  type FindPart,
  makeBlankFind,
  readFindPart,
  type Town,
  type TownPart,
  writeFindPart,
} from './find';
import { FIND_KINDS, FIND_NAMES, GREAT_FINDS, type KindRow } from './kind-tables';
import { GOINGS_ON, GREAT_GOINGS_ON, GREAT_PRIZES, PRIZES } from './secret-tables';
import { INNS, PEOPLE, PERSON_NAMES, TRAITS, TROUBLES } from './town-tables';
import { type Dealer, deal, type Fact, suits, type WrittenRow } from './written';

/** What is known of the land. A lead knows only the terrain, so what it promises suits whatever the cards add. */
export interface FindLand {
  terrain: Terrain;
  water?: Water;
  /** One that the cards did not bring. */
  hasRiver?: boolean;
  population?: number;
  isDesert?: boolean;
}

export interface FindPlace extends FindLand {
  /** What the region's encounter table is rolled with. */
  encounters: EncounterOptions;
}

const [VILLAGE, HOMESTEADS] = [4, 6];

function listLandFacts({ terrain, water = 'none', hasRiver, population, isDesert }: FindLand): Fact[] {
  const facts: (Fact | false)[] = [
    terrain,
    (hasRiver || amountOf(water, 'river') > 0) && 'river',
    amountOf(water, 'lake') > 0 && 'lake',
    !isDesert && 'green',
    (population ?? HOMESTEADS) >= HOMESTEADS && 'wild',
    population === VILLAGE && 'village',
    (population ?? VILLAGE) < VILLAGE && 'town',
  ];
  return facts.filter((fact) => fact !== false);
}

const NOBODY = 'Nobody';

/** For a find that is on none of our tables. */
const FEATURES_BY_SYMBOL: Partial<Record<FindSymbol, Fact[]>> = {
  tower: ['inside'],
  house: ['inside'],
  lair: ['inside', 'below', 'cave'],
  shrine: ['holy'],
  tomb: ['grave'],
};

const KIND_ROWS = new Map(
  [...FIND_KINDS.rows, ...GREAT_FINDS.rows].map((row) => [row.text.split(':')[0], row]),
);

export function findKindRow(kind: string): KindRow | undefined {
  return KIND_ROWS.get(capitalised(kind));
}

function listFindFacts({ kind, symbol, secret: { who, groups } }: Find): Fact[] {
  const features = findKindRow(kind)?.has ?? FEATURES_BY_SYMBOL[symbol] ?? [];
  if (who?.startsWith(NOBODY)) return [...features, 'nobody'];
  const group = groups ? leadGroup({ groups }) : { name: who ?? '', label: who ?? '' };
  const nature = natureOf(group);
  return [...features, nature.kind, ...nature.traits, (group.count ?? 1) > 1 ? 'several' : 'alone'];
}

/** The words by which a player's own row gets its symbol. Any other is a ruin. */
const SYMBOL_WORDS: [FindSymbol, RegExp][] = [
  ['tower', /\b(tower|keep|castle|fort)/i],
  ['lair', /\b(lair|cave|mine|den|pit)s?\b/i],
  ['camp', /\b(camp|tent)/i],
  ['house', /\b(house|hut|inn|cottage|farm|mill)s?\b/i],
  ['shrine', /\b(shrine|temple|chapel|altar|church)/i],
  ['tomb', /\b(tomb|grave|barrow|crypt)/i],
  ['stones', /\b(stones|statue|obelisk|monolith|monument)/i],
  ['tree', /\b(tree|grove|oak)s?\b/i],
  ['well', /\b(well|spring|pool|fountain)s?\b/i],
];

const LONGEST_KIND = 40;

/** A row is "Kind: what is seen". A player's row may be either half alone. */
function readKind(text: string, row?: KindRow): Pick<Find, 'kind' | 'symbol' | 'sight'> {
  const [, before, after] = /^([^:]+):\s+(.+)$/s.exec(text) ?? [];
  const label = before && before.length <= LONGEST_KIND ? before : undefined;
  const symbol = row?.symbol ?? SYMBOL_WORDS.find(([, words]) => words.test(label ?? text))?.[0] ?? 'ruin';
  const isShort = text.length <= LONGEST_KIND && !/[.!?]$/.test(text);
  const kind = (label ?? (isShort ? text : '')).replace(/^(an?|the) /i, '') || makeBlankFind(symbol).kind;
  const sight = (label && after) || (isShort ? text && `${capitalised(text)}.` : text);
  return { kind: kind.charAt(0).toLowerCase() + kind.slice(1), symbol, sight };
}

export const LONGEST_NAME = 60;

function rollName({ kind }: Find, dealer: Dealer): string {
  const row = findKindRow(kind);
  if (row && GREAT_FINDS.rows.includes(row)) return row.noun;
  const { text, row: first } = deal(FIND_NAMES, 'find:name', [], dealer);
  // A player's table gives whole names.
  const name = first ? `${text} ${row?.noun ?? capitalised(kind)}` : text;
  return name.slice(0, LONGEST_NAME) || capitalised(kind);
}

/** Why these creatures would not be living at a find. */
function whyNotAtHome(groups: Group[], { great }: Find, { water = 'none' }: FindLand): string | undefined {
  const group = leadGroup({ groups });
  const { kind, traits } = natureOf(group);
  if (hasSwimmer({ groups }) && water === 'none') return 'A swimmer needs water';
  if (kind !== 'beast') return undefined;
  if (great) return 'A great find holds more than beasts';
  return group.track === 'hoof' || !traits.includes('body') ? 'Such beasts only pass through' : undefined;
}

/** A player's region may hold nothing else. */
const MOST_TRIES = 12;
const SEEDS = 2 ** 30;

export function tellWho(groups: Group[]): Find['secret'] {
  return { who: capitalised(groupsInWords(groups)), groups };
}

function rollWho(find: Find, place: FindPlace, { roller: main, tables }: Dealer): Find['secret'] {
  const roller = main.on('find:who');
  const keep = (rolls: Roll[]): number =>
    roller.rolls.push(...rolls.map((roll) => ({ ...roll, stream: 'find:who' })));
  if (listFindFacts(find).includes('cave')) {
    const { result: lair, rolls } = generateLair(seededDice(roller.die(SEEDS)));
    keep(rolls.filter(({ stream }) => stream === 'dwellers' || stream === 'number'));
    const { dwellers } = lair;
    if (!dwellers) return { who: lair.water === FLOODED ? `${NOBODY}, since it is flooded` : NOBODY };
    return tellWho([dwellers]);
  }
  for (let tries = 1; ; tries++) {
    const { result, rolls } = generateEncounter(
      place.encounters,
      seededDice(roller.die(SEEDS)),
      forgiving(tables),
    );
    keep(rolls);
    const reason = whyNotAtHome(result.groups, find, place);
    if (!reason || tries === MOST_TRIES) return tellWho(result.groups);
    roller.note('Note', `${reason}: roll again`);
  }
}

function tableOfSecret(part: 'goingOn' | 'prize', { great }: Find): Table<WrittenRow> {
  if (part === 'goingOn') return great ? GREAT_GOINGS_ON : GOINGS_ON;
  return great ? GREAT_PRIZES : PRIZES;
}

function rollPart(find: Find, part: FindPart, place: FindPlace, dealer: Dealer): Find {
  if (part === 'name') return { ...find, name: rollName(find, dealer) };
  if (part === 'sight') {
    const { text, row } = deal(
      find.great ? GREAT_FINDS : FIND_KINDS,
      'find:sight',
      listLandFacts(place),
      dealer,
    );
    return { ...find, ...readKind(text, row) };
  }
  if (part === 'who') {
    const { groups: _, ...secret } = find.secret;
    return { ...find, secret: { ...secret, ...rollWho(find, place, dealer) } };
  }
  return writeFindPart(
    find,
    part,
    deal(tableOfSecret(part, find), `find:${part}`, listFindFacts(find), dealer).text,
  );
}

/** What is settled already, and so is not rolled. `kind` is one of ours. */
type Given = Partial<Pick<Find, 'great' | 'kind' | 'secret'>>;

export function generateFind(
  place: FindPlace,
  dealer: Dealer,
  { great, kind, secret = {} }: Given = {},
): Find {
  const row = kind === undefined ? undefined : findKindRow(kind);
  const start: Find = { name: '', ...readKind(row?.text ?? '', row), ...(great && { great }), secret };
  return FIND_PARTS.reduce(
    (find, part) => (readFindPart(find, part) ? find : rollPart(find, part, place, dealer)),
    start,
  );
}

/** Whether a part that our tables gave has stopped making sense. The referee's own words never do. */
function isOutdated(part: FindPart, find: Find, before: Find): boolean {
  const text = readFindPart(find, part);
  const facts = listFindFacts(find);
  if (part === 'sight') return false;
  if (part === 'who') return facts.includes('nobody') && !facts.includes('cave');
  if (part !== 'name')
    return tableOfSecret(part, find).rows.some((row) => row.text === text && !suits(row, facts));
  const noun = findKindRow(before.kind)?.noun ?? capitalised(before.kind);
  const isOurs = text === noun || FIND_NAMES.rows.some((first) => text === `${first.text} ${noun}`);
  return find.kind !== before.kind && isOurs;
}

/** Rolls one part, and any later one that then no longer suits. What is rolled again is a secret again. */
export function rerollFindPart(before: Find, part: FindPart, place: FindPlace, dealer: Dealer): Find {
  const find = FIND_PARTS.slice(FIND_PARTS.indexOf(part)).reduce(
    (now, each) =>
      each === part || isOutdated(each, now, before) ? rollPart(now, each, place, dealer) : now,
    before,
  );
  const revealed = before.revealed?.filter((each) => find.secret[each] === before.secret[each]);
  return { ...find, ...(revealed && { revealed }) };
}

export function rollTownPart(part: TownPart, land: FindLand, dealer: Dealer): string {
  const table = { trait: TRAITS, inn: INNS, person: PEOPLE, trouble: TROUBLES }[part];
  const { text, row } = deal(table, `town:${part}`, listLandFacts(land), dealer);
  // A player's table gives a whole person.
  if (part !== 'person' || !row) return text;
  return `${deal(PERSON_NAMES, 'town:person', [], dealer).text}, ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
}

export function generateTown(land: FindLand, dealer: Dealer): Town {
  const roll = (part: TownPart): string => rollTownPart(part, land, dealer);
  return {
    trait: roll('trait'),
    inn: roll('inn'),
    person: roll('person'),
    secret: { trouble: roll('trouble') },
  };
}
