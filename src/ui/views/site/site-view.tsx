// What a site keeps: its field, its lair, its encounters and its notes.

import { Castle, Map as MapIcon, PenLine, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Query } from '../../../engine/campaign/command';
import { namePlace, placeName } from '../../../engine/campaign/places';
import { type SiteWithLand, siteNow } from '../../../engine/campaign/site';
import { saveName, type Typed } from '../../../engine/campaign/versions';
import { sectionsInWords } from '../../../engine/field/words';
import { hexLabel } from '../../../engine/geometry/hex-grid';
import { formatCount } from '../../../engine/words';
import { linkToSiteField } from '../../../formats/links/field';
import { Button } from '../../kit/button';
import { MenuItem } from '../../kit/menu';
import { toast } from '../../kit/messages';
import { edit } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { type SiteEvent, useSiteStory } from '../../session/journal';
import { useQuery } from '../../session/queries';
import { NameForm } from '../history/draft';
import { LairSwitch, NoteSwitch } from '../players/secret-switch';
import { SiteNoteSheet } from './note-sheet';
import './site-view.css';

function Event({ event: { id, day, title, met, note } }: { event: SiteEvent }): VNode {
  const href = `#/journal?entry=${id}`;
  const when = `Day ${formatCount(day)}`;
  return (
    <>
      {met && <MenuItem icon={Swords} label={met} hint={when} href={href} />}
      {note && (
        <MenuItem icon={PenLine} label={note} hint={met ? when : `${when} · ${title}`} href={href}>
          <NoteSwitch owner={id} />
        </MenuItem>
      )}
    </>
  );
}

/** `site` may be as it was at any earlier time. */
export function SiteView({ site }: { site: SiteWithLand }): VNode | null {
  const head = useHead();
  const kept = useQuery(
    (context) => {
      const { field, lair } = siteNow(site, context);
      return { field: context.entry(field, 'field'), lair: context.entry(lair, 'lair') };
    },
    [site.id],
  );
  const story = useSiteStory(site);
  const [isNoting, setNoting] = useState(false);
  if (!kept || !story) return null;
  const { field, lair } = kept;
  const isHere = site.id === head.state.site.id;
  return (
    <div class="stack site-view">
      {field || lair || story.events.length > 0 ? (
        <ul class="menu" aria-label="Kept here">
          {field && (
            <MenuItem
              icon={MapIcon}
              label="Its field"
              hint={`${sectionsInWords(field.outcome.field)}.`}
              href={isHere ? '#/field' : linkToSiteField(site.id)}
            />
          )}
          {lair && (
            <MenuItem icon={Castle} label="Its lair" hint={lair.summary} href={`#/journal?entry=${lair.id}`}>
              <LairSwitch seed={lair.outcome.seed} />
            </MenuItem>
          )}
          {story.events.map((event) => (
            <Event key={event.id} event={event} />
          ))}
        </ul>
      ) : (
        <p class="hint">
          Nothing has happened here yet. Its field, lair, encounters and notes will be kept here.
        </p>
      )}
      <Button icon={PenLine} onClick={() => setNoting(true)}>
        Add a note
      </Button>
      {isNoting && <SiteNoteSheet site={site} onClose={() => setNoting(false)} />}
    </div>
  );
}

interface PlaceFormProps {
  site: SiteWithLand;
  /** What it is called until the player names it, unless it is a settlement. */
  label?: string;
  onDone: () => void;
}

export default function PlaceForm({ site, label, onDone }: PlaceFormProps): VNode | null {
  const { settlement } = site.land;
  const readName: Query<string | undefined> = (context) =>
    placeName(site.id, context) ?? (settlement && !settlement.outskirts ? settlement.name : label);
  const stored = useQuery((context) => ({ named: readName(context) }), [label]);
  if (!stored) return null;
  const { named } = stored;
  async function save(typed: Typed): Promise<boolean> {
    if (!(await edit(saveName(typed, readName, (name) => namePlace(name, site))))) return false;
    onDone();
    toast(`${typed.text.trim()} is in the journal’s places`);
    return true;
  }
  return (
    <NameForm
      keptAs={site.hex ? hexLabel(site.hex) : site.id}
      label="Name of the place"
      action="Save place"
      saved={named}
      onSave={save}
    >
      <p class="hint">
        {named
          ? `It is called ${named} now, and will take the new name.`
          : 'Return to it on any day: it comes back as you left it, under that day’s weather.'}
      </p>
    </NameForm>
  );
}
