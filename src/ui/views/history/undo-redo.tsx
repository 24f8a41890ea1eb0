import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../kit/button';
import { redo, undo } from '../../session/actions';
import { campaign } from '../../session/campaign';

export function UndoButton(): VNode {
  const title = campaign.value?.undo;
  return (
    <IconButton
      look="plain"
      icon={Undo2}
      label="Undo"
      title={title ? `Undo: ${title}` : 'Nothing to undo'}
      disabled={!title}
      onClick={undo}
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
      onClick={redo}
    />
  );
}
