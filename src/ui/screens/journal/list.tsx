import { BookOpen, ChevronDown, ChevronUp } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted, formatCount } from '../../../engine/words';
import { dayOf, inRuns, type JournalRow } from '../../../formats/journal-row';
import { Button } from '../../kit/button';
import { dateLabel } from '../../kit/dates';
import { ProgressLine } from '../../kit/job';
import { findScroller, watchNearness } from '../../kit/scrolling';
import { useLoaded } from '../../kit/use-loaded';
import { useHead } from '../../session/campaign';
import { readJournalPage, useChangedRows } from '../../session/journal';
import { EntryRow } from './row';

export interface Leaf {
  rows: JournalRow[];
  /** Of the campaign, when the rows were read. */
  revision: number;
  /** The day that the page before ended on. */
  dayAbove?: number;
}

interface PageProps {
  leaf: Leaf;
  search: string;
  onOpen: (id: number) => void;
}

function DayHeading({ day, at }: { day: number; at: number }): VNode {
  return (
    <div class="row apart journal-day">
      <h2>Day {formatCount(day)}</h2>
      <span class="hint">{dateLabel(at)}</span>
    </div>
  );
}

/** The rest of a run, under its newest row. */
function Folded({ rows, onOpen }: { rows: JournalRow[]; onOpen: (id: number) => void }): VNode {
  const [open, setOpen] = useState(false);
  const steps = counted(rows.length, rows[0]?.story?.kind === 'area' ? 'earlier change' : 'earlier step');
  return (
    <>
      <div class="journal-folded">
        <Button
          look="quiet"
          icon={open ? ChevronUp : ChevronDown}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {steps}
        </Button>
      </div>
      {open && rows.map((row) => <EntryRow key={row.id} row={row} search="" onOpen={onOpen} />)}
    </>
  );
}

function Rows({ leaf, search, onOpen }: PageProps): VNode {
  const reread = useChangedRows(leaf.rows, leaf.revision);
  const rows = reread ?? leaf.rows;
  const runs = search ? rows.map((row): [JournalRow] => [row]) : inRuns(rows);
  let day = leaf.dayAbove;
  return (
    <>
      {runs.map(([row, ...earlier]) => {
        const above = day;
        day = dayOf(row, above);
        return (
          <Fragment key={row.id}>
            {day !== above && day && row.story && <DayHeading day={day} at={row.story.at} />}
            <EntryRow row={row} search={search} onOpen={onOpen} />
            {earlier.length > 0 && <Folded rows={earlier} onOpen={onOpen} />}
          </Fragment>
        );
      })}
    </>
  );
}

/** Far from view, a page is an empty box of the height it had, so the page stays light and nothing jumps. */
export function Page(props: PageProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState<number>();
  useEffect(
    () =>
      watchNearness(box.current, (near) =>
        setHeight(near ? undefined : box.current?.getBoundingClientRect().height),
      ),
    [],
  );
  return (
    <div ref={box} style={{ height: height === undefined ? undefined : `${height}px` }}>
      {height === undefined && <Rows {...props} />}
    </div>
  );
}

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

  useLayoutEffect(() => void findScroller(foot.current)?.scrollTo(0, 0), []);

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
