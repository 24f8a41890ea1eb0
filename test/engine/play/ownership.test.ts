// Seeded games of every kind of command and edit. Each names what it is done to, and must change nothing else's.
import { expect, test } from 'vitest';
import { EXAMPLE_AREAS } from '../../../src/engine/area/area';
import { currentBoard, DELETABLE_AREAS, saveArea } from '../../../src/engine/area/campaign-boards';
import * as boards from '../../../src/engine/area/commands';
import { BOARD_SIZES } from '../../../src/engine/area/size';
import * as battle from '../../../src/engine/battle/commands';
import { withBox } from '../../../src/engine/battle/options';
import { bringBack, deleteRecords, listDeleted } from '../../../src/engine/campaign/bin';
import { DELETABLE_PLACES, namePlace } from '../../../src/engine/campaign/places';
import { sortableId } from '../../../src/engine/campaign/records';
import * as rules from '../../../src/engine/campaign/referee-commands';
import { findSubject, keyOfHex, siteIn } from '../../../src/engine/campaign/site';
import * as tables from '../../../src/engine/campaign/table-commands';
import {
  DELETABLE_TABLES,
  exchangeTables,
  reviseTable,
  withFreeIds,
} from '../../../src/engine/campaign/table-edits';
import { saveBox } from '../../../src/engine/campaign/terrain-box';
import { hashVersion, openText } from '../../../src/engine/campaign/versions';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import * as encounter from '../../../src/engine/encounter/commands';
import { checkToday, nextDay } from '../../../src/engine/encounter/days';
import { BLANK_REGION, DELETABLE_REGIONS, saveRegion } from '../../../src/engine/encounter/own-region';
import { liveMeetings } from '../../../src/engine/encounter/site-meetings';
import { saveStatLines } from '../../../src/engine/encounter/stat-lines';
import { changeChoices } from '../../../src/engine/encounter/whereabouts';
import { LOCKABLE } from '../../../src/engine/environment/house-rules';
import { STEERS } from '../../../src/engine/environment/steering';
import * as field from '../../../src/engine/field/commands';
import { optionsFor } from '../../../src/engine/field/options';
import { DEFAULT_SIGHTING, saveSightingRules } from '../../../src/engine/field/sighting';
import {
  HEX_DIRECTIONS,
  hexLabel,
  isSameHex,
  neighbourOf,
  positionOf,
} from '../../../src/engine/geometry/hex-grid';
import * as journey from '../../../src/engine/journey/commands';
import * as finds from '../../../src/engine/journey/find-commands';
import { setHexRiver, setHexRoad } from '../../../src/engine/journey/hex-commands';
import * as leads from '../../../src/engine/journey/lead-commands';
import { moveParty, readSite } from '../../../src/engine/journey/move';
import { landId, renameLand } from '../../../src/engine/journey/named-lands';
import * as prepare from '../../../src/engine/journey/prepare-commands';
import { range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { camp, reshuffle } from '../../../src/engine/play/draw';
import { goBack, returnTo } from '../../../src/engine/play/go-back';
import { atSite } from '../../../src/engine/play/other-site';
import { setByHand, setHexLand } from '../../../src/engine/play/set-by-hand';
import { Refusal } from '../../../src/engine/refusal';
import { tableOf } from '../../../src/engine/tables/problems';
import { TERRAIN_TABLES, TERRAINS } from '../../../src/engine/terrain/terrain';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

/**
 * What each site, unexplored hex, table, area and the like owns, by its name. Roads, rivers, outskirts and the names of
 * lands are left out, since neighbours share them.
 */
function listOwnings({ state, list }) {
  const owned = {};
  function add(owner, parts) {
    const given = Object.entries(parts).filter(([, value]) => value !== undefined);
    if (given.length > 0) owned[owner] = { ...owned[owner], ...Object.fromEntries(given) };
  }
  const hexes = new Map(list('hex').map((hex) => [hexLabel(hex), hex]));
  const ownerAt = (position) => hexes.get(hexLabel(position))?.site ?? keyOfHex(position);
  const sites = new Map([...list('site'), siteIn(state)].map((site) => [site.id, site]));
  for (const { id, field, lair, meetings, altered } of sites.values())
    add(id, { field, lair, meetings, altered });
  for (const { site, roads, river, outskirtsOf, lands, ...hex } of hexes.values()) add(site, { hex });
  for (const place of list('place')) add(place.site.id, { place });
  for (const name of ['prepared', 'lead', 'hex-note'])
    for (const record of list(name)) add(ownerAt(record), { [name]: record });
  for (const name of ['table', 'region', 'area', 'land-name'])
    for (const record of list(name)) add(`${name}:${record.id}`, { record });
  for (const line of list('stat-line')) add(`stat-line:${line.creature}`, line);
  for (const { area, entry } of list('board')) add(`area:${area}`, { [`board ${entry}`]: true });
  add('battle', { battle: state.current.battle, forces: state.current.forces });
  return owned;
}

/** The land that the party stands on is its site's, though it is in no record. */
function readLandHere({ state }) {
  const { seed, population, elevation, water, ground } = siteIn(state).land;
  return { seed, population, elevation, water, ground };
}

/** For a command that takes the party to a site: that site, whichever it turns out to be. */
const ARRIVAL = Symbol('arrival');
/** It may prepare one more hex. */
const NEW_LEAD = Symbol('new lead');

const ARMY = { infantry: 6, cavalry: 2, guns: 1 };
const ownTable = (name, text) => tableOf({ name, dice: 'd100', rows: [{ range: '1-100', text }] });

/** Each gives a command or an edit, and what it names. One that finds nothing to act on gives nothing. */
function listActions(game, die) {
  const any = (items) => items[die(items.length || 1) - 1];
  const coin = () => die(2) === 1;
  const all = (collection) => game.ask(({ list }) => list(collection));
  const cards = () => ({ entered: [die(10), die(10)] });
  const here = () => game.state.site.id;
  const [play, edit] = ['play', 'edit'].map((how) => (change, ...names) => ({ how, change, names }));
  const withOne = (items, act) => () => {
    const item = any(items());
    return item && act(item);
  };
  const onRecord = (collection, act) => withOne(() => all(collection), act);
  const onHex = (make, filter = Boolean) =>
    withOne(
      () => all('hex').filter(filter),
      (hex) => ({ ...play(make(positionOf(hex), hex), hex.site), about: hex.site }),
    );
  /** They may become settlements of their own once their town is gone. */
  const listOutskirts = (town) =>
    all('hex').flatMap(({ site, outskirtsOf }) =>
      town && outskirtsOf && isSameHex(outskirtsOf, town) ? site : [],
    );
  const hasFind = ({ find }) => find;
  const hasTown = ({ town }) => town;
  function listUnexplored() {
    const known = new Set(all('hex').map(hexLabel));
    const beside = all('hex').flatMap((hex) => HEX_DIRECTIONS.map((edge) => neighbourOf(hex, edge)));
    return [...beside, ...all('prepared').map(positionOf)].filter((hex) => !known.has(hexLabel(hex)));
  }
  const onUnexplored = (make) =>
    withOne(listUnexplored, (hex) => ({ ...play(make(hex), keyOfHex(hex)), about: keyOfHex(hex) }));
  const anyFieldChange = () =>
    any([
      field.saveField(),
      field.rerollSection(die(4) - 1),
      field.setSection(die(4) - 1, { feature: 'Pond' }),
      field.newField(optionsFor(any(TERRAINS))),
      field.backToScene,
    ]);
  const anyLand = () => any([{ elevation: die(7) }, { population: die(7) }, { water: 'lake' }]);
  const onMeeting = (make, ...more) =>
    withOne(
      () => game.ask(liveMeetings),
      (meeting) => play(make(meeting), here(), ...more),
    );
  const onBoard = (command) => play(command, `area:${game.ask(currentBoard).board.area.id}`);

  return {
    draw: () => play(enterCards(die(10), die(10)), ARRIVAL),
    move: () => play(moveParty(any(HEX_DIRECTIONS), cards()), ARRIVAL),
    goBack: () => play(goBack(cards()), ARRIVAL),
    camp: () => play(camp(cards()), here()),
    correct: () => ({
      ...play(correctCard(game.state.draws + 1 - die(2), any(['Tens', 'Ones']), die(10)), here(), ARRIVAL),
      mayRemake: true,
    }),
    returnTo: onRecord('place', ({ site }) => play(returnTo(site.id))),
    putPartyAt: onRecord('hex', (hex) => play(journey.putPartyAt(hex))),
    start: () => play(journey.startJourney, here(), NEW_LEAD),
    pauseOrResume: () => play(die(4) === 1 ? journey.pauseJourney : journey.resumeJourney),
    journeyOptions: () => play(journey.setJourneyOptions({ milesPerHex: 6, realDice: die(4) === 1 })),
    setLand: () => play(setByHand(anyLand()), here(), ...listOutskirts(game.state.site.hex)),
    setSky: () => game.state.scene.ground && play(setByHand({ weather: die(7) })),
    houseRule: () =>
      game.state.scene.ground &&
      play(
        any([
          rules.setLock(any(LOCKABLE), die(3) === 1),
          rules.stayHere(die(3) === 1),
          rules.steer(any(STEERS)),
          rules.switchWater(die(3) > 1),
          rules.setCountry('Forest'),
        ]),
      ),
    time: () => play(rules.setTime(any(['midday', 'night']))),
    reshuffle: () => play(reshuffle),
    field: () => play(anyFieldChange(), here()),
    fieldOfHex: onHex((hex) => atSite(hex, anyFieldChange())),
    fieldOfSite: onRecord('site', ({ id }) => ({ ...play(atSite(id, anyFieldChange()), id), about: id })),
    setHexLand: onRecord('hex', (hex) => ({
      ...play(setHexLand(positionOf(hex), anyLand()), hex.site, ...listOutskirts(hex)),
      about: hex.site,
    })),
    road: onHex((hex) => setHexRoad(hex, any(HEX_DIRECTIONS), coin())),
    river: onHex((hex) => setHexRiver(hex, any(HEX_DIRECTIONS), any(['in', 'out', undefined]))),
    makeFind: onHex((hex) => finds.makeFind(hex, any(['ruin', undefined]))),
    changeFind: onHex(
      (hex) =>
        any([
          finds.rerollFind(hex, 'prize'),
          finds.markFind(hex, 'cleared'),
          finds.revealFind(hex, coin()),
          finds.revealFindSecret(hex, 'who', true),
          finds.removeFind(hex),
        ]),
      hasFind,
    ),
    changeTown: onHex((hex) => any([finds.rerollTown(hex, 'inn'), finds.revealTrouble(hex, true)]), hasTown),
    prepare: onUnexplored((hex) => prepare.prepareHex(hex, { elevation: die(7) })),
    prepareFind: onUnexplored((hex) => finds.makeFind(hex, 'ruin')),
    reveal: onUnexplored((hex) => prepare.revealHexes([hex])),
    hexNote: withOne(listUnexplored, (hex) => {
      const opened = game.ask(prepare.hexNote(hex)) ?? '';
      return edit(prepare.saveHexNote(hex, { ...openText(opened), text: `Note ${die(99)}` }), keyOfHex(hex));
    }),
    rumours: () => play(leads.askForRumours, here(), NEW_LEAD),
    followUpFind: () => play(leads.followUpFind, here(), NEW_LEAD),
    followUpMeeting: onMeeting(leads.followUpMeeting, NEW_LEAD),
    dropLead: onRecord('lead', (lead) => ({
      ...play(leads.dropLead(lead), keyOfHex(lead)),
      about: keyOfHex(lead),
    })),
    renameLand: onRecord('land', ({ kind, name }) =>
      edit(renameLand(landId(kind, name), `Land ${die(999)}`), `land-name:${landId(kind, name)}`),
    ),
    nameHere: () => edit(namePlace(`Place ${die(999)}`, siteIn(game.state)), here()),
    nameHex: onRecord('hex', (hex) => {
      const site = game.ask((context) => readSite(hex, context));
      return edit(namePlace(`Place ${die(999)}`, site), hex.site);
    }),
    forget: onRecord('place', ({ site }) => edit(deleteRecords(DELETABLE_PLACES, [site.id]), site.id)),
    note: () => edit(() => [{ collection: 'note', id: sortableId(die(20)), value: { text: 'Tracks' } }]),
    meet: () => play(any([encounter.rollAnyway(), checkToday(), nextDay()]), here()),
    changeMeeting: onMeeting((meeting) =>
      any([encounter.rollAgain(meeting), encounter.rollPart(meeting, 'reaction')]),
    ),
    lair: () => play(any([encounter.rollLair, encounter.markCleared(true)]), here()),
    choices: () =>
      play(changeChoices(any([{ ns: 'north' }, { terrainAt: { site: here(), terrain: any(TERRAINS) } }]))),
    battle: () => play(any([battle.throwAreaAgain(die(6)), battle.rollBattleTable]), 'battle'),
    forces: () => play(any([battle.rollForces({ west: ARMY, east: ARMY }), battle.advanceMove]), 'battle'),
    box: () => edit(saveBox(any([{ woods: 3 }, undefined]))),
    fitTable: () => {
      const now = game.ask(battle.currentGame);
      return play(battle.changeTable(withBox(now.battle.table.options, now.box)), 'battle');
    },
    board: withOne(
      () => [...EXAMPLE_AREAS, ...all('area')],
      (area) => play(boards.rollBoard(area, any(BOARD_SIZES.slice(0, 2))), `area:${area.id}`),
    ),
    changeBoard: () =>
      onBoard(any([boards.addPiece('woods'), boards.removePiece(0), boards.rollAnotherBoard()])),
    saveArea: () => {
      const id = `own:${die(3)}`;
      return edit(saveArea({ ...any(EXAMPLE_AREAS), id, name: `Area ${die(999)}` }), `area:${id}`);
    },
    deleteArea: onRecord('area', (area) =>
      edit(deleteRecords(DELETABLE_AREAS, [area.id]), `area:${area.id}`),
    ),
    addTable: () => {
      const [table] = game.ask(withFreeIds([ownTable(`Table ${die(999)}`, 'Stones')]));
      return edit(exchangeTables([], [table]), `table:${table.id}`);
    },
    reviseTable: onRecord('table', (table) =>
      edit(
        reviseTable(table, { ...ownTable(`Table ${die(999)}`, 'Bones'), id: table.id }),
        `table:${table.id}`,
      ),
    ),
    rollTable: onRecord('table', (table) => play(tables.playTable(table, []))),
    standIn: onRecord('table', ({ id }) => play(tables.standIn(id, [TERRAIN_TABLES[any(TERRAINS)]]))),
    deleteTable: onRecord('table', (table) =>
      edit(deleteRecords(DELETABLE_TABLES, [table.id]), `table:${table.id}`),
    ),
    bringBack: withOne(
      () => game.ask(listDeleted('table')),
      ({ id, records }) => edit(bringBack(DELETABLE_TABLES, id), `table:${records[0].id}`),
    ),
    saveRegion: () => {
      const id = `own:${die(2)}`;
      const creatures = Object.fromEntries(
        Object.keys(BLANK_REGION.creatures).map((each) => [each, ['Bat']]),
      );
      const opened = hashVersion(game.ask(({ record }) => record('region', id)));
      return edit(
        saveRegion({ ...BLANK_REGION, id, name: `Region ${die(999)}`, creatures }, opened),
        `region:${id}`,
      );
    },
    deleteRegion: onRecord('region', (region) =>
      edit(deleteRecords(DELETABLE_REGIONS, [region.id]), `region:${region.id}`),
    ),
    statLine: () => {
      const creature = `Beast ${die(999)}`;
      return edit(saveStatLines([{ creature, ...openText(), text: 'HD 1' }]), `stat-line:${creature}`);
    },
    sighting: () => edit(saveSightingRules({ ...DEFAULT_SIGHTING, surprise: die(6) })),
  };
}

function listChanged(before, after) {
  const owners = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...owners].filter((owner) => JSON.stringify(before[owner]) !== JSON.stringify(after[owner]));
}

