// The areas of a campaign: the scene's, the player's own and the source's examples.
import type { Context, Edit, Query } from '../campaign/command';
import { Refusal } from '../refusal';
import { idOfName } from '../tables/table';
import { type Area, assertPlayable, EXAMPLE_AREAS, type KnownArea, suggestedArea } from './area';

/** In the order of their names. */
export const savedAreas: Query<KnownArea[]> = ({ list }) =>
  list('area').sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** A board's area as it is defined today. One that was deleted, or came in a link, stays as the board has it. */
export function areaNow(area: Area, { state, record }: Context): KnownArea {
  const { id = idOfName(area.name) } = area;
  const builtIn = [suggestedArea(state), ...EXAMPLE_AREAS].find((each) => each.id === id);
  return record('area', id) ?? builtIn ?? { ...area, id };
}

/** No entry id is given out twice, so a new area never inherits the boards of a deleted one. */
function newId({ seed, entryId }: Context, taken: readonly KnownArea[]): string {
  for (let count = 1; ; count++) {
    const id = `own:${seed}-${entryId}-${count}`;
    if (!taken.some((area) => area.id === id)) return id;
  }
}

/** An area with an id takes the place of the one that has it. */
export function saveArea(area: Area): Edit {
  return (context) => {
    const name = area.name.trim();
    if (!name) throw new Refusal('Give the area a name.');
    const saved = savedAreas(context);
    const id = area.id ?? newId(context, saved);
    if (saved.some((other) => other.id !== id && idOfName(other.name) === idOfName(name)))
      throw new Refusal(`You already have an area called “${name}”.`);
    assertPlayable(area);
    return [{ collection: 'area', id, value: { ...area, id, name } }];
  };
}

/** Its boards stay, so that saving it again brings them back. */
export function deleteArea({ id }: Area): Edit {
  return () => (id === undefined ? [] : [{ collection: 'area', id }]);
}
