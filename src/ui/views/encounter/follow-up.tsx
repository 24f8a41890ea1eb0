// Leads on the card that gave them, and the button that follows up a meeting.
import { CircleHelp, Footprints } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Meeting } from '../../../engine/encounter/meeting';
import type { Lead } from '../../../engine/finds/find';
import { hexId } from '../../../engine/geometry/hex-id';
import { followUpMeeting, listLeadsHeard } from '../../../engine/journey/lead-commands';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import './card.css';

function LeadWords({ lead }: { lead: Lead }): VNode {
  const words = useRef<HTMLParagraphElement>(null);
  const isJustHeard = useHead().cursor === lead.entry && lead.source !== 'start';
  useEffect(() => void (isJustHeard && words.current?.scrollIntoView({ block: 'nearest' })), []);
  return (
    <p ref={words} class="lead-words">
      <CircleHelp size={18} aria-label="Lead:" /> <span>{lead.words}</span>
    </p>
  );
}

export function LeadsHeard({ source }: { source: string }): VNode {
  const leads = useQuery(listLeadsHeard(source), [source]);
  return (
    <>
      {leads?.map((lead) => (
        <LeadWords key={hexId(lead)} lead={lead} />
      ))}
    </>
  );
}

export function FollowUp({ meeting }: { meeting: Meeting }): VNode {
  const isOpen = useQuery(
    ({ state: { site }, record }) =>
      site.hex && !record('hex', hexId(site.hex))?.followedUp?.includes(meeting.seed),
    [meeting.seed],
  );
  return (
    <>
      {isOpen && (
        <div class="encounter-actions row">
          <Button look="quiet" icon={Footprints} onClick={() => play(followUpMeeting(meeting))}>
            Follow up
          </Button>
        </div>
      )}
      <LeadsHeard source={String(meeting.seed)} />
    </>
  );
}
