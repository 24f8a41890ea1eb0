// The journey's map in words, as Markdown: a list of its named places, then a section for each hex.

import { nameOfHex } from '../drawing/journey/names';
import { positionLabel } from '../engine/environment/trackers';
import { waterLabel } from '../engine/environment/water';
import {
  FIND_PARTS,
  type Find,
  hasOwnName,
  type Lead,
  PART_LABELS,
  readFindPart,
  readTownPart,
  TOWN_PARTS,
  type Town,
} from '../engine/finds/find';
import {
  DIRECTION_NAMES,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexDirection,
  type HexPosition,
  hexLabel,
  isInBounds,
} from '../engine/geometry/hex-grid';
import { type HexRiver, type KnownHexes, knownAmong, type NamedHex } from '../engine/journey/hex';
import { currentLandName, landsIn, type NamedLand, type Renamed } from '../engine/journey/named-lands';
import { keysOf } from '../engine/lists';
import type { HexStory, MapCopy } from '../engine/players/view';
import { capitalised, counted, formatCount, listed } from '../engine/words';
import { markdownBlock, markdownInline } from './markdown';

function directionsOf(edges: readonly HexDirection[]): string {
  return listed(
    HEX_DIRECTIONS.filter((edge) => edges.includes(edge)).map((edge) => DIRECTION_NAMES[edge].toLowerCase()),
  );
}

function riverWords({ inflows, outflow, edgePool }: HexRiver): string {
  const source = inflows.length > 0 ? `Comes from the ${directionsOf(inflows)}` : 'Rises here';
  if (!outflow) return `${source}, and ends here`;
  return `${source}, and flows ${directionsOf([outflow])}${edgePool ? ' to a pool' : ''}`;
}

function peopleWords({ population, outskirtsOf }: NamedHex, known: KnownHexes): string {
  if (!outskirtsOf) return positionLabel('population', population);
  const town = known(outskirtsOf);
  return `Outskirts of ${(town && nameOfHex(town)) ?? 'a settlement'} (${hexLabel(outskirtsOf)})`;
}

function listTownFacts(town: Town): Record<string, string> {
  return Object.fromEntries(TOWN_PARTS.map((part) => [PART_LABELS[part], readTownPart(town, part)]));
}

function listFindFacts(find: Find): Record<string, string> {
  const about = [hasOwnName(find) && find.kind, find.status, find.hidden && 'secret']
    .filter(Boolean)
    .join(', ');
  const parts = FIND_PARTS.filter((part) => part !== 'name').map((part) => [
    PART_LABELS[part],
    readFindPart(find, part),
  ]);
  return { Find: about ? `${find.name} (${about})` : find.name, ...Object.fromEntries(parts) };
}

function listLeads(leads: readonly Lead[]): string[] {
  const lines = leads.map(
    (lead) => `- **${hexLabel(lead)}**, heard in ${hexLabel(lead.from)}: ${markdownInline(lead.words)}`,
  );
  return lines.length > 0 ? ['## Open leads', lines.join('\n')] : [];
}

/** What there is to say of an explored hex, as labels and their words. */
export function listHexFacts(
  hex: NamedHex,
  known: KnownHexes,
  renamed: Renamed,
  story?: HexStory,
): [label: string, words: string][] {
  const { elevation, ground, water, river, roads = [], find, sea, lands = {} } = hex;
  const names = keysOf(lands).map((kind) => `the ${currentLandName(kind, lands[kind] ?? '', renamed)}`);
  const facts = {
    Land: sea
      ? 'Open sea'
      : `${positionLabel('elevation', elevation)}; ${capitalised(ground.terrain)}: ${ground.row.text}`,
    'Part of': listed(names),
    People: !sea && peopleWords(hex, known),
    Water: !sea && water !== 'none' && waterLabel(water),
    River: river && riverWords(river),
    Roads: capitalised(directionsOf(roads)),
    ...(hex.settlement && hex.town && listTownFacts(hex.town)),
    ...(find && listFindFacts(find)),
    Lair: story?.lair?.text,
  };
  return [
    ...Object.entries(facts).flatMap(([label, words]): [string, string][] => (words ? [[label, words]] : [])),
    ...(story?.encounters ?? []).map((words): [string, string] => ['Encounter', words]),
  ];
}

function writeNotes(story?: HexStory): string[] {
  return (story?.notes ?? []).map(({ text }) => markdownBlock(text));
}

function writeSection(hex: NamedHex, known: KnownHexes, renamed: Renamed, story?: HexStory): string[] {
  const lines = listHexFacts(hex, known, renamed, story).map(
    ([label, words]) => `- **${label}:** ${markdownInline(words)}`,
  );
  const heading = [hexLabel(hex), markdownInline(nameOfHex(hex) ?? '')].join(' ').trim();
  return [`### ${heading}`, lines.join('\n'), ...writeNotes(story)];
}

function placesOf(hexes: readonly NamedHex[]): string[] {
  const places = hexes.flatMap((hex) => {
    const name = nameOfHex(hex);
    const kind = hex.settlement
      ? positionLabel('population', hex.population)
      : capitalised(hex.find?.kind ?? 'place');
    return name ? { name, row: `| ${markdownInline(name)} | ${hexLabel(hex)} | ${kind} |` } : [];
  });
  const rows = places.sort((a, b) => a.name.localeCompare(b.name, 'en')).map(({ row }) => row);
  return rows.length > 0
    ? ['## Places', ['| Name | Hex | Kind |', '| --- | --- | --- |', ...rows].join('\n')]
    : [];
}

function listLands(lands: readonly NamedLand[]): string[] {
  const lines = lands
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(
      ({ name, kind, hexes }) => `- **${markdownInline(name)}** (${kind}): ${hexes.map(hexLabel).join(', ')}`,
    );
  return lines.length > 0 ? ['## Named lands', lines.join('\n')] : [];
}

/** Of the whole map, or of the part within `bounds`. */
export function gazetteerMarkdown(map: MapCopy, bounds?: HexBounds): string {
  const { title, milesPerHex, renamed, leads, stories = [] } = map;
  const isShown = (position: HexPosition): boolean => !bounds || isInBounds(position, bounds);
  const [known, storyAt] = [knownAmong(map.hexes), knownAmong(stories)];
  const hexes = map.hexes.filter(isShown);
  const unexplored = stories.filter((story) => isShown(story) && !known(story));
  const sorted = hexes.toSorted((a, b) => a.column - b.column || a.row - b.row);
  const count = `${formatCount(hexes.length)} ${hexes.length === 1 ? 'hex' : 'hexes'}`;
  const blocks = [
    `# ${markdownInline(title)}`,
    `A gazetteer of ${count}, each ${counted(milesPerHex, 'mile')} across, numbered by column and row.`,
    ...placesOf(sorted),
    ...listLands(landsIn({ hexes: sorted, seen: [], renamed })),
    ...listLeads(leads),
    '## Hexes',
    ...sorted.flatMap((hex) => writeSection(hex, known, renamed, storyAt(hex))),
    ...unexplored.flatMap((story) => [`### ${hexLabel(story)}, unexplored`, ...writeNotes(story)]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
