import type { VNode } from 'preact';
import { namePlace } from '../../../engine/campaign/places';
import type { SiteWithLand } from '../../../engine/campaign/site';
import { toast } from '../../kit/messages';
import { ShortForm } from '../../kit/short-form';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';

export default function PlaceForm({ site, onDone }: { site: SiteWithLand; onDone: () => void }): VNode {
  const named = useQuery(({ record }) => record('place', site.id)?.name);
  async function save(name: string): Promise<void> {
    if (!(await edit(namePlace(name, site)))) return;
    onDone();
    toast(`${name.trim()} is in the journal’s places`);
  }
  return (
    <ShortForm label="Name of the place" action="Save place" onSubmit={save}>
      <p class="hint">
        {named
          ? `It is called ${named} now, and will take the new name.`
          : 'Return to it on any day: it comes back as you left it, under that day’s weather.'}
      </p>
    </ShortForm>
  );
}
