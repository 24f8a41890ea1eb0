import { ChevronLeft, ChevronRight, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { drawRecap, drawRecapPicture, type RecapPage } from '../../../drawing/journey/recap';
import { makeRefereesCopy, playerView, type Recap, type RecapCopy } from '../../../engine/players/view';
import { formatCount } from '../../../engine/words';
import { formatRecap, nameRecapFile, writeRecap } from '../../../formats/recap';
import { theme } from '../../../platform/theme';
import { Button, IconButton } from '../../kit/button';
import { Choices, TextField, Toggle } from '../../kit/controls';
import { dateLabel } from '../../kit/dates';
import { WaysOut } from '../../kit/export-sheet';
import { Alert } from '../../kit/message-area';
import { Picture } from '../../kit/picture';
import { makeTextMeasurer, PictureFileButtons, pngFile } from '../../kit/picture-file';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { useHead } from '../../session/campaign';
import { loadRecap, type RecapSpan } from '../../session/recap';
import './recap.css';

const PIXELS_FOR_A_DOT = 3;
const PHONE_WIDTH = 340;

function Page({ page }: { page: RecapPage }): VNode {
  const picture = useMemo(() => drawRecapPicture(page, theme.value, PHONE_WIDTH), [page, theme.value]);
  return (
    <article class="recap">
      <header>
        <h3>{page.title}</h3>
        <p class="hint">{page.caption}</p>
      </header>
      <Picture
        drawing={picture}
        label={'map' in page.picture ? 'The route, as told below' : 'The last scene'}
      />
      <p>{page.opening}</p>
      {page.sections.map(({ heading, lines }) => (
        <section key={heading}>
          <h4 class="label">{heading}</h4>
          <ul>
            {lines.map(({ name, rest }, index) => (
              <li key={index}>
                <b>{name}</b>
                {rest}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </article>
  );
}

interface SharingProps {
  copy: RecapCopy;
  page: RecapPage;
}

function AsPicture({ copy, page }: SharingProps): VNode {
  const drawing = useMemo(() => drawRecap(page, makeTextMeasurer()), [page]);
  const make = useCallback(() => {
    const [width, height] = [Number(drawing.attributes.width), Number(drawing.attributes.height)];
    return pngFile(nameRecapFile(copy, 'png'), drawing, width * PIXELS_FOR_A_DOT, height * PIXELS_FOR_A_DOT);
  }, [drawing]);
  return (
    <>
      <div class="picture-preview">
        <Picture drawing={drawing} label="Preview" />
      </div>
      <PictureFileButtons type="PNG" make={make} />
    </>
  );
}

function ShareSheet({ copy, page, onClose }: SharingProps & { onClose: () => void }): VNode {
  const [way, setWay] = useState<'Picture' | 'Text'>('Picture');
  const text = formatRecap(page);
  return (
    <Sheet title={copy.isReferees ? 'Share the referee’s copy' : 'Share the players’ copy'} onClose={onClose}>
      <div class="stack">
        <Choices label="Share as" bare options={['Picture', 'Text'] as const} value={way} onChange={setWay} />
        {way === 'Picture' ? (
          <AsPicture copy={copy} page={page} />
        ) : (
          <WaysOut file={new File([text], nameRecapFile(copy, 'txt'), { type: 'text/plain' })} text={text} />
        )}
      </div>
    </Sheet>
  );
}

type TypedDays = [from: string, to: string];

/** The days, or what is wrong with them. */
function parseDays(typed: TypedDays, today: number): RecapSpan | string {
  const parse = (text: string): number => Number(text.replaceAll(',', ''));
  const bad = typed.find((text) => !Number.isInteger(parse(text)) || parse(text) < 1 || parse(text) > today);
  if (bad !== undefined)
    return `${bad.trim() ? `“${bad}” is not` : 'Enter'} a day from 1 to ${formatCount(today)}.`;
  const [from, to] = [parse(typed[0]), parse(typed[1])];
  return { days: [Math.min(from, to), Math.max(from, to)] };
}

function makeCopy(recap: Recap, isReferees: boolean): SharingProps {
  const copy = isReferees ? makeRefereesCopy(recap) : playerView({ recap }).recap;
  return { copy, page: writeRecap(copy, dateLabel) };
}

export default function RecapSheet({ onClose }: { onClose: () => void }): VNode {
  const { revision, state } = useHead();
  // The last entry of each earlier evening that has been turned back to.
  const [evenings, setEvenings] = useState<number[]>([]);
  const [days, setDays] = useState<TypedDays>();
  // Never remembered: the referee's copy is chosen each time.
  const [isReferees, setReferees] = useState(false);
  const [isSharing, setSharing] = useState(false);

  const span = useMemo(
    () => (days ? parseDays(days, state.day) : { upTo: evenings.at(-1) }),
    [days, evenings],
  );
  const reading = useMemo(() => new AbortController(), [span]);
  useEffect(() => () => reading.abort(), [reading]);
  const loaded = useLoaded(
    async () => ({ span, ...(typeof span !== 'string' && (await loadRecap(span, reading.signal))) }),
    [span, revision],
  );
  const isReady = loaded?.span === span;
  const { recap, earlier } = (isReady && loaded) || {};
  const made = useMemo(() => recap && makeCopy(recap, isReferees), [recap, isReferees]);
  const [from, to] = recap?.days ?? [1, state.day];

  const actions = (
    <>
      {!days && (
        <>
          <IconButton
            look="plain"
            icon={ChevronLeft}
            label="The evening before"
            disabled={!earlier}
            onClick={() => earlier && setEvenings([...evenings, earlier])}
          />
          <IconButton
            look="plain"
            icon={ChevronRight}
            label="The evening after"
            disabled={evenings.length === 0}
            onClick={() => setEvenings(evenings.slice(0, -1))}
          />
        </>
      )}
      <Button look="primary" icon={Share2} disabled={!made} onClick={() => setSharing(true)}>
        Share recap
      </Button>
    </>
  );
  return (
    <>
      <Sheet title="Recap" fullScreen actions={actions} onClose={onClose}>
        <div class="stack recap-sheet">
          <Choices
            label="What it covers"
            bare
            options={['An evening', 'Chosen days']}
            value={days ? 'Chosen days' : 'An evening'}
            onChange={(choice) => setDays(choice === 'An evening' ? undefined : [String(from), String(to)])}
          />
          {days && (
            <div class="row fill">
              <TextField
                label="From day"
                inputMode="numeric"
                maxLength={9}
                value={days[0]}
                onInput={(text) => setDays([text, days[1]])}
              />
              <TextField
                label="To day"
                inputMode="numeric"
                maxLength={9}
                value={days[1]}
                onInput={(text) => setDays([days[0], text])}
              />
            </div>
          )}
          {typeof span === 'string' ? (
            <Alert>{span}</Alert>
          ) : (
            !made && <p class="hint">{isReady ? 'Nothing was played then.' : 'Reading the journal…'}</p>
          )}
          {made && <Page page={made.page} />}
          <Toggle
            label="Referee’s copy"
            hint={isReferees ? 'With secrets and every note' : 'Off: this is the players’ copy'}
            checked={isReferees}
            onChange={setReferees}
          />
        </div>
      </Sheet>
      {isSharing && made && <ShareSheet {...made} onClose={() => setSharing(false)} />}
    </>
  );
}
