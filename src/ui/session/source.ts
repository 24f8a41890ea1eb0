// A screen's result comes from a link, from an entry in the journal or from the campaign. This is the one place
// that tells which, so the screen gets the same result and actions from any of them.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Command, Context, Query } from '../../engine/campaign/command';
import { Refusal } from '../../engine/refusal';
import { wholeParam } from '../../formats/links/params';
import { toast } from '../kit/messages';
import { navigate } from '../kit/navigate';
import { useLoaded } from '../kit/use-loaded';
import { play } from './actions';
import { campaign } from './campaign';
import { ask } from './queries';
import type { RouteName } from './route-names';

type Seeded<Link> = Link & { seed: number };

/** What a screen shows, and how each source gives it. */
export interface Subject<Link extends { seed?: number }, Result> {
  route: RouteName;
  /** As in "Use this field". */
  noun: string;
  /** Undefined if the address is no link. */
  readLink(params: URLSearchParams, spareSeed: number): Link | undefined;
  writeLink(link: Seeded<Link>): string;
  fromLink(link: Seeded<Link>): Result;
  fromEntry?(id: number, context: Context): Result | undefined;
  fromCampaign: Query<Result>;
  /** The commands that make a result the campaign's own. */
  adopt?(result: Result): Command[];
}

export type SourceKind<Link> =
  { from: 'campaign' } | { from: 'journal'; entry: number } | { from: 'link'; link: Seeded<Link> };

export type Source<Link, Result> = SourceKind<Link> & {
  noun: string;
  /** Missing while it loads. */
  result?: Result;
  /** Takes the result into the campaign, by these commands or the usual ones, and goes to it there. */
  adopt(...commands: Command[]): Promise<void>;
  /** Goes to this link with some of its parts changed. */
  relink(changes: Partial<Link> | { seed: number }): void;
};

/** Short enough to read out across a table. */
const SEEDS = 1_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

export function useSource<Link extends { seed?: number }, Result>(
  subject: Subject<Link, Result>,
  params: URLSearchParams,
): Source<Link, Result> {
  const { route, noun, fromEntry } = subject;

  const kind = useMemo((): SourceKind<Link> => {
    const spare = freshSeed();
    const link = subject.readLink(params, spare);
    if (link) return { from: 'link', link: { ...link, seed: link.seed ?? spare } };
    const entry = fromEntry && wholeParam(params, 'entry', 1, Number.MAX_SAFE_INTEGER);
    return entry ? { from: 'journal', entry } : { from: 'campaign' };
  }, [params]);

  // A link of options alone gets its seed in the address, so that a reload or a share shows the same result.
  const unseeded = kind.from === 'link' && !params.has('seed');
  useLayoutEffect(() => {
    if (unseeded) navigate(subject.writeLink(kind.link), { replace: true });
  }, [unseeded]);

  const linked = useMemo(
    () => (kind.from === 'link' && !unseeded ? subject.fromLink(kind.link) : undefined),
    [kind],
  );

  function stored(context: Context): Result {
    if (kind.from !== 'journal') return subject.fromCampaign(context);
    const found = fromEntry?.(kind.entry, context);
    if (!found) throw new Refusal(`This campaign’s journal has no ${noun} at entry ${kind.entry}.`);
    return found;
  }

  // A link needs no campaign, so it shows even when none can be opened.
  const revision = kind.from === 'link' ? undefined : campaign.value?.head.revision;
  const loaded = useLoaded(async () => (kind.from === 'link' ? undefined : ask(stored)), [kind, revision]);
  const result = linked ?? loaded;

  return {
    ...kind,
    noun,
    result,
    async adopt(...commands) {
      const usual = (result && subject.adopt?.(result)) ?? [];
      for (const command of commands.length > 0 ? commands : usual) if (!(await play(command))) return;
      navigate(`#/${route}`);
      toast(`This is now your campaign’s ${noun}`);
    },
    relink(changes) {
      if (kind.from === 'link') navigate(subject.writeLink({ ...kind.link, ...changes }));
    },
  };
}
