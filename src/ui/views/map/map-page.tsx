import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Roll } from '../../../engine/tables/roller';
import type { SourceKind } from '../../session/source';
import { WhyButton } from '../rolls/why';
import './map-page.css';

/** A link's seed, or where the campaign's own map came from. */
export type Origin = { seed: number } | { words: string; saved: boolean };

/** `words` are for the campaign's own map. */
export function originOf(source: SourceKind<unknown>, words: string, saved: boolean): Origin {
  if (source.from === 'link') return { seed: source.link.seed };
  return source.from === 'journal' ? { words: 'From the journal', saved: false } : { words, saved };
}

function OriginLine({ origin }: { origin: Origin }): VNode {
  return 'seed' in origin ? (
    <p class="hint">
      From a link, seed <span data-testid="seed">{origin.seed}</span>
    </p>
  ) : (
    <p class="hint">
      {origin.words}
      {origin.saved && ' · in the journal'}
    </p>
  );
}

interface MapPageProps {
  /** What the player needs first, which goes above the map. */
  status?: ComponentChildren;
  map: VNode;
  title: string;
  /** A journal entry has none. */
  origin?: Origin;
  rolls: readonly Roll[];
  /** The buttons stay in reach while the list is read, so the page goes back to its top when this changes. */
  subject?: unknown;
  children: ComponentChildren;
}

/** A map with its words: below it on a phone, and beside it on a wide screen. */
export function MapPage({ status, map, title, origin, rolls, subject, children }: MapPageProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.closest('.screen-body')?.scrollTo(0, 0), [subject]);
  return (
    <div class="map-frame" ref={frame}>
      <div class="map-page">
        {status}
        {map}
        <div class="stack">
          <header class="row map-caption">
            <div>
              <h2>{title}</h2>
              {origin && <OriginLine origin={origin} />}
            </div>
            <WhyButton rolls={rolls} />
          </header>
          {children}
        </div>
      </div>
    </div>
  );
}
