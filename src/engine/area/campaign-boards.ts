// The boards that a campaign keeps. Each is in the journal, and a `board` record files its last entry under its area.
import { type Deletable, listDeleted } from '../campaign/bin';
import type { Context, Edit, Query, Write } from '../campaign/command';
import { sortableId } from '../campaign/records';
import { savedBox } from '../campaign/terrain-box';
import { seededDice } from '../chance/dice';
import { itemAt } from '../lists';
import { Refusal } from '../refusal';
import { nameGiver } from '../tables/draft';
import type { Roll } from '../tables/roller';
import { idOfName } from '../tables/table';
import type { TerrainBox } from '../terrain/box';
import {
  type Area,
  areaInWords,
  assertPlayable,
  EXAMPLE_AREAS,
  hasSameTypes,
  type KnownArea,
  SCENE_AREA_ID,
  suggestedArea,
} from './area';
import type { Board } from './board';
import { boxFaultOf } from './fit-box';
import { generateBoard } from './generate';
import { type BoardSize, USUAL_BOARD_SIZE } from './size';

/** The player's own, in the order of their names. */
export const savedAreas: Query<KnownArea[]> = ({ list }) =>
  list('area').sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** A board's area as it is defined today. One that was deleted, or came in a link, stays as the board has it. */
export function areaNow(area: Area, { state, record }: Context): KnownArea {
  const { id = idOfName(area.name) } = area;
  const builtIn = [suggestedArea(state), ...EXAMPLE_AREAS].find((each) => each.id === id);
  return record('area', id) ?? builtIn ?? { ...area, id };
}

/** No entry id is given out twice, so a new area never inherits the boards of a deleted one. */
function newId(context: Context): string {
  const { seed, entryId, list } = context;
  const taken = [...list('area'), ...listDeleted('area')(context).flatMap(({ records }) => records)];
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
    const id = area.id ?? newId(context);
    if (saved.some((other) => other.id !== id && idOfName(other.name) === idOfName(name)))
      throw new Refusal(`You already have an area called “${name}”.`);
    assertPlayable(area);
    return [{ collection: 'area', id, value: { ...area, id, name } }];
  };
}

/** A deleted area's boards stay, and come back with it. */
export const DELETABLE_AREAS: Deletable<'area'> = {
  kind: 'area',
  describe: (areas) => ({ name: itemAt(areas, 0).name, hint: areaInWords(itemAt(areas, 0)) }),
  restore: (areas) => (context) => {
    const saved = savedAreas(context);
    const freeName = nameGiver(saved.map(({ name }) => idOfName(name)));
    return areas.flatMap((area) => {
      const id = saved.some((other) => other.id === area.id) ? undefined : area.id;
      return saveArea({ ...area, id, name: freeName(area.name) })(context);
    });
  },
};

/** The outcome of an `area` entry. */
export interface CampaignBoard {
  board: Board;
  rolls: Roll[];
  /** Missing once the board has been changed by hand, since no link can then make it. */
  seed?: number;
  /** The terrain box that it was diced for. */
  box?: TerrainBox;
  /** The entry that first stored it. Changes by hand keep it. */
  id?: number;
}

export function boardFromSeed(area: Area, size: BoardSize, seed: number, box?: TerrainBox): CampaignBoard {
  const { result, rolls } = generateBoard({ area, size, box }, seededDice(seed));
  return { board: result, rolls, seed, ...(box && { box }) };
}

/** For a board that is only on show: it does without a box that nothing legal fits. */
export function sampleBoard(area: Area, size: BoardSize, seed: number, box?: TerrainBox): CampaignBoard {
  return boardFromSeed(area, size, seed, boxFaultOf(area, box) ? undefined : box);
}

/** It takes its area's present name, but keeps the types that it was made for. */
export function underItsArea(stored: CampaignBoard, context: Context): CampaignBoard {
  const { area } = stored.board;
  const now = areaNow(area, context);
  const name = now.id === SCENE_AREA_ID ? area.name : now.name;
  return { ...stored, board: { ...stored.board, area: { ...area, id: now.id, name } } };
}

export function storedBoard(entryId: number | undefined, context: Context): CampaignBoard | undefined {
  const entry = context.entry(entryId, 'area');
  return entry && underItsArea(entry.outcome, context);
}

/** Until a board is stored, the scene suggests one. */
export const currentBoard: Query<CampaignBoard> = (context) => {
  const { state } = context;
  return (
    storedBoard(state.current.board, context) ??
    sampleBoard(suggestedArea(state), USUAL_BOARD_SIZE, state.scene.seed, savedBox(context))
  );
};

export function fileBoard(id: number, area: KnownArea, entry: number): Write<'board'> {
  return { collection: 'board', id: sortableId(id), value: { area: area.id, entry } };
}

/** For each area's id, the last entry of each of its boards, from the newest board. */
function entriesByArea(context: Context): Map<string, number[]> {
  const byArea = new Map<string, number[]>();
  for (const { area, entry } of context.list('board').reverse())
    if (!byArea.get(area)?.push(entry)) byArea.set(area, [entry]);
  return byArea;
}

export interface KeptBoard {
  entry: number;
  day: number;
  board: Board;
}

function keptBoards(ids: readonly number[], { entries }: Context): KeptBoard[] {
  return entries(ids).flatMap((entry) =>
    entry?.kind === 'area' ? { entry: entry.id, day: entry.state.day, board: entry.outcome.board } : [],
  );
}

/** The newest boards of an area, and how many it has. */
export function boardsOfArea(id: string, most: number): Query<{ boards: KeptBoard[]; count: number }> {
  return (context) => {
    const ids = entriesByArea(context).get(id) ?? [];
    return { boards: keptBoards(ids.slice(0, most), context), count: ids.length };
  };
}

export interface ListedArea {
  area: KnownArea;
  /** An `unsaved` area came in a link, or has been deleted. It is listed while its board is in use. */
  from: 'scene' | 'own' | 'example' | 'unsaved';
  boards: number;
  /** The board that was last in use there, unless the area's types have changed since. */
  last?: KeptBoard;
}

export const campaignAreas: Query<ListedArea[]> = (context) => {
  const { state } = context;
  const areas: Pick<ListedArea, 'area' | 'from'>[] = [
    { area: suggestedArea(state), from: 'scene' },
    ...savedAreas(context).map((area) => ({ area, from: 'own' as const })),
    ...EXAMPLE_AREAS.map((area) => ({ area, from: 'example' as const })),
  ];
  const stored = storedBoard(state.current.board, context);
  const inUse = stored && areaNow(stored.board.area, context);
  if (inUse && !areas.some(({ area }) => area.id === inUse.id))
    areas.unshift({ area: inUse, from: 'unsaved' });

  const byArea = entriesByArea(context);
  const lastEntryOf = ({ id }: KnownArea): number =>
    (byArea.get(id) ?? []).reduce((a, b) => Math.max(a, b), 0);
  const lasts = keptBoards(areas.map(({ area }) => lastEntryOf(area)).filter(Boolean), context);
  return areas.map(({ area, from }) => ({
    area,
    from,
    boards: byArea.get(area.id)?.length ?? 0,
    last: lasts.find(({ entry, board }) => entry === lastEntryOf(area) && hasSameTypes(board.area, area)),
  }));
};
