import * as v from 'valibot';
import { narrate } from '../environment/narration';
import type { Scene } from '../environment/scene';
import { Refusal } from '../refusal';
import { idOfName } from '../tables/table';
import type { Command, Edit } from './command';
import { checkedName } from './notes';
import { sceneSchema } from './schema';

export interface Place {
  name: string;
  /** As it was when it was named. */
  scene: Scene;
}

export const placeSchema = v.object({ name: v.string(), scene: sceneSchema });

/** The land and people of the place, under today's sky. */
function sceneAt({ name, scene }: Place, today: Scene): Scene {
  const { seed, markers, water, ground, highland } = scene;
  return {
    seed,
    markers: { ...today.markers, population: markers.population, elevation: markers.elevation },
    water,
    ...(ground && { ground }),
    ...(highland && { highland }),
    place: name,
  };
}

export function namePlace(typed: string, scene: Scene): Edit {
  return ({ record }) => {
    const name = checkedName(typed, 'place');
    const id = idOfName(name);
    const namesake = record<Place>('place', id);
    if (namesake) throw new Refusal(`There is already a place called “${namesake.name}”.`);
    const place: Place = { name, scene: sceneAt({ name, scene }, scene) };
    return [{ collection: 'place', id, value: place }];
  };
}

export function forgetPlace(name: string): Edit {
  return () => [{ collection: 'place', id: idOfName(name) }];
}

export function returnTo(name: string): Command<null> {
  return ({ state, record }) => {
    const place = record<Place>('place', idOfName(name));
    if (!place) throw new Refusal(`There is no place called “${name}”.`);
    const scene = { ...sceneAt(place, state.scene), ...(state.rules.waterOff && { water: 'none' as const }) };
    return {
      kind: 'return',
      title: `Return to ${place.name}`,
      summary: narrate({ ...state, scene }),
      input: place.name,
      outcome: null,
      changes: { scene },
    };
  };
}

/** A damaged record must not hide the others. */
export function validPlaces(records: unknown[]): Place[] {
  return records.filter((record): record is Place => v.is(placeSchema, record));
}
