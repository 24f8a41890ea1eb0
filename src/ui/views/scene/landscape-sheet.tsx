// The scene's picture at full screen, to hold up to the table, and the files that it can become.
import { Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import { HEIGHT, WIDTH } from '../../../drawing/landscape/view';
import type { Shape } from '../../../drawing/shape';
import { narrate } from '../../../engine/environment/narration';
import type { Outlook } from '../../../engine/environment/scene';
import { fileNameOf } from '../../../formats/file-name';
import { Button } from '../../kit/button';
import { Choices, Toggle } from '../../kit/controls';
import { Picture } from '../../kit/picture';
import { PictureFileButtons, pngFile, svgFile } from '../../kit/picture-file';
import { Sheet } from '../../kit/sheet';

const FILE_SIZE = { width: WIDTH * 5, height: HEIGHT * 5 };

interface SheetProps {
  outlook: Outlook;
  onClose: () => void;
}

function titleOf({ place, scene }: Outlook): string {
  return place ?? scene.settlement?.name ?? 'The view';
}

function SharePictureSheet({ outlook, onClose }: SheetProps): VNode {
  const [type, setType] = useState<'PNG' | 'SVG'>('PNG');
  const [dark, setDark] = useState(false);
  const drawing = useMemo(
    () => drawLandscape(outlook, LANDSCAPE_PALETTES[dark ? 'dark' : 'light']),
    [outlook, dark],
  );
  const make = useCallback(async () => {
    const name = fileNameOf(titleOf(outlook), type.toLowerCase());
    if (type === 'PNG') return pngFile(name, drawing, FILE_SIZE.width, FILE_SIZE.height);
    return svgFile(name, { ...drawing, attributes: { ...drawing.attributes, ...FILE_SIZE } });
  }, [drawing, type]);
  return (
    <Sheet title="Share this picture" onClose={onClose}>
      <div class="stack">
        <Choices
          label="Share as"
          bare
          options={['PNG', 'SVG'] as const}
          value={type}
          describe={(each) => (each === 'PNG' ? 'Picture' : each)}
          onChange={setType}
        />
        <div class="picture-preview">
          <Picture drawing={drawing} label="Preview" />
        </div>
        <PictureFileButtons type={type} make={make} />
        <Toggle label="Dark colours" checked={dark} onChange={setDark} />
      </div>
    </Sheet>
  );
}

export default function LandscapeSheet({
  outlook,
  drawing,
  onClose,
}: SheetProps & { drawing: Shape }): VNode {
  const [sharing, setSharing] = useState(false);
  const share = (
    <Button icon={Share2} onClick={() => setSharing(true)}>
      Share or save
    </Button>
  );
  return (
    <>
      <Sheet title={titleOf(outlook)} fullScreen actions={share} onClose={onClose}>
        <figure class="landscape-large">
          <Picture drawing={drawing} label="The scene, as described below" />
          <figcaption>{narrate(outlook)}</figcaption>
        </figure>
      </Sheet>
      {sharing && <SharePictureSheet outlook={outlook} onClose={() => setSharing(false)} />}
    </>
  );
}
