// Looking at a site's field, changing it and noting the site, wherever the party is.
import { type Command, type Context, contextWith, type Query, type Step } from '../campaign/command';
import { readSpokenName } from '../campaign/places';
import { FORMAT } from '../campaign/records';
import { type SiteWithLand, sceneOn, siteIn } from '../campaign/site';
import { fieldAsRevealed, fieldOnShow } from '../encounter/site-meetings';
import { withWaterRule } from '../environment/draw';
import type { EncounterField } from '../field/encounter-field';
import { fieldInWords } from '../field/words';
import { type HexPosition, hexLabel } from '../geometry/hex-grid';
import { readSite } from '../journey/move';
import { Refusal } from '../refusal';
import type { Roll } from '../tables/roller';

/** A site's id or its hex. A site that nothing has happened at can be found only by its hex. */
export type SiteName = string | HexPosition;

function findSite(name: SiteName, context: Context): SiteWithLand {
  const { state, record } = context;
  if (typeof name !== 'string') {
    const site = state.journey && readSite(name, context);
    if (!site) throw new Refusal(`Hex ${hexLabel(name)} has not been explored.`);
    return site;
  }
  if (name === state.site.id) return siteIn(state);
  const stored = record('site', name);
  if (!stored) throw new Refusal('That site is no longer in the campaign.');
  // Its hex may have gained a road since the party left.
  const onMap = stored.hex && state.journey && readSite(stored.hex, context);
  return onMap?.id === name ? onMap : stored;
}

/** As if the party stood there, under today's sky. */
function contextAt({ land, ...site }: SiteWithLand, context: Context): Context {
  const { scene, rules } = context.state;
  return contextWith({ site, scene: withWaterRule(sceneOn(land, scene), rules) }, context);
}

/** "Larkdale, hex 5049". */
function describeSite({ id, hex, land: { settlement } }: SiteWithLand, context: Context): string {
  const name = readSpokenName({ id, hex }, context) ?? (settlement?.outskirts ? undefined : settlement?.name);
  return [name, hex && `hex ${hexLabel(hex)}`].filter(Boolean).join(', ') || 'an earlier site';
}

export interface SiteField {
  encounterField: EncounterField;
  site: SiteName;
  saved: boolean;
  /** Whose field it is, unless the party is there. */
  elsewhere?: string;
}

/** Without a name, the party's. */
export function readSiteField(name?: SiteName): Query<SiteField> {
  return (context) => {
    const site = findSite(name ?? context.state.site.id, context);
    const known = { site: name ?? site.id, saved: site.field !== undefined };
    if (site.id === context.state.site.id) return { ...known, encounterField: fieldAsRevealed(context) };
    // Its meetings were over when the party left.
    const { foe: _, ...encounterField } = fieldOnShow(contextAt({ ...site, meetings: undefined }, context));
    return { ...known, encounterField, elsewhere: describeSite(site, context) };
  };
}

/** A field's entry tells the distance that Map will show: a live meeting's, or the one under today's sky. */
function playAsShown(command: Command<'field'>, context: Context): Step<'field'> {
  const step = command(context);
  const { entryId, state, cursor } = context;
  const entry = { ...step, format: FORMAT, id: entryId, previous: cursor, at: 0, state };
  const entries: Context['entries'] = (ids) =>
    ids.map((id) => (id === entryId ? entry : context.entries([id])[0]));
  const shown = fieldOnShow(contextWith(step.changes ?? {}, { ...context, cursor: entryId, entries }));
  const isSighting = ({ stream }: Roll): boolean => stream === 'sighting';
  const rolls = [
    ...step.outcome.rolls.filter((roll) => !isSighting(roll)),
    ...shown.rolls.filter(isSighting),
  ];
  const outcome = { ...step.outcome, sighting: shown.sighting, rolls };
  return { ...step, outcome, summary: fieldInWords(outcome) };
}

/** Plays a field's command on this site and no other. */
export function atSite(name: SiteName, command: Command<'field'>): Command<'field'> {
  return (context) => {
    const site = findSite(name, context);
    if (site.id === context.state.site.id) return playAsShown(command, context);
    const { changes, ...step } = playAsShown(
      command,
      contextAt({ ...site, meetingsOver: site.meetings }, context),
    );
    return {
      ...step,
      title: `${step.title} (${describeSite(site, context)})`,
      about: site.id,
      writes: [{ collection: 'site', id: site.id, value: { ...site, field: changes?.site?.field } }],
    };
  };
}

/** An entry that changes nothing, for a note on a site whose last entry has one already. */
export function makeRoomForNote(site: SiteWithLand): Command<'note'> {
  return (context) => {
    const isNameless = site.id === context.state.site.id && !site.hex;
    const title = `Note on ${isNameless ? 'this site' : describeSite(site, context)}`;
    return { kind: 'note', title, summary: `${title}.`, about: site.id };
  };
}
