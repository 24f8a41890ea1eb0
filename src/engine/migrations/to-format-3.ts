// Format 2 still carried the shapes of format 1, and patched them where they were used. Format 3 has one of each.

import { type Area, EXAMPLE_AREAS, hasSameTypes, isSuggestedName, SCENE_AREA_ID } from '../area/area';
import type { Entry, Head, State } from '../campaign/records';
import type { Group } from '../encounter/group';
import type { Meetings } from '../encounter/meeting';
import { clockSetTo } from '../environment/clock';
import { type HouseRules, LAND_PARTS } from '../environment/house-rules';
import { inferCauses } from '../environment/inferred-causes';
import type { Scene } from '../environment/scene';
import { makeBlankFind } from '../finds/find';
import type { FindSymbol } from '../geometry/layout';
import type { Hex } from '../journey/hex';
import { recordOf } from '../lists';
import { idOfName } from '../tables/table';
import { indexTableNames, prepareOpening } from './backfills';
import { isBackAtOldSite, restoreStories } from './restore-stories';
import { dropUndefined, type Migration } from './step';
import type { Scene2, State2 } from './to-format-2';

/** Format 1 did not record what set each value. */
function upgradeScene({ byHand = [], ...old }: Scene2, rules: HouseRules): Scene {
  const setByHand = old.steps ? byHand.filter((part) => part in Object(old.steps)) : [];
  const scene = old.steps ? { ...old, steps: { ...old.steps, ...recordOf(setByHand, () => 0) } } : old;
  if (scene.causes || !scene.ground) return scene;
  return { ...scene, causes: { ...inferCauses(scene, rules), ...recordOf(byHand, () => 'hand' as const) } };
}

/** Format 1 had no rule for Stay here, and set four locks in its place. */
function upgradeRules(rules: HouseRules): HouseRules {
  const { locks = [], ...others } = rules;
  if (rules.staying || !LAND_PARTS.every((part) => locks.includes(part))) return rules;
  const rest = locks.filter((part) => !LAND_PARTS.includes(part));
  return { ...others, staying: true, ...(rest.length > 0 && { locks: rest }) };
}

function upgradeState({ fromFormat1: _, ...state }: State2): State {
  return {
    ...state,
    // Format 1 kept only the part of the day.
    ...(state.time && clockSetTo(state, state.time)),
    scene: upgradeScene(state.scene, state.rules),
    rules: upgradeRules(state.rules),
  };
}

/** Keeps the entries that are sure to belong to this site and this table. The `stories` backfill finds the rest. */
function dropUncertain({ site, current, ...state }: State2, entryId: number): State2 {
  const ifAfter = (first = 0, id = 0): number | undefined => (id > first ? id : undefined);
  return {
    ...state,
    site: dropUndefined({
      ...site,
      field: ifAfter(entryId - 1, site.field),
      lair: ifAfter(site.since, site.lair),
      meetings: ifAfter(site.since, site.meetings),
    }),
    current: dropUndefined({ ...current, forces: ifAfter(current.battle, current.forces) }),
  };
}

/** Format 1 stored NaN for dice that were left unrolled, and a backup holds that as null. */
function upgradeGroup(group: Group): Group {
  return Number.isFinite(group.count) ? group : dropUndefined({ ...group, count: undefined });
}

function upgradeMeetings<Outcome extends Meetings>(outcome: Outcome): Outcome {
  const meetings = outcome.meetings.map((each) => ({ ...each, groups: each.groups.map(upgradeGroup) }));
  return { ...outcome, meetings };
}

/** A board of format 1 has only its area's name and types to go by. */
function guessAreaId(area: Area): string {
  const example = EXAMPLE_AREAS.find((each) => each.name === area.name && hasSameTypes(each, area));
  return example?.id ?? (isSuggestedName(area.name) ? SCENE_AREA_ID : idOfName(area.name));
}

function upgradeOutcome(entry: Entry): object | undefined {
  switch (entry.kind) {
    case 'encounter':
      return upgradeMeetings(entry.outcome);
    case 'day': {
      const { tally = { day: entry.state.day, made: entry.outcome.checks.length } } = entry.outcome;
      return { ...upgradeMeetings(entry.outcome), tally };
    }
    case 'lair': {
      const { result } = entry.outcome;
      return (
        result.dwellers && {
          ...entry.outcome,
          result: { ...result, dwellers: upgradeGroup(result.dwellers) },
        }
      );
    }
    case 'area': {
      const { board, id = entry.id } = entry.outcome;
      const area = { ...board.area, id: board.area.id ?? guessAreaId(board.area) };
      return { ...entry.outcome, id, board: { ...board, area } };
    }
    default:
      return undefined;
  }
}

export const TO_FORMAT_3: Migration = {
  head({ began, ...head }: Head & { began: number; state: State2 }): Head {
    return {
      ...head,
      state: upgradeState(head.state),
      // Format 1 had no other setting.
      ...(began === 1 && { defaultWorld: 'hekselannen' }),
      backfills: [
        ...(head.state.fromFormat1 ? ['opening'] : []),
        // Any campaign may have been started with the tables of an older one.
        'table-names',
        ...(began === 1 ? ['stories'] : []),
      ],
    };
  },

  entry(entry: Entry & { state: State2 }) {
    const outcome = upgradeOutcome(entry);
    const state = upgradeState(entry.state.fromFormat1 ? dropUncertain(entry.state, entry.id) : entry.state);
    return { ...entry, state, ...(outcome && { outcome }) };
  },

  records: {
    // The referee's mark becomes a hidden find.
    hex: ({ mark, ...hex }: Hex & { mark?: FindSymbol }) =>
      mark ? { ...hex, find: makeBlankFind(mark) } : hex,
    // Format 1 kept an area under its folded name, which stays its id.
    area: (area: Area) => ({ ...area, id: area.id ?? idOfName(area.name) }),
    reworked: (stop: { scene: Scene2 }) => ({ ...stop, scene: upgradeScene(stop.scene, {}) }),
  },

  backfills: {
    opening: { neededBy: [], run: prepareOpening },
    'table-names': { neededBy: ['table-name'], run: indexTableNames },
    stories: {
      neededBy: ['site', 'visit', 'board', 'area'],
      completes: isBackAtOldSite,
      run: restoreStories,
    },
  },
};
