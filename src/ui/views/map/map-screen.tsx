// The frame that every kind of map shares, so that each control has one place.

import { BookmarkPlus, Share2, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { Button, IconButton } from '../../kit/button';
import { Loading, Screen } from '../../kit/frame';
import { toast } from '../../kit/messages';
import { play } from '../../session/actions';
import { freshSeed, type Source } from '../../session/source';
import { RedoButton, UndoButton } from '../history/undo-redo';
import { lastMap, lastWargame, type MapKind } from './choices';
import { type SharedMap, ShareSheet } from './share-sheet';
import './map-screen.css';

const KINDS: Record<MapKind, { title: string; options: string; purpose: string }> = {
  journey: {
    title: 'Journey',
    options: 'Journey options',
    purpose: 'A hex map that grows as the party travels.',
  },
  field: { title: 'Field', options: 'Field options', purpose: 'The ground where the party meets something.' },
  battle: {
    title: 'Battle table',
    options: 'Table options',
    purpose: 'Terrain by dice, for a one-off battle.',
  },
  area: { title: 'Campaign area', options: 'Area options', purpose: 'A legal board for a campaign’s area.' },
};

interface SwitchProps {
  class: string;
  label: string;
  /** Each link's words, and the map that it opens. */
  links: Record<string, MapKind>;
  current: MapKind;
}

function Switch({ class: className, label, links, current }: SwitchProps): VNode {
  return (
    <nav class={className} aria-label={label}>
      {Object.entries(links).map(([words, kind]) => (
        <a key={words} href={`#/${kind}`} aria-current={kind === current ? 'page' : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}

async function saveToJournal(command: Command): Promise<void> {
  if (await play(command)) toast('Saved to the journal');
}

interface MapScreenProps {
  kind: MapKind;
  class?: string;
  /** Missing while the map is loading. */
  shared?: SharedMap;
  /** Given while the campaign's map is not in its journal. */
  save?: Command;
  onOptions?: () => void;
  /** More icon buttons, for the header. */
  tools?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function MapScreen({
  kind,
  class: className = '',
  shared,
  save,
  onOptions,
  tools,
  actions,
  children,
}: MapScreenProps): VNode {
  const [sharing, setSharing] = useState(false);
  const { title, options, purpose } = KINDS[kind];
  const wargame = kind === 'battle' || kind === 'area' ? kind : undefined;
  useEffect(() => {
    lastMap.value = kind;
    if (wargame) lastWargame.value = wargame;
  }, [kind]);
  const kinds = { Journey: 'journey', Field: 'field', Wargame: wargame ?? lastWargame.value } as const;
  return (
    <Screen
      title={title}
      class={`wide map-screen ${className}`}
      heading={<Switch class="map-switch" label="Kind of map" links={kinds} current={kind} />}
      tools={
        <>
          {save && (
            <IconButton icon={BookmarkPlus} label="Save to journal" onClick={() => saveToJournal(save)} />
          )}
          {onOptions && <IconButton icon={SlidersHorizontal} label={options} onClick={onOptions} />}
          {tools}
          {shared && <IconButton icon={Share2} label="Share" onClick={() => setSharing(true)} />}
        </>
      }
      actions={actions}
    >
      <div class="row map-purpose">
        {wargame && (
          <Switch
            class="wargame-switch"
            label="Kind of wargame"
            links={{ Table: 'battle', Board: 'area' }}
            current={kind}
          />
        )}
        <p>{purpose}</p>
      </div>
      {children ?? <Loading />}
      {shared && sharing && <ShareSheet {...shared} onClose={() => setSharing(false)} />}
    </Screen>
  );
}

interface MapActionsProps<Link, Result> {
  source: Source<Link, Result>;
  /** The main action on the campaign's own map. */
  main: string;
  onMain: () => unknown;
  /** For a link, where a new seed is not enough to make another. */
  onAnother?: () => unknown;
  /** One more button, at most. */
  children?: ComponentChildren;
}

export function MapActions<Link, Result>({
  source,
  main,
  onMain,
  onAnother = () => source.relink({ seed: freshSeed() }),
  children,
}: MapActionsProps<Link, Result>): VNode {
  if (source.from === 'campaign') {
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
  return (
    <>
      {source.from === 'link' ? (
        <Button onClick={onAnother}>Another</Button>
      ) : (
        <a class="button plain" href={`#/journal?entry=${source.entry}`}>
          Back to the journal
        </a>
      )}
      {children}
      <Button look="primary" onClick={() => source.adopt()}>
        Use this {source.noun}
      </Button>
    </>
  );
}
