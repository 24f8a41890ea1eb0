import { CalendarDays, ChevronUp, FileDown, MapPin, PenLine, ScrollText, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Head } from '../../../engine/campaign/records';
import { Refusal } from '../../../engine/refusal';
import { formatCount } from '../../../engine/words';
import { wholeParam } from '../../../formats/links/params';
import { Button, IconButton } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { ShortForm } from '../../kit/form-sheet';
import { Screen, type ScreenProps } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { attempt } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { useKeptOnBack } from '../../kit/use-kept-on-back';
import { useHead } from '../../session/campaign';
import { findEndOfDay } from '../../session/journal';
import Reminder from '../../views/backup/reminder';
import { List } from './list';
import OpenedEntry, { noteDraftOf, type Opened, revivals } from './opened-entry';
import { PlaceList, PlacesSheet, usePlacesFound } from './places';
import './journal.css';

export interface Bookmark {
  day: number;
  /** The id of that day's last entry. */
  top: number;
}

interface DaySheetProps {
  onFound: (bookmark: Bookmark) => void;
  onClose: () => void;
}

export default function DaySheet({ onFound, onClose }: DaySheetProps): VNode {
  const head = useHead();
  const today = head.state.day;
  const [text, setText] = useState('');
  async function go(typed: string): Promise<void> {
    const day = Number(typed.replaceAll(',', ''));
    if (!Number.isInteger(day) || day < 1 || day > today)
      throw new Refusal(`“${typed}” is not a day from 1 to ${formatCount(today)}.`);
    const top = await findEndOfDay(day);
    if (top === 0) throw new Refusal(`Nothing was written on or before day ${day}.`);
    onFound({ day, top });
    onClose();
  }
  return (
    <Sheet title="Go to a day" onClose={onClose}>
      <ShortForm
        label="Day number"
        action="Go"
        value={text}
        onInput={setText}
        inputMode="numeric"
        onSubmit={(typed) => attempt(() => go(typed))}
      >
        <p class="hint">Today is day {formatCount(today)}.</p>
      </ShortForm>
    </Sheet>
  );
}

const RecapSheet = lazy(() => import('../../views/recap/recap-sheet'));
const MarkdownSheet = lazy(() => import('./markdown-sheet'));

const LONGEST_SEARCH = 200;

/** A note that was being typed when the page went away opens again. */
function unfinishedNote({ id }: Head): Opened | undefined {
  const draft = noteDraftOf(id);
  return draft && { id: draft.id, writing: true };
}

/** `?entry=12` opens an entry. */
function askedFor(params: URLSearchParams, { lastId }: Head): Opened | undefined {
  const id = wholeParam(params, 'entry', 1, lastId);
  return id === undefined ? undefined : { id };
}

function BookmarkBar({ day, onMove }: { day: number; onMove: (bookmark?: Bookmark) => void }): VNode {
  const head = useHead();
  const next = day + 1;
  async function moveOn(): Promise<void> {
    onMove(next < head.state.day ? { day: next, top: await findEndOfDay(next) } : undefined);
  }
  return (
    <div class="row fill journal-bookmark">
      <Button icon={ChevronUp} onClick={() => attempt(moveOn)}>
        Day {formatCount(next)}
      </Button>
      <Button onClick={() => onMove()}>Back to today</Button>
    </div>
  );
}

export function JournalScreen({ params }: ScreenProps): VNode {
  const head = useHead();
  const [typed = '', setTyped] = useKeptOnBack<string>(`search ${head.id}`);
  const [bookmark, setBookmark] = useKeptOnBack<Bookmark>(`day ${head.id}`);
  const [jumps, setJumps] = useState(0);
  const [opened, setOpened] = useState(() => askedFor(params, head) ?? unfinishedNote(head));
  const [sheet, setSheet] = useState<'day' | 'places' | 'recap' | 'markdown'>();
  const close = (): void => setSheet(undefined);

  const search = typed.trim();
  const places = usePlacesFound(search);
  const past = !search && bookmark && bookmark.day < head.state.day ? bookmark : undefined;
  const top = past?.top ?? head.lastId;
  const blank = head.lastId === 0;

  function turnTo(day: Bookmark): void {
    setTyped('');
    setBookmark(day);
    setJumps(jumps + 1);
  }

  return (
    <Screen
      title="Journal"
      class="journal"
      tools={
        <>
          <div class="journal-search">
            <TextField
              label="Search the journal"
              bare
              placeholder="Search"
              inputMode="search"
              maxLength={LONGEST_SEARCH}
              value={typed}
              onInput={setTyped}
            />
            {typed && <IconButton icon={X} label="Clear search" onClick={() => setTyped('')} />}
          </div>
          <IconButton icon={ScrollText} label="Recap" disabled={blank} onClick={() => setSheet('recap')} />
          <IconButton
            icon={FileDown}
            label="Export as Markdown"
            disabled={blank}
            onClick={() => setSheet('markdown')}
          />
        </>
      }
      actions={
        <>
          <IconButton
            look="plain"
            icon={CalendarDays}
            label="Go to a day"
            disabled={blank}
            onClick={() => setSheet('day')}
          />
          <Button
            look="primary"
            icon={PenLine}
            disabled={head.cursor === 0}
            onClick={() => setOpened({ id: head.cursor, writing: true })}
          >
            Add note
          </Button>
          <Button icon={MapPin} onClick={() => setSheet('places')}>
            Places
          </Button>
        </>
      }
    >
      {past ? <BookmarkBar day={past.day} onMove={setBookmark} /> : !search && <Reminder />}
      {places.length > 0 && <PlaceList places={places} />}
      <List
        foundAbove={places.length}
        key={[top, head.cursor, jumps, revivals.value, search].join()}
        top={top}
        search={search}
        onOpen={(id) => setOpened({ id })}
      />
      {opened && <OpenedEntry key={opened.id} {...opened} onClose={() => setOpened(undefined)} />}
      {sheet === 'day' && <DaySheet onFound={turnTo} onClose={close} />}
      {sheet === 'places' && <PlacesSheet onClose={close} />}
      {sheet === 'recap' && <RecapSheet onClose={close} />}
      {sheet === 'markdown' && <MarkdownSheet onClose={close} />}
    </Screen>
  );
}
