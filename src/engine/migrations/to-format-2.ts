// Format 2 added sites, and named the entries in use by what they are for.
import type { Place } from '../campaign/places';
import { type State, siteIdOfSeed } from '../campaign/records';
import { landOf } from '../campaign/site';
import type { ScenePart } from '../environment/causes';
import type { Scene } from '../environment/scene';
import { dropUndefined, type Migration } from './step';

export interface Scene2 extends Scene {
  /** What the player had set by hand since the draw. */
  byHand?: ScenePart[];
}

export interface State2 extends State {
  scene: Scene2;
  /** `site` and `current` may name entries that belong to another site or table. */
  fromFormat1?: true;
}

interface State1 extends Omit<State, 'site' | 'current'> {
  scene: Scene2 & { place?: string };
  /** The id of the newest entry of each kind. */
  latest: Partial<Record<string, number>>;
}

const KINDS_WITHOUT_OUTCOME = ['draw', 'shuffle', 'set', 'rules', 'time', 'return'];

/** Land set by hand kept its seed, and could be named again, so the seed alone is not enough. */
function makeSiteId({ seed, markers, water, ground }: Scene): string {
  const land = ground ? [markers.population, markers.elevation, water, ground.terrain] : [];
  return [siteIdOfSeed(seed), ...land].join('-');
}

function upgradeState({ latest, scene: { place: _, ...scene }, ...state }: State1): State2 {
  const { draw, region, day, encounter, field, lair, battle, forces, area: board, roll } = latest;
  const meetings = Math.max(day ?? 0, encounter ?? 0) || undefined;
  const since = Math.max(draw ?? 0, latest.return ?? 0);
  return {
    ...state,
    scene,
    site: dropUndefined({ id: makeSiteId(scene), since, field, lair, meetings }),
    current: dropUndefined({
      draw,
      region,
      checks: day,
      meetings,
      battle,
      forces,
      armies: forces,
      board,
      roll,
    }),
    fromFormat1: true,
  };
}

export const TO_FORMAT_2: Migration = {
  head: (head: { state: State1 }) => ({ ...head, began: 1, state: upgradeState(head.state) }),

  entry({ input, outcome, ...entry }: { kind: string; input: unknown; outcome: unknown; state: State1 }) {
    const state = upgradeState(entry.state);
    return {
      ...entry,
      state,
      ...((entry.kind === 'draw' || entry.kind === 'set') && { input }),
      ...(entry.kind === 'return' && { input: { site: state.site.id } }),
      ...(!KINDS_WITHOUT_OUTCOME.includes(entry.kind) && { outcome }),
    };
  },

  records: {
    // It is still kept under its folded name, until the `opening` backfill moves it.
    place: ({ name, scene }: { name: string; scene: Scene }): Place => ({
      name,
      site: { id: makeSiteId(scene), since: 0, land: landOf(scene) },
    }),
  },
};
