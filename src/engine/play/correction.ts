// Correcting a card plays the scene again from that draw on. Entries are never rewritten, so where each would have
// left the party goes in a `reworked` record, which Go back and later corrections read in its place.

import { type Command, type Context, contextWith, markReplaced, type Write } from '../campaign/command';
import {
  CORRECTABLE_DRAWS,
  CORRECTED,
  correctableDraws,
  isMarkOfCorrection,
  OVERTAKEN,
  recentEntries,
} from '../campaign/draws';
import { type Stop, stopAfter } from '../campaign/going-back';
import { type Entry, type EntryKind, sortableId } from '../campaign/records';
import {
  findSubject,
  isSameLand,
  moveTo,
  type SiteWithLand,
  sceneOn,
  siteIn,
  siteNow,
  withLandAltered,
} from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { type Hand, type Rank, rankLabel } from '../chance/deck';
import { meetingsOf } from '../encounter/site-meetings';
import { sceneAfterDraw, withWaterRule } from '../environment/draw';
import type { Outlook, Scene } from '../environment/scene';
import { sceneOnReturn, sceneSetByHand, sceneUnderSky, sceneWithGround } from '../environment/scene-changes';
import { itemAt } from '../lists';
import { Refusal } from '../refusal';
import type { TableLookup } from '../tables/table';
import { remakeHex } from './remake-hex';

export const CARD_PLACES = ['Tens', 'Ones'] as const;
export type CardPlace = (typeof CARD_PLACES)[number];

export const LAND_KEPT = 'The land is already on the map, so only the sky was worked out again.';

/** The kinds that can change the scene. */
const SCENE_KINDS: readonly EntryKind[] = ['draw', 'move', 'camp', 'set', 'return', 'correction', 'journey'];

interface Replay {
  context: Context;
  /** The sites that the draws played again have made, by the id of the site that each replaces. */
  remade: Map<string, SiteWithLand>;
  /** The ids of the sites with an encounter, a stored map, a note or a name. */
  played: Set<string>;
}

function playedSites(entries: readonly Entry[], stops: readonly Stop[], context: Context): Set<string> {
  const sites = [...new Map(stops.map((stop) => [stop.site.id, siteIn(stop)])).values()];
  const ids = sites.map(({ id }) => id);
  const notes = context.records(
    'note',
    entries.map(({ id }) => sortableId(id)),
  );
  const places = context.records('place', ids);
  // One fetch for all of them.
  context.records('site', ids);
  const inUse = sites
    .map((site) => siteNow(site, context))
    .filter(({ field, lair }, index) => field || lair || places[index]);
  // A check that brought nobody is not play.
  const eventful = entries.filter((entry, index) => notes[index] || meetingsOf(entry)?.meetings.length);
  return new Set([...inUse.map(({ id }) => id), ...eventful.map(findSubject)]);
}

function tablesAt({ state }: Entry, context: Context): TableLookup {
  return contextWith(state, context).tables;
}

/** With the seed, the house rules and any real d100 that the draw had. */
function redrawScene(entry: Entry, hand: Hand, before: Scene, context: Context): Scene {
  const { seed, causes, ground } = entry.state.scene;
  const staying = entry.state.rules.staying || causes?.population === 'stay' || entry.kind === 'move';
  const rules = { ...entry.state.rules, staying, camped: entry.kind === 'camp' };
  const d100 = causes?.number === 'real-dice' ? ground?.number : undefined;
  const tables = tablesAt(entry, context);
  // A Camp before any draw gave the opening scene its ground without the cards.
  const from = entry.kind === 'camp' ? sceneWithGround(before, entry.state.rules, tables) : before;
  return sceneAfterDraw(from, hand, seed, rules, tables, d100);
}

/** Plays an entry again from the stop `now`. Before the correction it took the party from `wasFrom` to `was`. */
function replayEntry(entry: Entry, now: Stop, wasFrom: Stop, was: Stop, replay: Replay): Stop {
  const { context, remade, played } = replay;
  const { rules } = entry.state;
  switch (entry.kind) {
    case 'draw':
    case 'move':
    case 'camp': {
      const scene = redrawScene(entry, was.scene.hand ?? entry.input, now.scene, context);
      if (was.site.id === wasFrom.site.id) return { scene, site: now.site };
      return { scene, site: { id: `${context.entryId}-${entry.id}`, since: context.entryId } };
    }
    case 'set': {
      const scene = sceneSetByHand(now.scene, entry.input, rules, tablesAt(entry, context));
      return { scene, site: isSameLand(scene, now.scene) ? now.site : withLandAltered(now.site) };
    }
    case 'return': {
      const { land, ...site } = (!played.has(was.site.id) && remade.get(was.site.id)) || siteIn(was);
      return { scene: sceneOnReturn(sceneOn(land, now.scene), now.scene, rules), site };
    }
    default:
      return { scene: withWaterRule(now.scene, rules), site: now.site };
  }
}

