// One card to read out. Each part of it opens a sheet, with its Why? and, on a live card, its dice.

import { Dice5 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { adviseOnReaction } from '../../../engine/encounter/activity';
import { leadGroup, parseCreatureEntry } from '../../../engine/encounter/group';
import type { Meeting } from '../../../engine/encounter/meeting';
import { PART_NAMES, type Part } from '../../../engine/encounter/parts';
import { conductInWords, hourOfMeeting, limitInWords, whoIsSurprised } from '../../../engine/encounter/words';
import {
  distanceInInches,
  distanceInYards,
  distanceLabel,
  surpriseLabel,
} from '../../../engine/field/sighting';
import { lengthIn } from '../../../engine/geometry/placement';
import type { Revealed } from '../../../engine/players/revealed';
import { useHead } from '../../session/campaign';
import { lengthUnit } from '../map/choices';
import { SecretMark } from '../players/secret-switch';
import { WhyButton } from '../rolls/why';
import { FollowUp } from './follow-up';
import { GroupView, Plate } from './group-view';
import { MeetingActions } from './meeting-actions';
import type { MeetingControls } from './meeting-controls';
import { MeetingPartSheet } from './part-sheet';
import { StatLines } from './stat-lines';
import './card.css';

function MeetingLead({ meeting }: { meeting: Meeting }): VNode | null {
  const { state } = useHead();
  return state.rules.finds && journeyUnderWay(state) ? <FollowUp meeting={meeting} /> : null;
}

/** A longer reaction is a player's sentence, and gets a row to itself. */
const LONGEST_WORD = 16;

interface MeetingCardProps {
  meeting: Meeting & Revealed;
  /** Without them the card is only read. */
  controls?: MeetingControls;
  /** The foot of a campaign's card. */
  children?: ComponentChildren;
}

export function MeetingCard({ meeting, controls, children }: MeetingCardProps): VNode {
  const { regionName, total, row, rarity, groups, rolls, activity, reaction, sighting, surprised } = meeting;
  const { revealed = [] } = meeting;
  const [open, setOpen] = useState<Part[]>();
  const lead = leadGroup(meeting);
  const conduct = lead.patrol && conductInWords(lead.patrol, reaction);
  const onTheTable = lengthIn(lengthUnit.value, distanceInInches(sighting));
  const hour = hourOfMeeting(meeting);
  const limit = limitInWords(meeting);

  function part(name: Part, value: ComponentChildren, hint?: string, isWide = false): VNode {
    return (
      <button
        type="button"
        class={isWide ? 'encounter-part wide' : 'encounter-part'}
        aria-haspopup="dialog"
        onClick={() => setOpen([name])}
      >
        <span class="label">
          {PART_NAMES[name]} {controls && <Dice5 size={13} aria-hidden />}
          {name === 'reaction' && !revealed.includes(name) && <SecretMark />}
        </span>{' '}
        {value} {hint && <small>{hint}</small>}
      </button>
    );
  }

  /** For a meeting that has no activity or reaction yet. */
  function unrolled(name: Part, isWide = false): VNode | undefined {
    return controls && part(name, <small>Not rolled</small>, undefined, isWide);
  }

  return (
    <article class="encounter-card">
      <Plate group={lead} />
      <div class="encounter-source">
        <p class="hint">
          {hour && `${hour} · `}
          {regionName} · {total}
          {rarity && `, ${rarity}`}
          {/* A row such as "2d6 wolves" would read as a roll still to be made. */}
          <span class={parseCreatureEntry(row).number ? 'visually-hidden' : undefined}>
            {' · '}
            <span data-testid="encounter-row">{row}</span>
          </span>
        </p>
        <WhyButton rolls={rolls} />
      </div>
      {groups.map((group, index) => (
        <div key={index}>
          <GroupView
            group={group}
            hasDice={Boolean(controls)}
            isSecret={!revealed.includes('disguise') || !revealed.includes('mission')}
            onOpen={() => setOpen(['who', 'number'])}
          />
          <span class="visually-hidden" aria-hidden data-testid="encounter-creature">
            {group.name}
          </span>
        </div>
      ))}
      <div class="encounter-parts">
        {activity === undefined
          ? unrolled('activity', true)
          : part('activity', <span data-testid="activity">{activity}</span>, undefined, true)}
        {reaction === undefined
          ? unrolled('reaction')
          : part(
              'reaction',
              <strong data-testid="reaction">{reaction}</strong>,
              conduct ? undefined : adviseOnReaction(meeting),
              reaction.length > LONGEST_WORD,
            )}
        {part(
          'distance',
          <strong>{distanceLabel(sighting)}</strong>,
          limit ? `${limit} (${onTheTable})` : `${onTheTable} on the table`,
        )}
        {part(
          'surprise',
          <strong>{whoIsSurprised(surprised)}</strong>,
          `surprised (${surpriseLabel(sighting).replaceAll(' ', '\u00a0')})`,
        )}
      </div>
      <span class="visually-hidden" aria-hidden data-testid="sighting-yards">
        {Math.round(distanceInYards(sighting))}
      </span>
      {conduct && <p class="encounter-conduct">{conduct}</p>}
      <StatLines groups={groups} />
      {controls && <MeetingActions meeting={meeting} controls={controls} />}
      {children}
      {controls?.isCampaign && <MeetingLead meeting={meeting} />}
      {open && (
        <MeetingPartSheet
          meeting={meeting}
          parts={open}
          controls={controls}
          onClose={() => setOpen(undefined)}
        />
      )}
    </article>
  );
}
