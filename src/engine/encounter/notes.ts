// A region's notes replace a creature or have it rolled again. They go by name, so they act however it was reached.

import type { Forms } from '../tables/plurals';
import type { Roller } from '../tables/roller';
import { capitalised } from '../words';
import { BESTIARY, creatureNamed, folded, formsOfName } from './creatures/bestiary';
import type { Creature } from './creatures/creature';

export interface RegionNote {
  creature: string;
  /** Without it, the creature is rolled again. */
  becomes?: string;
}

export const REGIONAL_NOTES: readonly RegionNote[] = [
  { creature: 'crocodile', becomes: 'wolf' },
  { creature: 'elephant', becomes: 'wolf' },
  { creature: 'tiger', becomes: 'dire wolf' },
  { creature: 'giant piranha', becomes: 'giant sturgeon' },
  { creature: 'cyclops', becomes: 'kobold' },
  { creature: 'weretiger', becomes: 'werewolf' },
  { creature: 'merchant', becomes: 'Sadhakarani merchant' },
  { creature: 'nomad', becomes: 'Sadhakarani nomad' },
  { creature: 'pegasus' },
];

/** No patrol rides out onto the moor. */
export const MOOR_NOTES: readonly RegionNote[] = [...REGIONAL_NOTES, { creature: 'patrol' }];

export function noteInWords({ creature, becomes }: RegionNote): string {
  return `${capitalised(creature)} ${becomes ? `becomes ${becomes}` : 'is rolled again'}`;
}

function formsOf(name: string): Forms {
  return creatureNamed(name) ?? { ...formsOfName(name), one: name };
}

export function noteOn(name: string, notes: readonly RegionNote[]): RegionNote | undefined {
  return notes.find(({ creature }) => {
    const { one, many } = formsOf(creature);
    return [one, many].map(folded).includes(folded(name));
  });
}

/** What can follow a creature's name. Any other word makes it part of another name, as in "tiger beetle". */
const AFTER_A_NAME =
  /^(?:$|\s*[^\p{L}\s-]|\s+(?:-|w\/)|\s+(?:\p{L}+(?:ing|ed)|a(?:nd|t|sleep|lone|mong)|by|f(?:or|rom)|i[ns]|near|o[fnr]|over|that|to|under|wh(?:o|ich)|with)(?!\p{L}))/iu;

/** Passes each creature named in a player's own words to `change`. A longer name wins: "dire wolves" are not "wolves". */
function mapMentions(text: string, more: Forms[], change: (name: string, plural: boolean) => string): string {
  const forms = [...BESTIARY, ...more];
  const plurals = new Set(forms.flatMap(({ one, many }) => (one === many ? [] : [folded(many)])));
  const names = forms
    .flatMap(({ one, many }) => [one, many])
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['’]/g, "['’]"));
  const mention = new RegExp(String.raw`(?<!\p{L})(?:${names.join('|')})(?!\p{L})`, 'giu');
  return text.replace(mention, (name, at: number) => {
    const plural = plurals.has(folded(name));
    return plural || AFTER_A_NAME.test(text.slice(at + name.length)) ? change(name, plural) : name;
  });
}

export function creaturesMentioned(text: string): Creature[] {
  const names: string[] = [];
  mapMentions(text, [], (name) => {
    names.push(name);
    return name;
  });
  return names.flatMap((name) => creatureNamed(name) ?? []);
}

/** A player's own words once the notes have acted, or undefined if they must be rolled again. */
export function withNotesApplied(
  text: string,
  notes: readonly RegionNote[],
  roller: Roller,
): string | undefined {
  let stands = true;
  const subjects = notes.map(({ creature }) => formsOf(creature));
  const changed = mapMentions(text, subjects, (name, plural) => {
    const note = noteOn(name, notes);
    if (!note) return name;
    roller.note('Note', noteInWords(note));
    if (note.becomes) return formsOf(note.becomes)[plural ? 'many' : 'one'];
    stands = false;
    return name;
  });
  return stands ? changed : undefined;
}
