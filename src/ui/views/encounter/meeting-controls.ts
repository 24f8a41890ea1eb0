import { type Amendment, amend, rollAgain, rollPart } from '../../../engine/encounter/commands';
import { hasSwimmer } from '../../../engine/encounter/group';
import type { Meeting } from '../../../engine/encounter/meeting';
import type { MeetingRules, Part, PartDice } from '../../../engine/encounter/parts';
import { fieldOnShow, meetingRules } from '../../../engine/encounter/site-meetings';
import { foeOf } from '../../../engine/encounter/words';
import { fieldForEncounter } from '../../../engine/field/commands';
import { navigate } from '../../kit/navigate';
import { play } from '../../session/actions';
import { ask } from '../../session/queries';

/** What can be done with a meeting, whether it is the campaign's or a link's. A change gives undefined if it was refused. */
export interface MeetingControls {
  /** A link leaves the campaign alone, so it offers no stat line to edit. */
  isCampaign: boolean;
  read<Result>(question: (rules: MeetingRules) => Result): Promise<Result>;
  rollAgain(): Promise<unknown>;
  rollPart(part: Part, entered?: PartDice['entered']): Promise<unknown>;
  amend(change: Amendment): Promise<unknown>;
  openField(): void;
}

export function campaignControls(meeting: Meeting): MeetingControls {
  return {
    isCampaign: true,
    read: (question) => ask((context) => question(meetingRules(meeting.setting, context))),
    rollAgain: () => play(rollAgain(meeting)),
    rollPart: (part, entered) => play(rollPart(meeting, part, entered)),
    amend: (change) => play(amend(meeting, change)),
    async openField() {
      const foe = foeOf(meeting);
      const encounter = { foe, swimmer: hasSwimmer(meeting), sighting: meeting.sighting };
      const isPlaced = await ask((context) => context.state.site.field && fieldOnShow(context).foe === foe);
      if (isPlaced || (await play(fieldForEncounter(encounter)))) navigate('#/field');
    },
  };
}
