import { BookOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../../engine/words';
import { dayOf } from '../../../formats/journal-row';
import { Button } from '../../kit/button';
import { ProgressLine } from '../../kit/job';
import { scrollerOf, watchNearness } from '../../kit/near';
import { useLoaded } from '../../kit/use-loaded';
import { useHead } from '../../session/campaign';
import { readJournalPage } from '../../session/journal';
import { type Leaf, Page } from './page';

interface ListProps {
  /** The id to read down from. */
  top: number;
  search: string;
  /** The places that the search has found. */
  foundAbove: number;
  onOpen: (id: number) => void;
}

interface Reading {
  leaves: Leaf[];
  /** The next id to read, or 0 at the end. */
  older: number;
  day?: number;
}

function Ending({ found, search }: { found: number; search: string }): VNode {
  if (search) {
    return (
      <p class="hint journal-end" role="status">
        {found > 0 ? `${formatCount(found)} found` : `Nothing in the journal matches “${search}”.`}
      </p>
    );
  }
  if (found > 0) return <p class="hint journal-end">Here the story begins.</p>;
  return (
    <div class="stack journal-end">
      <BookOpen size={56} strokeWidth={1} aria-hidden />
      <h2>A blank page</h2>
      <p class="hint">Every draw, encounter and map is written here by itself, ready for your notes.</p>
    </div>
  );
}

/** Reads on for as long as its foot is near the view, so a search too goes no further than anyone looks. */
export function List({ top, search, foundAbove, onOpen }: ListProps): VNode {
  const head = useHead();
  const foot = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Reading>({ leaves: [], older: top });
  const [paused, setPaused] = useState(false);

  const reading = useLoaded(async (): Promise<Reading> => {
    const { rows, older } = await readJournalPage(head, wanted.older, search);
    const leaf = { rows, revision: head.revision, dayAbove: wanted.day };
    const day = rows.reduce((above, row) => dayOf(row, above), wanted.day);
    return { leaves: rows.length > 0 ? [...wanted.leaves, leaf] : wanted.leaves, older, day };
  }, [wanted]);
  const { leaves, older } = reading ?? wanted;

  useLayoutEffect(() => void scrollerOf(foot.current)?.scrollTo(0, 0), []);

  useLayoutEffect(() => {
    if (!reading?.older || paused) return undefined;
    // Nothing new has pushed the foot away, so there is no need to wait a frame and look.
    if (reading.leaves === wanted.leaves) return setWanted(reading);
    return watchNearness(foot.current, (near) => near && setWanted(reading));
  }, [reading, paused]);

  const pages = useMemo(
    () => leaves.map((leaf) => <Page key={leaf.rows[0]?.id} leaf={leaf} search={search} onOpen={onOpen} />),
    [leaves],
  );
  return (
    <div class={search ? undefined : 'journal-abridged'}>
      {pages}
      <div ref={foot}>
        {older === 0 && (
          <Ending found={foundAbove + leaves.flatMap(({ rows }) => rows).length} search={search} />
        )}
        {older > 0 && search && !paused && (
          <ProgressLine label="Searching" done={1 - older / top} onCancel={() => setPaused(true)} />
        )}
        {older > 0 && paused && <Button onClick={() => setPaused(false)}>Search further back</Button>}
      </div>
    </div>
  );
}
