import type { VNode } from 'preact';
import {
  advanceMove,
  changeTable,
  currentGame,
  giveOrder,
  rollBattleTable,
  rollForces,
  saveTable,
} from '../../../engine/battle/commands';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { CampaignActions, saveToJournal } from '../../views/map/map-actions';
import { MapScreen } from '../../views/map/map-screen';
import { BattleScreen, type Controls } from './battle-screen';

/** The campaign's own table, where every step is an entry in the journal. */
export function CampaignBattle(): VNode {
  const game = useQuery(currentGame);
  if (!game) return <MapScreen kind="battle" />;
  const { battle, forces, saved } = game;
  const controls: Controls = {
    rollTable: () => play(rollBattleTable),
    changeTable: (options) => play(changeTable(options)),
    rollForces: async (armies) => (saved || (await play(saveTable(battle)))) && play(rollForces(armies)),
    giveOrder: (order) => play(giveOrder(order)),
    save: saved ? undefined : () => saveToJournal(saveTable(battle)),
  };
  return (
    <BattleScreen
      game={game}
      controls={controls}
      origin={{ words: 'Diced for this campaign', saved }}
      actions={(forcesButton) =>
        forces ? (
          <CampaignActions main="Next move" onMain={() => play(advanceMove)} />
        ) : (
          <CampaignActions main="New table" onMain={controls.rollTable}>
            {forcesButton}
          </CampaignActions>
        )
      }
    />
  );
}
