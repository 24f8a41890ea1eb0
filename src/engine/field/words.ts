// A field in sentences, for the journal and for anyone who cannot see the map.
import { positionLabel } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { capitalised, counted, listed } from '../words';
import type { EncounterField } from './encounter-field';
import type { Field } from './generate';
import { sectionName } from './grid';
import { type FieldOptions, USUAL_SIZE } from './options';
import { levelsOf, type Section } from './sections';
import { distanceLabel, surpriseLabel } from './sighting';

/** "Wooded field", or "Rough field, 6 × 6, around a castle". */
export function fieldTitle({ terrain, size, site, sea }: FieldOptions): string {
  const extent = size === USUAL_SIZE ? '' : `, ${size} × ${size}`;
  return `${sea ? 'Open sea' : `${TERRAIN_TABLES[terrain].name} field`}${extent}${site ? `, around a ${site}` : ''}`;
}

/** "large, steep, 3 levels, with light woods", or nothing. */
export function sectionDetail(section: Section): string {
  const { size, grade, addition } = section;
  return [size, grade && `${grade}, ${counted(levelsOf(section), 'level')}`, addition && `with ${addition}`]
    .filter(Boolean)
    .join(', ')
    .toLowerCase();
}

export function sectionInWords(section: Section): string {
  const detail = sectionDetail(section);
  return detail ? `${section.text} (${detail})` : section.text;
}

/** What lies on the line of sight: nothing, if it is clear. */
export function obstaclesInWords({ inTheWay }: Field): string {
  const names = inTheWay.map((kind) =>
    kind === 'hill' || kind === 'slope' ? `a ${kind}` : kind.replace('-', ' '),
  );
  return listed(names);
}

export function sectionsInWords({ sections, options: { size, sea } }: Field): string {
  if (sea && sections.every(({ feature }) => feature === 'Featureless')) return 'Open sea lies all around';
  if (size === USUAL_SIZE)
    return sections
      .map((section, index) => `${sectionName(index, size)}: ${sectionInWords(section)}`)
      .join('. ');
  const rows = [...new Set(sections.map(({ text }) => text))];
  const tallies = rows.map((row) => `${sections.filter(({ text }) => text === row).length} ${row}`);
  return `${sections.length} sections: ${listed(tallies)}`;
}

export function fieldInWords({ field, sighting, foe }: EncounterField): string {
  const { options, river, crossing, pieces } = field;
  const place = (index: number): string =>
    options.size === USUAL_SIZE
      ? `the ${sectionName(index, options.size).toLowerCase()}`
      : sectionName(index, options.size);
  const sentences = [
    sectionsInWords(field),
    options.water !== 'none' && `Major water: ${waterLabel(options.water).toLowerCase()}`,
    river && `A river crosses the field, with ${crossing ? `a ${crossing}` : 'no crossing'}`,
    options.road && 'The party is on a road',
    pieces.some(({ kind }) => kind === 'buildings') &&
      `Buildings: ${positionLabel('population', options.population).toLowerCase()}`,
    `The party starts in ${place(field.party)}, and the monsters${foe ? ` (${foe})` : ''} in ${place(field.monsters)}`,
    `The line of sight is ${field.inTheWay.length === 0 ? 'clear' : `blocked by ${obstaclesInWords(field)}`}`,
    `Surprise ${surpriseLabel(sighting)}, sighting at ${distanceLabel(sighting)}`,
  ];
  return sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : [])).join(' ');
}
