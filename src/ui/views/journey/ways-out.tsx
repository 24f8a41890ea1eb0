// The journey's map as each kind of file, with a preview.
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { JOURNEY_PALETTES } from '../../../drawing/journey/inks';
import { drawPoster } from '../../../drawing/journey/poster';
import type { Shape } from '../../../drawing/shape';
import { type HexBounds, hexLabel, isInBounds } from '../../../engine/geometry/hex-grid';
import { clamp } from '../../../engine/numbers';
import { type MapCopy, REFEREES_COPY } from '../../../engine/players/view';
import { fileNameOf } from '../../../formats/file-name';
import { gazetteerMarkdown } from '../../../formats/gazetteer';
import { textMapperText } from '../../../formats/text-mapper';
import { afterPaint } from '../../../platform/frames';
import { largestScale } from '../../../platform/png';
import { WaysOut } from '../../kit/export-sheet';
import { Picture } from '../../kit/picture';
import { PictureFileButtons, pngFile, svgFile } from '../../kit/picture-file';
import { PrintButton } from '../../kit/print-button';
import { useLoaded } from '../../kit/use-loaded';

/** A copy of the map, and the part of it to give. */
export type SharedMap = MapCopy & { bounds?: HexBounds };

const ON_WHITE = { ...JOURNEY_PALETTES.light, paper: '#ffffff', unexplored: '#ffffff' };
const PIXELS_FOR_A_DOT = 2;
const LEAST_ENLARGEMENT = 2.5;
const PREVIEW_LETTERS = 700;

const ABOUT = {
  PNG: 'With its key, to send in a chat.',
  SVG: 'Sharp at any size, for a poster.',
  Print: 'One page, with the key.',
};

/** A large map takes seconds, so the wait is shown first. Nothing made for other choices is ever on offer. */
export function useMade<Made>(make: () => Made | Promise<Made>, inputs: unknown[]): Made | undefined {
  const maker = useCallback(make, inputs);
  const ready = useLoaded(async () => {
    await new Promise<void>(afterPaint);
    return { maker, made: await maker() };
  }, [maker]);
  return ready?.maker === maker ? ready.made : undefined;
}

export function Waiting(): VNode {
  return <p class="journey-preview hint">Making the file…</p>;
}

function nameFor({ title, bounds, isReferees }: SharedMap, kind: string, extension: string): string {
  const part = bounds ? `-${hexLabel(bounds.from)}-${hexLabel(bounds.to)}` : '';
  // The kind and the part go on after the name is made safe, which would cut them off a long title.
  return fileNameOf(
    title.replace(REFEREES_COPY, ''),
    extension,
    `${isReferees ? 'referee-' : ''}${kind}${part}`,
  );
}

function pngOfPoster(name: string, drawing: Shape, scale: number): Promise<File> {
  const [width, height] = [Number(drawing.attributes.width), Number(drawing.attributes.height)];
  const factor = clamp(PIXELS_FOR_A_DOT / scale, LEAST_ENLARGEMENT, largestScale(width, height));
  return pngFile(name, drawing, width * factor, height * factor);
}

export function AsPoster({
  map,
  way,
  isDark,
}: {
  map: SharedMap;
  way: keyof typeof ABOUT;
  isDark: boolean;
}): VNode {
  const made = useMade(() => {
    const palette = way === 'Print' ? ON_WHITE : JOURNEY_PALETTES[isDark ? 'dark' : 'light'];
    const { drawing, scale } = drawPoster({ ...map, fillsPage: way === 'Print' }, palette);
    const name = nameFor(map, 'map', way.toLowerCase());
    return {
      drawing,
      file: async () => (way === 'PNG' ? pngOfPoster(name, drawing, scale) : svgFile(name, drawing)),
    };
  }, [map, way, isDark]);
  if (!made) return <Waiting />;
  return (
    <>
      <div class="picture-preview">
        <Picture drawing={made.drawing} label="Preview" />
      </div>
      <p class="hint">{ABOUT[way]}</p>
      {way === 'Print' ? (
        <PrintButton pages={[made.drawing]} />
      ) : (
        <PictureFileButtons type={way} make={made.file} />
      )}
    </>
  );
}

function TextFile({ text, name, type }: { text?: string; name: string; type: string }): VNode {
  if (text === undefined) return <Waiting />;
  return (
    <>
      <div class="journey-preview">
        <pre>{text.slice(0, PREVIEW_LETTERS)}</pre>
      </div>
      <WaysOut file={new File([text], name, { type })} text={text} />
    </>
  );
}

export function AsTextMapper({ map }: { map: SharedMap }): VNode {
  const { hexes, bounds, isReferees } = map;
  const text = useMade(() => {
    const lines = textMapperText(hexes.filter((hex) => !bounds || isInBounds(hex, bounds)));
    return isReferees ? `# The referee’s copy, with secrets.\n${lines}` : lines;
  }, [map]);
  return <TextFile text={text} name={nameFor(map, 'text-mapper', 'txt')} type="text/plain" />;
}

export function AsGazetteer({ map }: { map: SharedMap }): VNode {
  const text = useMade(() => gazetteerMarkdown(map, map.bounds), [map]);
  return <TextFile text={text} name={nameFor(map, 'gazetteer', 'md')} type="text/markdown" />;
}
