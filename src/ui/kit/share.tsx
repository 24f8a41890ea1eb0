import { Copy, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { canShare, copyText, share } from '../../platform/share';
import { Button, IconButton } from './button';
import { attempt, toast } from './messages';
import { Sheet } from './sheet';
import './sharing.css';

/** What the largest QR code holds. */
const MOST_IN_A_CODE = 2953;
/** A longer link is shown on one line. */
const LONGEST_SHOWN = 300;
/** A code of more squares than this across takes the whole width, so that a camera can tell them apart. */
const DENSE = 70;

/** Black on white in both themes, since some cameras cannot read the reverse. */
function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class={size > DENSE ? 'qr-code dense' : 'qr-code'}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

export function SharedLink({ link }: { link: string }): VNode {
  const url = new URL(link, location.href).href;
  const copy = async (): Promise<void> => {
    await copyText(url);
    toast('Link copied');
  };
  return (
    <div class="stack">
      {url.length <= MOST_IN_A_CODE ? (
        <QrCode text={url} />
      ) : (
        <p class="hint">This link is too long for a QR code.</p>
      )}
      <p class={url.length > LONGEST_SHOWN ? 'hint shared-url long' : 'hint shared-url'}>{url}</p>
      <div class="row fill">
        <Button icon={Copy} onClick={() => attempt(copy)}>
          Copy link
        </Button>
        {canShare({ url }) && (
          <Button icon={Share2} onClick={() => attempt(() => share({ url }))}>
            Share link
          </Button>
        )}
      </div>
    </div>
  );
}

/** Offers a hash route as a link and a QR code. */
export function ShareButton({ title, link }: { title: string; link: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <SharedLink link={link} />
        </Sheet>
      )}
    </>
  );
}
