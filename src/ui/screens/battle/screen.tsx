import { Dice5, Dices, Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../../engine/battle/battle';
import {
  advanceMove,
  changeTable,
  chooseAreaFeature,
  currentGame,
  type Game,
  gameInEntry,
  giveOrder,
  rollBattleTable,
  rollForces,
  saveForces,
  saveRealDiceTable,
  saveTable,
  throwAreaAgain,
} from '../../../engine/battle/commands';
import { type Armies, DEPLOYMENT } from '../../../engine/battle/forces';
import { battleFromSeed } from '../../../engine/battle/generate';
import { battleFromRealDice } from '../../../engine/battle/given-throws';
import { deployed, hasOrders } from '../../../engine/battle/moves';
import { type BattleOptions, withBox } from '../../../engine/battle/options';
import type { Command } from '../../../engine/campaign/command';
import { isSameBox } from '../../../engine/terrain/box';
import { type BattleLink, battleLink, readBattleLink } from '../../../formats/links/battle';
import { Button } from '../../kit/button';
import type { ScreenProps } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import { play } from '../../session/actions';
import { freshSeed, type Source, type Subject, useSource } from '../../session/source';
import { Origin } from '../../views/map/map-page';
import { MapActions, MapScreen } from '../../views/map/map-screen';
import { BattleAreaSheet } from './area-sheet';
import { BattleView, useBattleMap } from './battle-view';
import { ArmiesSheet, MoveCounter } from './forces';
import { BattleOptionsSheet, TableBox } from './options-sheet';
import { BattleDiceSheet } from './real-dice-sheet';

const GAME: Subject<BattleLink, Game> = {
  route: 'battle',
  noun: 'table',
  readLink: readBattleLink,
  writeLink: battleLink,
  fromLink: ({ seed, options, realDice, forces }) => ({
    battle: realDice ? battleFromRealDice(seed, options, realDice) : battleFromSeed(seed, options),
    box: options.box,
    saved: false,
    forces: forces && { ...deployed(forces.armies, forces.seed), move: forces.move ?? DEPLOYMENT },
    armies: forces?.armies,
  }),
  fromEntry: gameInEntry,
  fromCampaign: currentGame,
  adopt: ({ battle, forces }) => (forces ? [saveTable(battle), saveForces(forces)] : [saveTable(battle)]),
};

const ORDERS_LEFT_OUT =
  'The link leaves out orders to reserves, which are secret. It has them come on as the dice said.';

function describeOrigin({ edited, realDice }: Battle): string {
  if (edited) return 'Diced, with changes';
  return realDice ? 'From real dice' : 'Diced for this campaign';
}

/** Only the campaign's own table takes orders and counts moves, so that a reload can lose none. */
function LoadedGame({ source, game }: { source: Source<BattleLink, Game>; game: Game }): VNode {
  const { battle, forces, armies, saved, box } = game;
  const { table, seed, realDice, edited, thrownFor = table.options.box } = battle;
  const linkOptions = withBox(table.options, isSameBox(thrownFor, {}) ? undefined : thrownFor);
  const map = useBattleMap(battle, forces);
  const [sheet, setSheet] = useState<'options' | 'armies' | 'dice'>();
  const [area, setArea] = useState<number>();
  const [typedArmies, setTypedArmies] = useState<Armies>();
  const close = (): void => setSheet(undefined);
  const isOwn = source.from === 'campaign';
  const canChange = source.from !== 'journal';

  function newTable(): void {
    if (isOwn) play(rollBattleTable);
    else source.relink({ seed: freshSeed(), forces: undefined, realDice: undefined });
  }

  /** A table from elsewhere is taken into the campaign by its first change, with its forces. */
  function change(command: (linked?: Battle) => Command): Promise<unknown> {
    return isOwn ? play(command()) : source.adopt(command(battle), ...(forces ? [saveForces(forces)] : []));
  }

  function changeOptions(options: BattleOptions): void {
    if (isOwn || realDice) change((linked) => changeTable(options, linked));
    else source.relink({ options });
  }

  async function keepRealDice(thrown: Battle): Promise<boolean> {
    if (isOwn) return (await play(saveRealDiceTable(thrown))) !== undefined;
    source.relink({ seed: thrown.seed, realDice: thrown.realDice, forces: undefined });
    return true;
  }

  async function diceForces(given: Armies): Promise<void> {
    setTypedArmies(given);
    if (!isOwn) source.relink({ forces: { armies: given, seed: forces ? freshSeed() : seed } });
    else if (saved || (await play(saveTable(battle)))) play(rollForces(given));
  }

  return (
    <MapScreen
      kind="battle"
      shared={{
        ...map,
        link: edited ? undefined : battleLink({ seed, options: linkOptions, realDice, forces }),
        leftOut: forces && hasOrders(forces) ? ORDERS_LEFT_OUT : undefined,
      }}
      save={isOwn && !saved ? saveTable(battle) : undefined}
      onOptions={canChange ? () => setSheet('options') : undefined}
      actions={
        <MapActions
          source={source}
          main={forces ? 'Next move' : 'New table'}
          onMain={forces ? () => play(advanceMove) : newTable}
          onAnother={newTable}
        >
          {canChange && !forces && <Button onClick={() => setSheet('armies')}>Forces</Button>}
        </MapActions>
      }
    >
      <BattleView
        battle={battle}
        map={map}
        origin={<Origin source={source} words={describeOrigin(battle)} saved={saved} />}
        subject={[seed, forces?.seed, forces?.move].join()}
        selected={area}
        onSelect={setArea}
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
        {canChange && (
          <TableBox game={game} isOwn={isOwn} onOptions={changeOptions}>
            <MenuItem
              icon={Dice5}
              label="Real dice"
              hint="Throw a new table yourselves"
              onClick={() => setSheet('dice')}
            />
          </TableBox>
        )}
      </BattleView>
      {area && (
        <BattleAreaSheet
          battle={battle}
          area={area}
          canUndo={isOwn}
          onAgain={() => change((linked) => throwAreaAgain(area, linked))}
          onChoose={(choice) => change((linked) => chooseAreaFeature(choice, linked))}
          onClose={() => setArea(undefined)}
        />
      )}
      {sheet === 'dice' && (
        <BattleDiceSheet options={withBox(table.options, box)} onThrown={keepRealDice} onClose={close} />
      )}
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
