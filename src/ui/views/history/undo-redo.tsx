import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../kit/button';
import { currentToast, type Toast, toast } from '../../kit/messages';
import { redo, undo } from '../../session/actions';
import { campaign } from '../../session/campaign';

/** It goes with the next change, after which it would no longer be true. */
function toastUntilChange(text: string, action?: Toast['action']): void {
  toast(text, action);
  const [shown, snapshot] = [currentToast.peek(), campaign.peek()];
  const stop = campaign.subscribe((now) => {
    if (now === snapshot) return;
    stop();
    if (currentToast.peek() === shown) currentToast.value = undefined;
  });
}

async function redoAndTell(): Promise<void> {
  const title = await redo();
  if (title) toastUntilChange(`Redone: ${title}`);
}

/** Undo may take back what another screen did, so it says what. It offers Redo where there is no button for it. */
async function undoAndTell(button: HTMLElement): Promise<void> {
  const hasRedo = button.closest('dialog, main')?.querySelector('[data-redo]');
  const title = await undo();
  if (title) toastUntilChange(`Undone: ${title}`, hasRedo ? undefined : { label: 'Redo', run: redoAndTell });
}

export function UndoButton(): VNode {
  const title = campaign.value?.undo;
  return (
    <IconButton
      look="plain"
      icon={Undo2}
      label="Undo"
      title={title ? `Undo: ${title}` : 'Nothing to undo'}
      disabled={!title}
      onClick={({ currentTarget }) => undoAndTell(currentTarget)}
    />
  );
}

export function RedoButton(): VNode {
  const title = campaign.value?.redo;
  return (
    <IconButton
      look="plain"
      icon={Redo2}
      label="Redo"
      title={title ? `Redo: ${title}` : 'Nothing to redo'}
      disabled={!title}
      data-redo
      onClick={redoAndTell}
    />
  );
}
