// The journey's map as each kind of file, with a preview.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { JOURNEY_PALETTES } from '../../../drawing/journey/inks';
import { drawPosterInSteps } from '../../../drawing/journey/poster';
import type { Steps } from '../../../drawing/shape';
import { type HexBounds, hexLabel, isInBounds } from '../../../engine/geometry/hex-grid';
import { clamp } from '../../../engine/numbers';
import { type MapCopy, REFEREES_COPY } from '../../../engine/players/view';
import { fileNameOf } from '../../../formats/file-name';
import { gazetteerMarkdown } from '../../../formats/gazetteer';
import { textMapperText } from '../../../formats/text-mapper';
import { largestScale, type Pace } from '../../../platform/png';
import { WaysOut } from '../../kit/export-sheet';
import { Picture } from '../../kit/picture';
import { PictureFileButtons, PrintButton, pngFile, svgFile } from '../../kit/picture-file';
import { useMade } from './use-made';

/** A copy of the map, and the part of it to give. */
export type SharedMap = MapCopy & { bounds?: HexBounds };

const ON_WHITE = { ...JOURNEY_PALETTES.light, paper: '#ffffff', unexplored: '#ffffff' };
const PIXELS_FOR_A_DOT = 2;
const LEAST_ENLARGEMENT = 2.5;
const PREVIEW_LETTERS = 700;

const ABOUT = {
  SVG: 'Sharp at any size, for a poster.',
  Print: 'One page, with the key.',
};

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

async function takeSteps<Made>(steps: Steps<Made>, pace: Pace): Promise<Made> {
  for (let share = 0; ; ) {
    const { done, value } = steps.next();
    if (done) return value;
    share = value ?? share;
    await pace(share);
  }
}

interface PictureProps {
  map: SharedMap;
  isDark: boolean;
}

/** The preview is the file itself, since the page would stall over a large drawing. */
export function AsPng({ map, isDark }: PictureProps): VNode {
  const { made, meanwhile } = useMade(
    async (pace) => {
      const palette = JOURNEY_PALETTES[isDark ? 'dark' : 'light'];
      const { drawing, scale } = await takeSteps(drawPosterInSteps(map, palette), (done) => pace(done / 2));
      const [width, height] = [Number(drawing.attributes.width), Number(drawing.attributes.height)];
      const factor = clamp(PIXELS_FOR_A_DOT / scale, LEAST_ENLARGEMENT, largestScale(width, height));
      const name = nameFor(map, 'map', 'png');
      const file = await pngFile(name, drawing, width * factor, height * factor, (done) =>
        pace((1 + done) / 2),
      );
      return { file, give: async () => file };
    },
    [map, isDark],
  );
  const url = useMemo(() => made && URL.createObjectURL(made.file), [made]);
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);
  if (!made) return meanwhile;
  return (
    <>
      <div class="picture-preview">
        <img src={url} alt="Preview" decoding="async" />
      </div>
      <p class="hint">With its key, to send in a chat.</p>
      <PictureFileButtons type="PNG" make={made.give} />
    </>
  );
}

export function AsPoster({ map, way, isDark }: PictureProps & { way: keyof typeof ABOUT }): VNode {
  const { made, meanwhile } = useMade(
    async (pace) => {
      const palette = way === 'Print' ? ON_WHITE : JOURNEY_PALETTES[isDark ? 'dark' : 'light'];
      const { drawing } = await takeSteps(
        drawPosterInSteps({ ...map, fillsPage: way === 'Print' }, palette),
        pace,
      );
      return { drawing, give: async () => svgFile(nameFor(map, 'map', 'svg'), drawing) };
    },
    [map, way, isDark],
  );
  if (!made) return meanwhile;
  return (
    <>
      <div class="picture-preview">
        <Picture drawing={made.drawing} label="Preview" />
      </div>
      <p class="hint">{ABOUT[way]}</p>
      {way === 'Print' ? (
        <PrintButton pages={[made.drawing]} />
      ) : (
        <PictureFileButtons type={way} make={made.give} />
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
  const { made: text } = useMade(() => {
    const lines = textMapperText(hexes.filter((hex) => !bounds || isInBounds(hex, bounds)));
    return isReferees ? `# The referee’s copy, with secrets.\n${lines}` : lines;
  }, [map]);
  return <TextFile text={text} name={nameFor(map, 'text-mapper', 'txt')} type="text/plain" />;
}

export function AsGazetteer({ map }: { map: SharedMap }): VNode {
  const { made: text } = useMade(() => gazetteerMarkdown(map, map.bounds), [map]);
  return <TextFile text={text} name={nameFor(map, 'gazetteer', 'md')} type="text/markdown" />;
}
