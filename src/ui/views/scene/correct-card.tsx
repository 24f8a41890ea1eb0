import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button';
import { lazy } from '../../kit/lazy';
import { useHead } from '../../session/campaign';

const CorrectionSheet = lazy(() => import('./correction-sheet'));

export function CorrectCardButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" disabled={useHead().state.draws === 0} onClick={() => setOpen(true)}>
        Correct a card
      </Button>
      {open && <CorrectionSheet onClose={() => setOpen(false)} />}
    </>
  );
}
