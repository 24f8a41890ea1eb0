// The line that offers a recap after a long break. It loads after the first frame, and goes when play starts again.
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../platform/preferences';
import { Button, IconButton } from '../../kit/button';
import { dateLabel } from '../../kit/dates';
import { lazy } from '../../kit/lazy';
import { useLoaded } from '../../kit/use-loaded';
import { campaign } from '../../session/campaign';
import { findLongBreak } from '../../session/recap';
import { route } from '../../session/route';
import './recap.css';

const RecapSheet = lazy(() => import('./recap-sheet'));

const PUT_AWAY = 'last-time-put-away';

/** Counts the returns to this page, which a phone may keep open for weeks. */
function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const count = (): void => setReturns((before) => before + Number(!document.hidden));
    document.addEventListener('visibilitychange', count);
    return () => document.removeEventListener('visibilitychange', count);
  }, []);
  return returns;
}

export default function LastTime(): VNode | null {
  const head = campaign.value?.head;
  const [putAway, setPutAway] = useState(() => recall(PUT_AWAY));
  const [isOpen, setOpen] = useState(false);
  // The offer is a courtesy, so a failed read only leaves it out.
  const found = useLoaded(
    async () => ({ head, at: await findLongBreak().catch(() => undefined) }),
    [head?.id, useReturns()],
  );
  if (isOpen) return <RecapSheet onClose={() => setOpen(false)} />;

  const { at } = found ?? {};
  const isAsLeft = found?.head?.id === head?.id && found?.head?.cursor === head?.cursor;
  if (!at || !isAsLeft || putAway === String(at) || !['draw', 'journey'].includes(route.value.name))
    return null;
  function dismiss(): void {
    remember(PUT_AWAY, String(at));
    setPutAway(String(at));
  }
  return (
    <aside class="last-time" aria-label="Welcome back">
      <Button
        look="quiet"
        onClick={() => {
          dismiss();
          setOpen(true);
        }}
      >
        Last time
      </Button>
      <p class="hint">Played {dateLabel(at)}</p>
      <IconButton icon={X} label="Not now" onClick={dismiss} />
    </aside>
  );
}