/** The stop after each of these entries, the first of which is the draw, if that had been dealt this hand. */
function reworkStops(entries: readonly Entry[], hand: Hand, context: Context, newHex?: Stop): Stop[] {
  const [draw] = entries;
  const earlier = stopsSoFar(entries, context);
  const replay: Replay = { context, remade: new Map(), played: playedSites(entries, earlier, context) };
  let now = stopAfter(draw?.previous ?? 0, context);
  let wasFrom = now;
  return entries.map((entry, index) => {
    const was = itemAt(earlier, index);
    now = replayEntry(
      entry,
      now,
      wasFrom,
      entry === draw ? { ...was, scene: { ...was.scene, hand } } : was,
      replay,
    );
    if (entry === draw && newHex) now = { scene: newHex.scene, site: newHex.site };
    // Land that is on the map stays as it is.
    else if (was.site.hex && !newHex) now = { scene: sceneUnderSky(was.scene, now.scene), site: was.site };
    wasFrom = was;
    if (now.site.id === was.site.id) return { ...now, ...(was.played && { played: was.played }) };
    replay.remade.set(was.site.id, siteIn(now));
    const played = replay.played.has(was.site.id) && !newHex ? siteIn(was) : was.played;
    return { ...now, ...(played && { played }) };
  });
}

/** A later correction or Go back asks only about the entries on either side of a change of scene. */
function needsRecord(entry: Entry, next: Entry | undefined): boolean {
  return !next || SCENE_KINDS.includes(entry.kind) || SCENE_KINDS.includes(next.kind);
}

/** As last corrected. An entry with no record of its own left the party where the one before it did. */
function stopsSoFar(entries: readonly Entry[], context: Context): Stop[] {
  // One fetch for all of them.
  context.records(
    'reworked',
    entries.map(({ id }) => sortableId(id)),
  );
  let stop: Stop | undefined;
  return entries.map((entry, index) => {
    if (!stop || needsRecord(entry, entries[index + 1])) stop = stopAfter(entry.id, context);
    return stop;
  });
}

/** Marks the entries whose words tell of the scene, unless one is already marked for a meeting that was replaced. */
function marksFor(entries: readonly Entry[], { records }: Context): Write<'replaced'>[] {
  const told = entries.filter(({ kind }) => SCENE_KINDS.includes(kind) && kind !== 'journey');
  const marks = records(
    'replaced',
    told.map(({ id }) => sortableId(id)),
  );
  return told
    .filter((_, index) => isMarkOfCorrection(marks[index]?.label ?? OVERTAKEN))
    .map((entry) => markReplaced(entry.id, entry === entries[0] ? CORRECTED : OVERTAKEN));
}

/** The words tell what the last draw changed, and not what the correction did. */
function findStateBeforeLastDraw(
  entries: readonly Entry[],
  stops: readonly Stop[],
  context: Context,
): Outlook {
  const index = entries.findLastIndex(({ kind }) => kind === 'draw' || kind === 'move' || kind === 'camp');
  const { previous } = itemAt(entries, index);
  const { scene } = stops[index - 1] ?? stopAfter(previous, context);
  return { rules: {}, ...context.entry(previous)?.state, scene };
}

/** `number` counts the campaign's draws from 1. */
export function correctCard(number: number, card: CardPlace, rank: Rank): Command<'correction'> {
  return (context) => {
    const { state } = context;
    const draw = correctableDraws(context).find((each) => each.number === number);
    if (!draw) {
      throw new Refusal(`Only a card entered in the last ${CORRECTABLE_DRAWS} draws can be corrected.`);
    }
    const [tens, ones] = draw.hand;
    const wrong = card === 'Tens' ? tens : ones;
    if (wrong.rank === rank) throw new Refusal(`That card is already ${rankLabel(rank)}.`);
    const hand: Hand = card === 'Tens' ? [{ rank }, ones] : [tens, { rank }];
    const entries = recentEntries(context).filter(({ id }) => id >= draw.entryId);
    const newHex = remakeHex(entries, hand, context);
    const stops = reworkStops(entries, hand, context, newHex);
    const { scene, site } = itemAt(stops, stops.length - 1);
    const { changes, writes } = moveTo(site, scene, context);
    const records = entries.flatMap((entry, index): Write<'reworked'>[] =>
      needsRecord(entry, entries[index + 1])
        ? [{ collection: 'reworked', id: sortableId(entry.id), value: stops[index] }]
        : [],
    );
    const marks = marksFor(entries, context);
    // The party has come the same way, whatever that way now looks like.
    const corrected = { ...newHex?.changes, ...changes, cameFrom: state.cameFrom };
    const told = tellScene(
      corrected,
      context,
      state.telling?.occasion,
      findStateBeforeLastDraw(entries, stops, context),
    );
    const keptLand = site.hex && !newHex && entries[0]?.state.scene.causes?.population !== 'stay';
    return {
      kind: 'correction',
      title: `Correct the ${card} card of draw ${number} from ${rankLabel(wrong.rank)} to ${rankLabel(rank)}`,
      summary: keptLand ? `${LAND_KEPT} ${told.summary}` : told.summary,
      input: { draw: draw.entryId, hand },
      changes: told.changes,
      writes: [...writes, ...(newHex?.writes ?? []), ...records, ...marks],
    };
  };
}
