import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawMap } from '../../../drawing/map/map';
import { drawPage } from '../../../drawing/map/page';
import { MAP_PALETTES, type MapPalette } from '../../../drawing/map/palette';
import { drawPrint } from '../../../drawing/map/print';
import type { Shape } from '../../../drawing/shape';
import type { MapLayout } from '../../../engine/geometry/layout';
import { type Placement, wordsIn } from '../../../engine/geometry/placement';
import { itemAt, keysOf } from '../../../engine/lists';
import { fileNameOf } from '../../../formats/file-name';
import { largestScale } from '../../../platform/png';
import { Choices, Toggle } from '../../kit/controls';
import { Picture } from '../../kit/picture';
import { makeTextMeasurer, PictureFileButtons, PrintButton, pngFile, svgFile } from '../../kit/picture-file';
import { SharedLink } from '../../kit/share';
import { Sheet } from '../../kit/sheet';
import { lengthUnit, showGrid } from './choices';
import './map-page.css';

// The files that a map can become.
interface MapExport {
  drawing: Shape;
  about: string;
  type: 'PNG' | 'SVG';
  file: () => Promise<File>;
}

const FINEST_SQUARE = 100;
const FOUNDRY_LEAST_SQUARE = 20;
const PICTURE_ENLARGEMENT = 2.5;

function picture(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const drawing = drawPage(layout, palette, { grid });
  const [width, height] = [Number(drawing.attributes.width), Number(drawing.attributes.height)];
  const factor = Math.min(PICTURE_ENLARGEMENT, largestScale(width, height));
  return {
    drawing,
    about: 'The map with its key, to send to the other players.',
    type: 'PNG',
    file: () => pngFile(fileNameOf(layout.title, 'png'), drawing, width * factor, height * factor),
  };
}

function tabletop(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const { title, width, height } = layout;
  const drawing = drawMap(layout, palette, { grid, bare: true });
  const square = Math.min(FINEST_SQUARE, Math.floor(largestScale(width, height)));
  const name = fileNameOf(title, 'png', `${width}x${height}-${square}px`);
  const warning =
    square < FOUNDRY_LEAST_SQUARE
      ? ` Foundry needs ${FOUNDRY_LEAST_SQUARE}, so enlarge it there or use the SVG.`
      : '';
  return {
    drawing,
    about: `The ground alone, for a virtual tabletop: ${width} by ${height} squares of ${square} pixels.${warning}`,
    type: 'PNG',
    file: () => pngFile(name, drawing, width * square, height * square),
  };
}

function svg(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const drawing = drawPage(layout, palette, { grid });
  return {
    drawing,
    about: 'The map with its key, sharp at any size, for a drawing program.',
    type: 'SVG',
    file: async () => svgFile(fileNameOf(layout.title, 'svg'), drawing),
  };
}

const EXPORTS = { Picture: picture, Tabletop: tabletop, SVG: svg };

export interface SharedMap {
  layout: MapLayout;
  /** The list that is printed with it. */
  placements: Placement[];
  /** A hash route. An edited map has none, and is shared as a picture. */
  link?: string;
  /** A sentence on anything that the link does not carry. */
  leftOut?: string;
}

type Way = 'Link' | keyof typeof EXPORTS | 'Print';

const ON_WHITE = { ...MAP_PALETTES.light, paper: '#ffffff' };

function GridToggle(): VNode {
  return (
    <Toggle
      label="One-inch grid"
      checked={showGrid.value}
      onChange={(checked) => {
        showGrid.value = checked;
      }}
    />
  );
}

function AsFile({ layout, way }: SharedMap & { way: keyof typeof EXPORTS }): VNode {
  const [dark, setDark] = useState(false);
  const grid = showGrid.value;
  const made = useMemo(
    () => EXPORTS[way](layout, MAP_PALETTES[dark ? 'dark' : 'light'], grid),
    [layout, way, dark, grid],
  );
  return (
    <>
      <div class="picture-preview">
        <Picture drawing={made.drawing} label="Preview" />
      </div>
      <p class="hint">{made.about}</p>
      <PictureFileButtons type={made.type} make={made.file} />
      <div>
        <GridToggle />
        <Toggle label="Dark colours" checked={dark} onChange={setDark} />
      </div>
    </>
  );
}

function OnPaper({ layout, placements }: SharedMap): VNode {
  const [grid, unit] = [showGrid.value, lengthUnit.value];
  const pages = useMemo(() => {
    const items = placements.map(({ mark, name, where, note }) => ({
      heading: `${mark ? `${mark}. ` : ''}${name}:`,
      text: [wordsIn(unit, where), note].filter(Boolean).join(' '),
    }));
    return drawPrint(layout, ON_WHITE, { grid }, { items, widthOf: makeTextMeasurer() });
  }, [layout, placements, grid, unit]);
  return (
    <>
      <div class="picture-preview">
        <Picture drawing={itemAt(pages, 0)} label="Preview" />
      </div>
      <p class="hint">
        {pages.length === 1 ? 'One page' : `${pages.length} pages`}, with the key and the list of what to put
        where.
      </p>
      <PrintButton pages={pages} />
      <GridToggle />
    </>
  );
}

export function ShareSheet({ onClose, ...map }: SharedMap & { onClose: () => void }): VNode {
  const ways: Way[] = [...(map.link ? (['Link'] as const) : []), ...keysOf(EXPORTS), 'Print'];
  const [way, setWay] = useState<Way>(map.link ? 'Link' : 'Picture');
  return (
    <Sheet title="Share this map" onClose={onClose}>
      <div class="stack map-share">
        <Choices label="Share as" bare options={ways} value={way} onChange={setWay} />
        {way === 'Link' && map.leftOut && <p class="hint">{map.leftOut}</p>}
        {way === 'Link' && map.link && <SharedLink link={map.link} />}
        {way === 'Print' && <OnPaper {...map} />}
        {way !== 'Link' && way !== 'Print' && <AsFile {...map} way={way} />}
        {!map.link && (
          <p class="hint">This map has no link, since it has been edited or uses your own tables.</p>
        )}
      </div>
    </Sheet>
  );
}
