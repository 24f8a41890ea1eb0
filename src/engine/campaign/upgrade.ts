// From format 1 to format 2. These run on reading, for the store and for backups alike, so no history is rewritten.
// They take unchecked values: what they cannot upgrade they pass on, for the schemas to refuse.
import { type Scene, terrainOf } from '../environment/scene';
import type { Place } from './places';
import { type EntryBase, type State, siteIdOfSeed } from './records';
import { landOf } from './site';

/** Format 1 kept the id of the newest entry of each kind. */
interface State1 extends Omit<State, 'site' | 'current'> {
  scene: Scene & { place?: string };
  latest: Partial<Record<string, number>>;
}

/** Kept under its folded name. */
export interface Place1 {
  name: string;
  scene: Scene;
}

const KINDS_WITHOUT_OUTCOME = ['draw', 'shuffle', 'set', 'rules', 'time', 'return'];

function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** Land set by hand kept its seed in format 1, and could be named again, so the seed alone is not enough. */
function siteIdOf({ seed, markers, water, ground }: Scene): string {
  const land = ground ? [markers?.population, markers?.elevation, water, ground.terrain] : [];
  return [siteIdOfSeed(seed), ...land].join('-');
}

function upgradeState(stored: State1 | undefined): State | undefined {
  if (!stored?.latest || !stored.scene) return undefined;
  const { latest, ...state } = stored;
  const { place: _, ...scene } = stored.scene;
  const { draw, region, day, encounter, field, lair, battle, forces, area, roll } = latest;
  const meetings = Math.max(day ?? 0, encounter ?? 0) || undefined;
  const since = Math.max(draw ?? 0, latest.return ?? 0);
  return {
    ...state,
    scene,
    site: defined({ id: siteIdOf(scene), since, field, lair, meetings }),
    current: defined({
      draw,
      region,
      checks: day,
      meetings,
      battle,
      forces,
      armies: forces,
      board: area,
      roll,
    }),
    fromFormat1: true,
  };
}

export function upgradeHead(stored: unknown): unknown {
  const head = Object(stored);
  return head.format === 1 ? { ...head, format: 2, began: 1, state: upgradeState(head.state) } : stored;
}

export function upgradeEntry(stored: unknown): unknown {
  if (Object(stored).format !== 1) return stored;
  const { input, outcome, ...entry } = Object(stored);
  const state = upgradeState(entry.state);
  return {
    ...entry,
    format: 2,
    state,
    ...((entry.kind === 'draw' || entry.kind === 'set') && { input }),
    ...(entry.kind === 'return' && { input: { site: state?.site.id } }),
    ...(!KINDS_WITHOUT_OUTCOME.includes(entry.kind) && { outcome }),
  };
}

/** Format 1 kept a field for as long as these stayed the same. */
function fieldBasis({ scene, rules }: State): string {
  const { seed, water, markers, ground } = scene;
  return [seed, terrainOf(scene, rules), water, markers.population, ground?.number, ground?.row.text].join();
}

/** The entries that `settledState` needs. */
export function entriesToSettle({ site, current }: State): (number | undefined)[] {
  return [site.field, site.lair, site.meetings, current.battle, current.forces];
}

/** Keeps only the field, lair, meetings and forces that belong to this site and this table. */
export function settledState({ fromFormat1: _, ...state }: State, entries: (EntryBase | undefined)[]): State {
  const [field, lair, meetings, battle, forces] = entries;
  const ifHere = (entry?: EntryBase): number | undefined =>
    entry?.state.scene.seed === state.scene.seed ? entry.id : undefined;
  const onTable = !battle || Object(forces).outcome?.tableSeed === Object(battle).outcome?.seed;
  return {
    ...state,
    site: defined({
      ...state.site,
      field: field && fieldBasis(field.state) === fieldBasis(state) ? field.id : undefined,
      lair: ifHere(lair),
      meetings: ifHere(meetings),
    }),
    current: defined({ ...state.current, forces: onTable ? forces?.id : undefined }),
  };
}

/** Format 1 let one piece of land have several names. Each after the first gets a site of its own. */
export function upgradePlaces(places: readonly Place1[], { site }: State): Place[] {
  const taken = new Set<string>();
  return places.map(({ name, scene }) => {
    let id = siteIdOf(scene);
    for (let copy = 2; taken.has(id); copy++) id = `${siteIdOf(scene)}-${copy}`;
    taken.add(id);
    return { name, site: { id, since: id === site.id ? site.since : 0, land: landOf(scene) } };
  });
}

/** Whether an entry was made at a site. One from format 1 counts also before the land was set by hand. */
export function isMadeAt(siteId: string, { state }: EntryBase): boolean {
  return (
    state.site.id === siteId ||
    (state.fromFormat1 === true && siteId.startsWith(`${siteIdOfSeed(state.scene.seed)}-`))
  );
}