function unlessRefused(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Says whether the action was carried out. */
function expectOnlyItsOwnToChange(game, { how, change, names, about, mayRemake }, label) {
  const [before, from, land] = [game.ask(listOwnings), game.state.site, game.ask(readLandHere)];
  const done = unlessRefused(() => ({ entry: game[how](change) }));
  if (!done) return false;
  const { entry } = done;
  const after = game.ask(listOwnings);
  const { site } = game.state;
  const named = names.flatMap((name) =>
    name === ARRIVAL ? [site.id, site.hex && keyOfHex(site.hex)] : name,
  );
  const others = listChanged(before, after).filter((owner) => !named.includes(owner));
  const isNewLead = (owner) => !before[owner]?.prepared && after[owner]?.lead;
  expect(names.includes(NEW_LEAD) ? others.filter((owner) => !isNewLead(owner)) : others, label).toEqual([]);
  if (site.id === from.id && !named.includes(site.id)) expect(game.ask(readLandHere), label).toEqual(land);
  if (site.hex && after[site.id]?.hex)
    expect(after[site.id].hex, label).toMatchObject(game.ask(readLandHere));
  if (entry) expect(findSubject(entry), label).toBe(about ?? site.id);
  // A correction can take a hex away, and nothing else can.
  if (!mayRemake) expect(Object.keys(before).filter((id) => before[id].hex && !after[id]?.hex)).toEqual([]);
  return true;
}

const [GAMES, TURNS] = [5, 200];
const COMMON = ['draw', 'move', 'move', 'move', 'move', 'correct', 'start', 'meet'];

test('a command or edit that names a site, table or area changes no other’s records', () => {
  const done = new Set();
  let names = [];
  for (const seed of range(1, GAMES)) {
    const game = testCampaign(seed);
    const die = seededDie(seed, 'actions');
    const actions = listActions(game, die);
    names = Object.keys(actions);
    for (const turn of range(1, TURNS)) {
      // Some can be done only now and then, so those not yet done are tried more often.
      const pools = [COMMON, names, names, names.filter((each) => !done.has(each))];
      const name = pickFrom(
        pickFrom(
          pools.filter(({ length }) => length > 0),
          die,
        ),
        die,
      );
      const action = actions[name]();
      if (action && expectOnlyItsOwnToChange(game, action, `seed ${seed}, turn ${turn}: ${name}`))
        done.add(name);
    }
  }
  expect(names.filter((name) => !done.has(name))).toEqual([]);
});
