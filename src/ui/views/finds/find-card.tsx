// A find, in the order that it is run: what the party sees, who is there, what is going on and what can be won.

import { Dice5, Footprints } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { drawEmblem } from '../../../drawing/find-emblems';
import { shape } from '../../../drawing/shape';
import {
  FIND_SECRETS,
  FIND_STATUSES,
  type Find,
  type FindPart,
  type FindStatus,
  readFindPart,
  SYMBOL_KINDS,
} from '../../../engine/finds/find';
import type { HexPosition } from '../../../engine/geometry/hex-grid';
import { FIND_SYMBOLS, type FindSymbol } from '../../../engine/geometry/layout';
import {
  makeFind,
  markFind,
  removeFind,
  rerollFind,
  revealFind,
  revealFindSecret,
  rewriteFind,
} from '../../../engine/journey/find-commands';
import { followUpFind } from '../../../engine/journey/lead-commands';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Choices } from '../../kit/controls';
import { Picture } from '../../kit/picture';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { LeadsHeard } from '../encounter/follow-up';
import { StatLines } from '../encounter/stat-lines';
import { SecretSwitch } from '../players/secret-switch';
import { Part, type PartControls, PartSheet } from './part';

const COLOURS = { wall: '#f0e4c8', roof: '#a9502f', leaves: '#7f9c5c', dark: '#33271a', pole: 'var(--ink)' };

function Emblem({ symbol }: { symbol: FindSymbol }): VNode {
  return (
    <span class="find-emblem" aria-hidden>
      <Picture drawing={shape('svg', { viewBox: '-12 -14 24 22' }, drawEmblem(symbol, COLOURS, 0.35))} />
    </span>
  );
}

const SECRET_NAMES = { who: 'who is there', goingOn: 'what is going on', prize: 'what can be won' };

interface FindCardProps {
  position: HexPosition;
  find: Find;
  /** The party is there, and the card is on the Journey screen. Otherwise it is on a hex's sheet. */
  isLive?: boolean;
}

export function FindCard({ position, find, isLive }: FindCardProps): VNode {
  const [isNaming, setNaming] = useState(false);
  const { finds } = useHead().state.rules;
  const { name, kind, great, hidden, status, secret, revealed = [] } = find;
  const controls = (part: FindPart): PartControls => ({
    position,
    part,
    text: readFindPart(find, part),
    reroll: rerollFind(position, part),
    rewrite: (typed) => rewriteFind(position, part, typed),
  });
  return (
    <article class="encounter-card find-card">
      <header>
        <Emblem symbol={find.symbol} />
        <h2>
          <button type="button" aria-haspopup="dialog" onClick={() => setNaming(true)}>
            <span data-testid={isLive ? 'find' : undefined}>{name}</span>{' '}
            <small class="label">
              {great ? `Great find: ${kind}` : kind} <Dice5 size={13} aria-hidden />
            </small>
          </button>
        </h2>
        <SecretSwitch
          what="this find"
          isShown={!hidden}
          onChange={(isShown) => play(revealFind(position, isShown))}
        />
      </header>
      <Part {...controls('sight')} />
      {FIND_SECRETS.map((part) => (
        <Part key={part} {...controls(part)} hint={part === 'who' ? secret.groups?.[0]?.look : undefined}>
          {!hidden && secret[part] && (
            <SecretSwitch
              what={SECRET_NAMES[part]}
              isShown={revealed.includes(part)}
              onChange={(isShown) => play(revealFindSecret(position, part, isShown))}
            />
          )}
        </Part>
      ))}
      {secret.groups && status !== 'cleared' && <StatLines groups={secret.groups} />}
      <footer>
        <Choices<FindStatus | undefined>
          bare
          label="How far the party has got"
          options={[undefined, ...FIND_STATUSES]}
          value={status}
          describe={(each) => capitalised(each ?? 'untouched')}
          onChange={(each) => play(markFind(position, each))}
        />
        {isLive && finds && !find.followedUp && (
          <Button icon={Footprints} onClick={() => play(followUpFind)}>
            Follow up
          </Button>
        )}
      </footer>
      {isLive && <LeadsHeard source="find" />}
      {isNaming && <PartSheet {...controls('name')} onClose={() => setNaming(false)} />}
    </article>
  );
}

/** The referee's own find, for any hex: rolled whole, or begun from a symbol and written on its card. */
export function FindControls({ position, find }: { position: HexPosition; find?: Find }): VNode {
  return (
    <>
      <Choices<FindSymbol | undefined>
        label="Find"
        options={[undefined, ...FIND_SYMBOLS]}
        value={find?.symbol}
        describe={(symbol) => capitalised(symbol ? SYMBOL_KINDS[symbol] : 'none')}
        onChange={(symbol) => play(symbol ? makeFind(position, symbol) : removeFind(position))}
      />
      {!find && (
        <Button icon={Dice5} onClick={() => play(makeFind(position))}>
          Roll a find
        </Button>
      )}
    </>
  );
}
