// The journey's map as each kind of file, with a preview.
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { JOURNEY_PALETTES } from '../../../drawing/journey/inks';
import { drawPoster, type Poster } from '../../../drawing/journey/poster';
import type { Shape } from '../../../drawing/shape';
import { hexLabel, isInBounds } from '../../../engine/geometry/hex-grid';
import type { NamedHex } from '../../../engine/journey/hex';
import { clamp } from '../../../engine/numbers';
import { fileNameOf } from '../../../formats/file-name';
import { gazetteerMarkdown, type HexStory } from '../../../formats/gazetteer';
import { textMapperText } from '../../../formats/text-mapper';
import { afterPaint } from '../../../platform/frames';
import { largestScale } from '../../../platform/png';
import { WaysOut } from '../../kit/export-sheet';
import { Picture } from '../../kit/picture';
import { PictureFileButtons, pngFile, svgFile } from '../../kit/picture-file';
import { PrintButton } from '../../kit/print-button';
import { useLoaded } from '../../kit/use-loaded';

/** Reads what was played in some hexes, by the id of each one's site. */
export type LoadStories = (hexes: NamedHex[]) => Promise<Map<string, HexStory>>;

const ON_WHITE = { ...JOURNEY_PALETTES.light, paper: '#ffffff', unexplored: '#ffffff' };
const PIXELS_FOR_A_DOT = 2;
const LEAST_ENLARGEMENT = 2.5;
const PREVIEW_LETTERS = 700;

const ABOUT = {
  PNG: 'With its key, to send to the players.',
  SVG: 'Sharp at any size, for a poster.',
  Print: 'One page, with the key.',
};

/** A large map takes seconds, so the wait is shown first. Nothing made for other choices is ever on offer. */
function useMade<Made>(make: () => Made | Promise<Made>, inputs: unknown[]): Made | undefined {
  const maker = useCallback(make, inputs);
  const ready = useLoaded(async () => {
    await new Promise<void>(afterPaint);
    return { maker, made: await maker() };
  }, [maker]);
  return ready?.maker === maker ? ready.made : undefined;
}

function Waiting(): VNode {
  return <p class="journey-preview hint">Making the file…</p>;
}

function nameFor({ title, bounds }: Poster, kind: string, extension: string): string {
  const part = bounds ? `-${hexLabel(bounds.from)}-${hexLabel(bounds.to)}` : '';
  // The kind and the part go on after the name is made safe, which would cut them off a long title.
  return fileNameOf(title, extension, `${kind}${part}`);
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
  map: Poster;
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

function hexesShownBy({ hexes, bounds }: Poster): NamedHex[] {
  return hexes.filter((hex) => !bounds || isInBounds(hex, bounds));
}

export function AsTextMapper({ map }: { map: Poster }): VNode {
  const text = useMade(() => textMapperText(hexesShownBy(map)), [map]);
  return <TextFile text={text} name={nameFor(map, 'text-mapper', 'txt')} type="text/plain" />;
}

export function AsGazetteer({
  map,
  all,
  loadStories,
}: {
  map: Poster;
  all: readonly NamedHex[];
  loadStories?: LoadStories;
}): VNode {
  const text = useMade(async () => {
    const hexes = hexesShownBy(map);
    return gazetteerMarkdown({ ...map, hexes, all, stories: await loadStories?.(hexes) });
  }, [map]);
  return <TextFile text={text} name={nameFor(map, 'gazetteer', 'md')} type="text/markdown" />;
}
