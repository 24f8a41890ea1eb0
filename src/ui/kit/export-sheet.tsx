import { Copy, Download, Share2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../engine/words';
import type { Progress } from '../../formats/backup/parts';
import { canShare, copyText, download, share, shareable } from '../../platform/share';
import { Button } from './button';
import { JobProgress, runJob } from './job';
import { attempt, toast } from './messages';
import { Sheet } from './sheet';

const LARGEST_COPY_BYTES = 20_000_000;

export interface Export {
  file: File;
  /** Called when the file has left the app. */
  onTaken?: () => Promise<void>;
}

interface ExportSheetProps {
  title: string;
  make: (progress: Progress) => Promise<Export>;
  onClose: () => void;
  children: ComponentChildren;
}

function sizeLabel(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatCount(Math.round(bytes / 1e5) / 10)} MB`;
}

export function WaysOut({ file, text, onTaken }: Export & { text?: string }): VNode {
  const shared = { files: [shareable(file)] };
  const take = (confirmation: string, way: () => unknown) => (): Promise<void> =>
    attempt(async () => {
      if ((await way()) === false) return;
      toast(confirmation);
      await onTaken?.();
    });
  return (
    <>
      <p class="hint">
        {file.name}, {sizeLabel(file.size)}
        {text === undefined && `, which is too large to copy${canShare(shared) ? '' : ' or share'}`}
      </p>
      <div class="row fill">
        {canShare(shared) && (
          <Button icon={Share2} onClick={take('Shared', () => share(shared))}>
            Share
          </Button>
        )}
        {text !== undefined && (
          <Button icon={Copy} onClick={take('Copied', () => copyText(text))}>
            Copy
          </Button>
        )}
        <Button icon={Download} onClick={take('Sent to your downloads', () => download(file))}>
          Download
        </Button>
      </div>
    </>
  );
}

/** The file is made first, since a browser shares or copies only straight after a tap. */
export function ExportSheet({ title, make, onClose, children }: ExportSheetProps): VNode {
  const [made, setMade] = useState<Export & { text?: string }>();
  useEffect(() => {
    const stop = new AbortController();
    async function prepare(progress: Progress): Promise<void> {
      const ready = await make(progress);
      setMade({ ...ready, text: ready.file.size > LARGEST_COPY_BYTES ? undefined : await ready.file.text() });
    }
    runJob('Making the file', prepare, stop);
    return () => stop.abort();
  }, []);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        {made ? <WaysOut {...made} /> : <JobProgress onCancel={onClose} />}
      </div>
    </Sheet>
  );
}
