import { ChevronDown, ChevronUp } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted, formatCount } from '../../../engine/words';
import { dayOf, inRuns, type JournalRow } from '../../../formats/journal-row';
import { Button } from '../../kit/button';
import { dateLabel } from '../../kit/dates';
import { watchNearness } from '../../kit/near';
import { useChangedRows } from '../../session/journal';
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
