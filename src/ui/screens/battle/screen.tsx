import { Dices, Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Armies } from '../../../engine/battle/army';
import {
  advanceMove,
  battleFromSeed,
  changeTable,
  currentGame,
  type Game,
  gameInEntry,
  giveOrder,
  rollBattleTable,
  rollForces,
  saveForces,
  saveTable,
} from '../../../engine/battle/commands';
import { deployed } from '../../../engine/battle/moves';
import type { BattleOptions } from '../../../engine/battle/options';
import { type BattleLink, battleLink, readBattleLink } from '../../../formats/links/battle';
import { Button } from '../../kit/button';
import type { ScreenProps } from '../../kit/frame';
import { play } from '../../session/actions';
import { freshSeed, type Source, type Subject, useSource } from '../../session/source';
import { MapActions, saveToJournal } from '../../views/map/map-actions';
import { originOf } from '../../views/map/map-page';
import { MapScreen } from '../../views/map/map-screen';
import { ArmiesSheet } from './armies-sheet';
import { BattleView, useBattleMap } from './battle-view';
import { MoveCounter } from './move-counter';
import { BattleOptionsSheet } from './options-sheet';

const GAME: Subject<BattleLink, Game> = {
  route: 'battle',
  noun: 'table',
  readLink: readBattleLink,
  writeLink: battleLink,
  fromLink: ({ seed, options, forces }) => ({
    battle: battleFromSeed(seed, options),
    saved: false,
    forces: forces && deployed(forces.armies, forces.seed),
    armies: forces?.armies,
  }),
  fromEntry: gameInEntry,
  fromCampaign: currentGame,
  adopt: ({ battle, forces }) => (forces ? [saveTable(battle), saveForces(forces)] : [saveTable(battle)]),
};

/** Only the campaign's own table takes orders and counts moves, so that a reload can lose none. */
function LoadedGame({ source, game }: { source: Source<BattleLink, Game>; game: Game }): VNode {
  const { battle, forces, armies, saved } = game;
  const { table, seed } = battle;
  const map = useBattleMap(battle, forces);
  const [sheet, setSheet] = useState<'options' | 'armies'>();
  const [typedArmies, setTypedArmies] = useState<Armies>();
  const close = (): void => setSheet(undefined);
  const isOwn = source.from === 'campaign';
  const canChange = source.from !== 'journal';

  function newTable(): void {
    if (isOwn) play(rollBattleTable);
    else source.relink({ seed: freshSeed(), forces: undefined });
  }

  function changeOptions(options: BattleOptions): void {
    if (isOwn) play(changeTable(options));
    else source.relink({ options });
  }

  async function diceForces(given: Armies): Promise<void> {
    setTypedArmies(given);
    if (!isOwn) source.relink({ forces: { armies: given, seed: forces ? freshSeed() : seed } });
    else if (saved || (await play(saveTable(battle)))) play(rollForces(given));
  }

  return (
    <MapScreen
      kind="battle"
      shared={{ ...map, link: battleLink({ seed, options: table.options, forces }) }}
      onSave={isOwn && !saved ? () => saveToJournal(saveTable(battle)) : undefined}
      onOptions={canChange ? () => setSheet('options') : undefined}
      actions={
        <MapActions
          source={source}
          main={forces ? 'Next move' : 'New table'}
          onMain={forces ? () => play(advanceMove) : newTable}
        >
          {canChange && !forces && <Button onClick={() => setSheet('armies')}>Forces</Button>}
        </MapActions>
      }
    >
      <BattleView
        battle={battle}
        map={map}
        origin={originOf(source, 'Diced for this campaign', saved)}
        subject={[seed, forces?.seed, forces?.move].join()}
        status={
          forces && (
            <MoveCounter
              forces={forces}
              battle={battle}
              onOrder={isOwn ? (order) => play(giveOrder(order)) : undefined}
            />
          )
        }
      >
        {canChange && forces && (
          <div class="row fill">
            <Button icon={Flag} onClick={() => setSheet('armies')}>
              New forces
            </Button>
            <Button icon={Dices} onClick={newTable}>
              New table
            </Button>
          </div>
        )}
      </BattleView>
      {sheet === 'options' && (
        <BattleOptionsSheet options={table.options} onChange={changeOptions} onClose={close} />
      )}
      {sheet === 'armies' && (
        <ArmiesSheet armies={typedArmies ?? armies} onRoll={diceForces} onClose={close} />
      )}
    </MapScreen>
  );
}

export default function BattleScreen({ params }: ScreenProps): VNode {
  const source = useSource(GAME, params);
  return source.result ? <LoadedGame source={source} game={source.result} /> : <MapScreen kind="battle" />;
}
