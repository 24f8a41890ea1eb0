import { describe, expect, it } from 'vitest';
import {
  advanceMove,
  changeTable,
  chooseAreaFeature,
  currentGame,
  giveOrder,
  rollBattleTable,
  rollForces,
  saveTable,
  throwAreaAgain,
} from '../../../src/engine/battle/commands';
import { DEFAULT_BATTLE_OPTIONS } from '../../../src/engine/battle/options';
import { sortableId } from '../../../src/engine/campaign/records';
import { saveBox } from '../../../src/engine/campaign/terrain-box';
import { testCampaign } from '../../support/campaign';
import { drawCards } from '../../support/cards';

const ARMY = { infantry: 12, cavalry: 8, guns: 3 };
const ARMIES = { west: ARMY, east: ARMY };

function withForces() {
  const campaign = testCampaign();
  campaign.play(rollBattleTable);
  campaign.play(rollForces(ARMIES));
  return campaign;
}

describe('a campaign’s table', () => {
  it('is there from the start, and stays the same through draws and saving', () => {
    const campaign = testCampaign();
    const { battle, saved } = campaign.ask(currentGame);
    campaign.play(drawCards);
    expect(saved).toBe(false);
    expect(campaign.ask(currentGame).battle).toEqual(battle);
    campaign.play(saveTable(battle));
    expect(campaign.ask(currentGame)).toMatchObject({ battle, saved: true });
  });

  it('keeps its dice and its forces when its options change', () => {
    const campaign = withForces();
    const before = campaign.ask(currentGame);
    const { summary } = campaign.play(changeTable({ ...DEFAULT_BATTLE_OPTIONS, width: 54, startLine: 6 }));
    const after = campaign.ask(currentGame);
    expect(summary).toMatch(/^A table of 4 ft 6 in × 8 ft, with start lines at 6 in\. Area 1: /);
    expect(after.battle.rolls.slice(0, 6)).toEqual(before.battle.rolls.slice(0, 6));
    expect(after.forces).toEqual(before.forces);
  });

  it('keeps its options and the armies, but not the forces, when rolled anew', () => {
    const campaign = withForces();
    const { outcome } = campaign.play(changeTable({ ...DEFAULT_BATTLE_OPTIONS, secondPass: true }));
    campaign.play(rollBattleTable);
    const { battle, forces, armies } = campaign.ask(currentGame);
    expect(battle.seed).not.toBe(outcome.seed);
    expect([battle.table.options.secondPass, forces, armies]).toEqual([true, undefined, ARMIES]);
    expect(() => campaign.play(advanceMove)).toThrow('No forces have been diced for this table.');
  });
});

describe('the campaign’s terrain box', () => {
  const box = { woods: 0, hills: 0, houses: 0 };
  const contents = (campaign) => campaign.ask(currentGame).battle.table.features.map((each) => each.contents);

  it('limits the first table and every later one, and outlasts Undo', () => {
    const campaign = testCampaign();
    campaign.edit(saveBox(box));
    const found = contents(campaign);
    for (let tables = 0; tables < 5; tables++) {
      campaign.play(rollBattleTable);
      found.push(...contents(campaign));
    }
    campaign.undo();
    expect(new Set(found)).toEqual(new Set(['Field']));
    expect(campaign.ask(currentGame).box).toEqual(box);
  });

  it('leaves a stored table as it is', () => {
    const campaign = testCampaign();
    const { outcome } = campaign.play(rollBattleTable);
    campaign.edit(saveBox(box));
    expect(campaign.ask(currentGame).battle).toEqual(outcome);
  });
});

describe('a change to one area', () => {
  it('is one entry, which keeps the forces and which Undo takes back', () => {
    const campaign = withForces();
    const before = campaign.ask(currentGame);
    const { title } = campaign.play(
      chooseAreaFeature({ area: 4, pass: 1, contents: 'Wood', kind: 'Orchard' }),
    );
    expect([title, campaign.ask(currentGame).forces]).toEqual(['Set area 4: orchard', before.forces]);
    campaign.undo();
    expect(campaign.ask(currentGame)).toEqual(before);
  });

  it('throws afresh each time', () => {
    const campaign = testCampaign();
    const titles = Array.from({ length: 8 }, () => campaign.play(throwAreaAgain(2)).title);
    expect(new Set(titles).size).toBeGreaterThan(2);
  });
});

describe('the journal', () => {
  it('tells of each reserve once, on the move that it comes on', () => {
    const campaign = testCampaign();
    const { summary, outcome } = campaign.play(rollForces(ARMIES));
    expect(summary).toMatch(/^Deployment\. West’s advance guard .* East’s advance guard /);
    expect(summary).not.toMatch(/reserve/);
    const moves = Array.from({ length: 12 }, () => campaign.play(advanceMove));
    const calls = moves.filter((entry) => entry.summary.includes('East’s second reserve'));
    expect(calls.map(({ title }) => title)).toEqual([`Move ${outcome.forces.plans.east.groups[2].due}`]);
  });

  it('tells once that a reserve comes on, however it was ordered to wait', () => {
    const campaign = withForces();
    const {
      due,
      march: [point],
    } = campaign.ask(currentGame).forces.plans.west.groups[1];
    const order = (side, reserve, to) => giveOrder({ side, reserve, point: to });
    const away = order('west', 'First reserve', point > 3 ? 1 : 6);
    const commands = [
      ...Array(due).fill(advanceMove),
      order('east', 'Second reserve', 1),
      away,
      order('west', 'First reserve', point),
      away,
      ...Array(6).fill(advanceMove),
    ];
    const tellings = commands
      .map((command) => campaign.play(command))
      .filter(({ id }) => !campaign.ask(({ record }) => record('replaced', sortableId(id))))
      .filter(({ summary }) => summary.includes('West’s first reserve comes on'));
    expect(tellings.map(({ title }) => title)).toEqual([`Move ${due + (point > 3 ? point - 1 : 6 - point)}`]);
  });

  it('does not say what an order was', () => {
    const campaign = withForces();
    const { title, summary, input } = campaign.play(
      giveOrder({ side: 'east', reserve: 'Second reserve', point: 1 }),
    );
    expect([title, summary, input]).toEqual(['East’s orders', 'East’s plan has new orders.', undefined]);
    expect(campaign.ask(currentGame).forces.plans.east.groups[2].march.at(-1)).toBe(1);
  });
});
