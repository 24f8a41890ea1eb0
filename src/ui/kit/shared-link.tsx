import { Copy, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { encode } from 'uqr';
import { canShare, copyText, share } from '../../platform/share';
import { Button } from './button';
import { attempt, toast } from './messages';
import './sharing.css';

/** Black on white in both themes, since some cameras cannot read the reverse. */
function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr-code"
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

export default function SharedLink({ link }: { link: string }): VNode {
  const url = new URL(link, location.href).href;
  const copy = async (): Promise<void> => {
    await copyText(url);
    toast('Link copied');
  };
  return (
    <div class="stack">
      <QrCode text={url} />
      <p class="hint shared-url">{url}</p>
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
