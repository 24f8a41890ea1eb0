import { type Area, areaInWords, assertPlayable, LONGEST_AREA_NAME } from '../../engine/area/area';
import {
  type BoardSize,
  boardSize,
  LONGEST_SIDE,
  PACES_PER_INCH,
  SHORTEST_SIDE,
  tableOfBoard,
  USUAL_BOARD_SIZE,
} from '../../engine/area/size';
import { TERRAIN_TYPES, type TerrainType } from '../../engine/area/types';
import type { TerrainBox } from '../../engine/terrain/box';
import { badParam, boxParam, boxValue, linkTo, oneOf, required, seedParam } from './params';

export interface AreaLink {
  area: Area;
  size: BoardSize;
  box?: TerrainBox;
  seed?: number;
}

const PARAMS = ['compulsory', 'optional', 'exclude', 'size', 'box', 'name', 'seed'];
const UNNAMED = 'Campaign area';

const SHORT_FORMS = new Map([
  ['wood', 'woods'],
  ['bua', 'built-up-area'],
  ['built-up', 'built-up-area'],
  ['impassable', 'impassable-ground'],
]);

function typesParam(params: URLSearchParams, name: string): TerrainType[] | undefined {
  const spelled = params.get(name)?.split(',').filter(Boolean);
  return spelled?.map((type) =>
    oneOf(`${name} type`, SHORT_FORMS.get(type.toLowerCase()) ?? type, TERRAIN_TYPES),
  );
}

function nameParam(params: URLSearchParams): string {
  const name = params.get('name')?.trim() || UNNAMED;
  if (name.length > LONGEST_AREA_NAME) throw badParam('name', name, `${LONGEST_AREA_NAME} letters at most`);
  return name;
}

/** In paces: `3600` is a square, and `7200x4800` is west to east by north to south. */
function sizeParam(params: URLSearchParams): BoardSize {
  const spelled = params.get('size');
  if (spelled === null) return USUAL_BOARD_SIZE;
  const [, width, height = width] = spelled.trim().match(/^(\d+)(?:[x×](\d+))?$/i) ?? [];
  const size = boardSize(Number(width) / PACES_PER_INCH, Number(height) / PACES_PER_INCH);
  if (size) return size;
  const limits = `${SHORTEST_SIDE * PACES_PER_INCH} to ${LONGEST_SIDE * PACES_PER_INCH}`;
  throw badParam('size', spelled, `in whole hundreds of paces from ${limits}, such as 3600 or 7200x4800`);
}

function sizeValue(size: BoardSize): string {
  const { width, height } = tableOfBoard(size);
  return (width === height ? [width] : [width, height]).map((side) => side * PACES_PER_INCH).join('x');
}

/** Gives nothing for a plain `#/area`, which is the campaign's own board. */
export function readAreaLink(params: URLSearchParams): AreaLink | undefined {
  if (!PARAMS.some((name) => params.has(name))) return undefined;
  const seed = seedParam(params);
  const [compulsory, extra] = required('compulsory type', typesParam(params, 'compulsory'));
  const [first, second, third] = required('optional types', typesParam(params, 'optional'));
  if (!compulsory || extra) throw badParam('compulsory', params.get('compulsory') ?? '', 'one type');
  if (!first || !second || third)
    throw badParam('optional', params.get('optional') ?? '', 'two types, such as river,rough');
  const area: Area = {
    name: nameParam(params),
    compulsory,
    optional: [first, second],
    excluded: typesParam(params, 'exclude') ?? [],
  };
  assertPlayable(area);
  // The same link is always the same area, and never one of the player's own that shares its name.
  const id = `link:${area.name}:${areaInWords(area)}`;
  return { area: { ...area, id }, size: sizeParam(params), box: boxParam(params), seed };
}

export function areaLink({ area, size, box, seed }: AreaLink): string {
  const { name, compulsory, optional, excluded } = area;
  return linkTo('area', {
    compulsory,
    optional,
    exclude: excluded,
    size: size !== USUAL_BOARD_SIZE && sizeValue(size),
    box: boxValue(box),
    // Half of an emoji cannot be written in an address.
    name: name !== UNNAMED && name.replace(/\p{Surrogate}/gu, ''),
    seed,
  });
}
