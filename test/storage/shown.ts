// What the screens would show of a stored campaign, in the shape that e2e/support/shown.ts reads from a browser.
import { currentBoard } from '../../src/engine/area/campaign-boards';
import { checkBoard, placedOn, verdictOf } from '../../src/engine/area/legality';
import { AREAS } from '../../src/engine/battle/areas';
import { currentGame } from '../../src/engine/battle/commands';
import { contentsOf } from '../../src/engine/battle/features';
import { moveName, riverEnds } from '../../src/engine/battle/words';
import { cardLabel } from '../../src/engine/chance/deck';
import { today } from '../../src/engine/encounter/commands';
import { groupInWords } from '../../src/engine/encounter/group';
import { terrainOf } from '../../src/engine/environment/scene';
import { compassLabel, positionLabel } from '../../src/engine/environment/trackers';
import { waterLabel } from '../../src/engine/environment/water';
import { currentField } from '../../src/engine/field/encounter-field';
import { TERRAIN_TABLES } from '../../src/engine/terrain/terrain';
import { capitalised } from '../../src/engine/words';
import { readPage } from '../../src/storage/journal';

/** A list of texts for each test id, leaving out the ids that have none. */
function texts(values) {
  const lists = Object.entries(values).map(([id, value]) => [id, [value].flat().filter(Boolean)]);
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}

function sceneShown({ state: { draws, scene, rules } }) {
  const { hand, markers } = scene;
  return texts({
    'draw-count': String(draws),
    'tens-card': hand && cardLabel(hand[0]),
    'ones-card': hand && cardLabel(hand[1]),
    population: positionLabel('population', markers.population),
    elevation: positionLabel('elevation', markers.elevation),
    weather: positionLabel('weather', markers.weather),
    temperature: positionLabel('temperature', markers.temperature),
    'wind-strength': positionLabel('wind', markers.wind),
    'wind-direction': compassLabel(markers.direction),
    water: waterLabel(scene.water),
    'terrain-table': TERRAIN_TABLES[terrainOf(scene, rules)].name,
    'terrain-feature': scene.ground?.row.text,
  });
}

function fieldShown(context) {
  const { sections, river, crossing } = currentField(context).field;
  return texts({
    'section-feature': sections.map(({ text }) => text),
    river: river && 'River',
    crossing: crossing && capitalised(crossing),
  });
}

function encounterShown(context) {
  const { met, lair } = today(context);
  const meetings = met?.outcome.meetings ?? [];
  return {
    ...texts({
      'encounter-row': meetings.map(({ row }) => row),
      'encounter-creature': meetings.flatMap(({ groups }) => groups.map(({ name }) => name)),
    }),
    lair: lair ? [groupInWords(lair.outcome.result.dwellers)] : [],
  };
}

function battleShown(context) {
  const { battle, forces } = currentGame(context);
  const { features, river } = battle.table;
  return {
    ...texts({
      'area-feature': AREAS.map((area) => contentsOf(area, features)),
      river: river && capitalised(riverEnds(river)),
    }),
    move: forces ? [moveName(forces.move)] : [],
  };
}

function areaShown(context) {
  const { board } = currentBoard(context);
  return texts({
    'piece-type': board.pieces.map(({ type }) => type),
    legality: verdictOf(checkBoard(board, placedOn(board))),
  });
}

async function journalShown({ store, head: readHead }) {
  const head = await readHead();
  const rows = [];
  for (let top = head.lastId; top > 0; ) {
    const page = await readPage(store, head, top);
    rows.push(...page.rows);
    top = page.older;
  }
  return {
    titles: rows.map(({ story }) => `${story.title} ${story.undone ? 'Undone' : ''}`),
    notes: rows.flatMap(({ note }) => (note ? `Note: ${note}` : [])),
  };
}

export async function shownOf(game) {
  return {
    scene: await game.ask(sceneShown),
    field: await game.ask(fieldShown),
    encounter: await game.ask(encounterShown),
    battle: await game.ask(battleShown),
    area: await game.ask(areaShown),
    journal: await journalShown(game),
  };
}
