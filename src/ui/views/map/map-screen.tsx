// The frame that the field, the battle table and the campaign area share, so that each control has one place.
import { BookmarkPlus, Share2, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../../engine/lists';
import { capitalised } from '../../../engine/words';
import { IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import type { SharedMap } from './share-sheet';
import './map-screen.css';

const ShareSheet = lazy(() => import('./share-sheet'));

const KINDS = {
  field: { title: 'Field', options: 'Field options' },
  battle: { title: 'Battle table', options: 'Table options' },
  area: { title: 'Campaign area', options: 'Area options' },
};
type MapKind = keyof typeof KINDS;

function MapSwitch({ current }: { current: MapKind }): VNode {
  return (
    <nav class="map-switch" aria-label="Kind of map">
      {keysOf(KINDS).map((kind) => (
        <a key={kind} href={`#/${kind}`} aria-current={kind === current ? 'page' : undefined}>
          {capitalised(kind)}
        </a>
      ))}
    </nav>
  );
}

interface MapScreenProps {
  kind: MapKind;
  /** Missing while the map is loading. */
  shared?: SharedMap;
  /** Given while the campaign's map is not in its journal. */
  onSave?: () => unknown;
  onOptions?: () => void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function MapScreen({ kind, shared, onSave, onOptions, actions, children }: MapScreenProps): VNode {
  const [sharing, setSharing] = useState(false);
  const { title, options } = KINDS[kind];
  const tools = shared && (
    <>
      {onSave && <IconButton icon={BookmarkPlus} label="Save to journal" onClick={onSave} />}
      {onOptions && <IconButton icon={SlidersHorizontal} label={options} onClick={onOptions} />}
      <IconButton icon={Share2} label="Share" onClick={() => setSharing(true)} />
    </>
  );
  return (
    <Screen
      title={title}
      class="wide map-screen"
      heading={<MapSwitch current={kind} />}
      tools={tools}
      actions={actions}
    >
      {children}
      {shared && sharing && <ShareSheet {...shared} onClose={() => setSharing(false)} />}
    </Screen>
  );
}
