// Every command that changes what the words would say goes through here, so that they never fall behind the scene.

import { dealDetail } from '../details/deal-detail';
import { findPartOfDay } from '../environment/climate';
import { narrate } from '../environment/narration';
import { NEWS, type Outlook, type Telling } from '../environment/scene';
import type { Context, Step } from './command';
import { readSpokenName } from './places';

type Changes = NonNullable<Step['changes']>;

function findNews(before: Outlook, after: Outlook, occasion: Telling['occasion']): Telling['news'] {
  const [was, now] = [before.scene, after.scene];
  const isWooded = ({ scene }: Outlook): boolean => scene.ground?.terrain === 'wooded';
  return NEWS.filter((part) => {
    if (part === 'time') return findPartOfDay(before) !== findPartOfDay(after);
    if (part === 'ground') return was.ground?.terrain !== now.ground?.terrain;
    if (part === 'cover') return now.sea ? !was.sea : isWooded(before) !== isWooded(after);
    return occasion === 'look' ? was.markers[part] !== now.markers[part] : now.steps?.[part];
  });
}

/** Adds the telling of the scene to a command's changes, and gives its words as the summary. */
export function tellScene(
  changes: Changes,
  context: Context,
  occasion?: Telling['occasion'],
  before: Outlook = context.state,
): { summary: string; changes: Changes } {
  const { state, seed, tables, entryId } = context;
  const after = { ...state, ...changes };
  const place = after.site.since === entryId ? undefined : readSpokenName(after.site, context);
  const facts = { ...(occasion && { occasion }), news: findNews(before, after, occasion) };
  const { dealt, ...detail } = dealDetail(
    { ...after, telling: facts },
    seed,
    tables,
    state.dealt,
    state.telling?.detail,
  );
  const telling = { ...facts, ...detail };
  return { summary: narrate({ ...after, telling, place }), changes: { ...changes, telling, dealt } };
}
