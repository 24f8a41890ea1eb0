import pluralize from 'pluralize';

/** The marks that a creature leaves, which is how the app pictures it. */
export type Track =
  'paw' | 'hoof' | 'boot' | 'foot' | 'claw' | 'feather' | 'scuttle' | 'slither' | 'ripple' | 'wisp';

export interface Creature {
  /** As it is written in mid-sentence. */
  one: string;
  many: string;
  /** The words after a count of 1. They differ from `one` for a company: a patrol of one is a soldier. */
  single: string;
  /** How many appear. */
  number: string;
  /** What the party sees. It holds for any number, activity and place, and gives away no secret. */
  look: string;
  track: Track;
}

/** It swims, or comes by boat. */
export function isSwimmer({ track }: Creature): boolean {
  return track === 'ripple';
}

/** An irregular plural follows a bar, as in `cyclops|cyclopes`, and the word for one of a company follows another. */
type Line = readonly [name: string, number: string, look: string, track?: Track];

export function creaturesOf(usualTrack: Track, ...lines: Line[]): Creature[] {
  return lines.map(([name, number, look, track = usualTrack]) => {
    const [one = name, many = pluralize.plural(one), single = one] = name.split('|');
    return { one, many, single, number, look, track };
  });
}

/** As a table prints it: "2d6 wolves", "1 basilisk". */
export function withNumber({ one, many, number }: Creature): string {
  return `${number} ${number === '1' ? one : many}`;
}
