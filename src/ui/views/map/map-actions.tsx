import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../../../engine/campaign/command';
import { Button } from '../../kit/button';
import { toast } from '../../kit/messages';
import { play } from '../../session/actions';
import { navigate } from '../../session/route';
import { freshSeed } from '../../session/seeded-link';
import { RedoButton, UndoButton } from '../history/undo-redo';

export async function saveToJournal(command: Command<unknown>): Promise<void> {
  if (await play(command)) toast('Saved to the journal');
}

const ROUTES = { field: '#/field', table: '#/battle', board: '#/area' };
type MapNoun = keyof typeof ROUTES;

/** Plays the commands that bring a link's map into the campaign, and goes to it there. */
export async function adopt(noun: MapNoun, ...commands: Command<unknown>[]): Promise<void> {
  for (const command of commands) if (!(await play(command))) return;
  navigate(ROUTES[noun]);
  toast(`This is now your campaign’s ${noun}`);
}

interface CampaignActionsProps {
  main: string;
  onMain: () => unknown;
  /** One more button, at most. */
  children?: ComponentChildren;
}

export function CampaignActions({ main, onMain, children }: CampaignActionsProps): VNode {
  return (
    <>
      <UndoButton />
      <RedoButton />
      {children}
      <Button look="primary" onClick={onMain}>
        {main}
      </Button>
    </>
  );
}

interface LinkActionsProps {
  noun: MapNoun;
  linkWith: (seed: number) => string;
  /** Stores the map that is showing. */
  save: Command<unknown>;
  children?: ComponentChildren;
}

export function LinkActions({ noun, linkWith, save, children }: LinkActionsProps): VNode {
  return (
    <>
      <Button onClick={() => navigate(linkWith(freshSeed()))}>Another</Button>
      {children}
      <Button look="primary" onClick={() => adopt(noun, save)}>
        Use this {noun}
      </Button>
    </>
  );
}
