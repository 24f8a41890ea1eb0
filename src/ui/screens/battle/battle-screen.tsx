import { Dices, Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Armies } from '../../../engine/battle/army';
import type { Game } from '../../../engine/battle/commands';
import type { Order } from '../../../engine/battle/moves';
import type { BattleOptions } from '../../../engine/battle/options';
import { battleLink } from '../../../formats/links/battle';
import { Button } from '../../kit/button';
import type { Origin } from '../../views/map/map-page';
import { MapScreen } from '../../views/map/map-screen';
import { ArmiesSheet } from './armies-sheet';
import { BattleView, useBattleMap } from './battle-view';
import { MoveCounter } from './move-counter';
import { BattleOptionsSheet } from './options-sheet';

export interface Controls {
  rollTable(): unknown;
  changeTable(options: BattleOptions): unknown;
  rollForces(armies: Armies): unknown;
  giveOrder(order: Order): unknown;
  save?(): unknown;
}

interface BattleScreenProps {
  game: Omit<Game, 'saved'>;
  controls: Controls;
  origin: Origin;
  actions: (forcesButton: VNode) => VNode;
}

export function BattleScreen({ game, controls, origin, actions }: BattleScreenProps): VNode {
  const { battle, forces, armies } = game;
  const { table, seed } = battle;
  const map = useBattleMap(battle, forces);
  const [sheet, setSheet] = useState<'options' | 'armies'>();
  const [typedArmies, setTypedArmies] = useState<Armies>();
  const close = (): void => setSheet(undefined);

  function rollForces(given: Armies): void {
    setTypedArmies(given);
    controls.rollForces(given);
  }

  return (
    <MapScreen
      kind="battle"
      shared={{ ...map, link: battleLink({ seed, options: table.options, forces }) }}
      onSave={controls.save}
      onOptions={() => setSheet('options')}
      actions={actions(<Button onClick={() => setSheet('armies')}>Forces</Button>)}
    >
      <BattleView
        battle={battle}
        map={map}
        origin={origin}
        subject={[seed, forces?.seed, forces?.move].join()}
        status={forces && <MoveCounter forces={forces} battle={battle} onOrder={controls.giveOrder} />}
      >
        {forces && (
          <div class="row fill">
            <Button icon={Flag} onClick={() => setSheet('armies')}>
              New forces
            </Button>
            <Button icon={Dices} onClick={controls.rollTable}>
              New table
            </Button>
          </div>
        )}
      </BattleView>
      {sheet === 'options' && (
        <BattleOptionsSheet options={table.options} onChange={controls.changeTable} onClose={close} />
      )}
      {sheet === 'armies' && (
        <ArmiesSheet armies={typedArmies ?? armies} onRoll={rollForces} onClose={close} />
      )}
    </MapScreen>
  );
}
