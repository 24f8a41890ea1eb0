// What a link shows a player, as lines of facts: rows, creatures, numbers and positions in inches.
// The lines use none of the app's sentences, so that wording and drawing are free to improve.
import { boardFromSeed } from '../../../src/engine/area/campaign-boards';
import { battleFromSeed } from '../../../src/engine/battle/generate';
import { deployed } from '../../../src/engine/battle/moves';
import { lairFromSeed } from '../../../src/engine/encounter/commands';
import { meetingOfLink } from '../../../src/engine/encounter/linked-meeting';
import { COMPASS, positionLabel } from '../../../src/engine/environment/trackers';
import { fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { readAreaLink } from '../../../src/formats/links/area';
import { readBattleLink } from '../../../src/formats/links/battle';
import { readEncounterLink } from '../../../src/formats/links/encounter';
import { readFieldLink } from '../../../src/formats/links/field';
import { readSceneLink } from '../../../src/formats/links/scene';

const facts = (...parts) => parts.filter(Boolean).join('; ');
const tenths = (inches) => Math.round(inches * 10) / 10 + 0;
const spot = ({ x, y }) => `${tenths(x)},${tenths(y)}`;
const boxText = ({ x, y, width, height }) => `${spot({ x, y })} to ${spot({ x: x + width, y: y + height })}`;

function extent(points) {
  const corner = (pick) =>
    spot({ x: pick(...points.map(({ x }) => x)), y: pick(...points.map(({ y }) => y)) });
  return `${corner(Math.min)} to ${corner(Math.max)}`;
}

function course(path) {
  const length = path
    .slice(1)
    .reduce((sum, { x, y }, at) => sum + Math.hypot(x - path[at].x, y - path[at].y), 0);
  return `from ${spot(path[0])} to ${spot(path.at(-1))}, ${tenths(length)} long, within ${extent(path)}`;
}

function sightingLine({ surprise, distance, unit }) {
  return `surprise ${surprise.chances} in ${surprise.outOf}; sighting ${distance} ${unit}`;
}

function sceneLines(params) {
  const { scene, rules, time } = readSceneLink(params);
  const { hand, markers, water, ground } = scene;
  return [
    facts(
      hand?.map(({ rank, suit = '' }) => rank + suit).join(' '),
      ...['population', 'elevation', 'weather', 'temperature', 'wind'].map((tracker) =>
        positionLabel(tracker, markers[tracker]),
      ),
      COMPASS[markers.direction],
    ),
    facts(
      `water ${water}`,
      ground && `${ground.terrain} ${ground.number}: ${ground.row.text}`,
      scene.highland && 'highland',
      rules.windOff && 'no wind',
      time,
      rules.climate?.zone,
      rules.climate?.season,
      rules.climate?.scale,
    ),
  ];
}

function pieceLine({ kind, outline, path, at, levels, facing, width, size, count }) {
  const where = (outline && extent(outline)) || (path && course(path)) || spot(at);
  return facts(
    `${kind} ${where}`,
    levels && `${levels} high`,
    facing && `facing ${facing}`,
    width && `${tenths(width)} wide`,
    size && `${size} across`,
    count && `${count} buildings`,
  );
}

function fieldLines(params) {
  const { options, seed } = readFieldLink(params);
  const { field, sighting } = fieldFromSeed(options, seed);
  return [
    facts(
      ...field.sections.map(({ text, grade, addition }) =>
        [text, grade, addition].filter(Boolean).join(' + '),
      ),
    ),
    facts(
      ...field.tokens.map(({ side, at }) => `${side} ${spot(at)}`),
      `in the way: ${field.inTheWay.join(', ') || 'nothing'}`,
    ),
    facts(sightingLine(sighting), field.river && 'river', field.crossing),
    ...field.pieces.map(pieceLine),
  ];
}

function groupLine({ name, count, members, patrol }) {
  const { banner, disguise } = patrol ?? {};
  return facts(
    `${count} ${name}`,
    members,
    banner && `${banner.colour}, ${banner.tincture} ${banner.device}`,
    disguise && `${disguise.mission}, ${disguise.hidden} hidden`,
  );
}

function encounterLines(params) {
  const { shows, setting, seed } = readEncounterLink(params, 0);
  if (shows === 'lair') {
    const { dwellers, ceiling, facing, water } = lairFromSeed(seed).result;
    return [facts(dwellers && groupLine(dwellers), `ceiling ${ceiling}`, `faces ${COMPASS[facing]}`, water)];
  }
  const { total, row, rarity, groups, sighting, surprised } = meetingOfLink(setting, seed);
  return [
    facts(`row ${total}: ${row}`, rarity, ...groups.map(groupLine)),
    facts(
      sightingLine(sighting),
      surprised.party && 'party surprised',
      surprised.monsters && 'monsters surprised',
    ),
  ];
}

const endText = (end) => (typeof end === 'string' ? end : `${end.side} ${end.point}`);

function featureLine({ area, contents, kind, part, box, mounds = [], houses = [] }) {
  return facts(
    `area ${area}: ${kind ?? contents}`,
    part,
    box && boxText(box),
    ...mounds.map(({ from, to, width }) => `${spot(from)} to ${spot(to)}, ${tenths(width)} wide`),
    houses.map(spot).join(' '),
  );
}

function riverLines({ entry, exit, swamp, stretches }) {
  return [
    facts(`river ${endText(entry)}`, exit && `to ${endText(exit)}`, swamp && `swamp ${boxText(swamp.box)}`),
    ...stretches.map(({ area, nature, path }) => `area ${area}: ${nature} ${course(path)}`),
  ];
}

function roadLine({ from, to, path, crossings }) {
  return facts(
    `road ${endText(from)} to ${endText(to)}`,
    course(path),
    ...crossings.map(({ kind, at }) => `${kind} ${spot(at)}`),
  );
}

function forcesLines({ armies, seed }) {
  const { plans } = deployed(armies, seed);
  return ['west', 'east'].flatMap((side) =>
    plans[side].groups.map(({ name, units, cavalry, guns, due, march }) =>
      facts(
        `${side} ${name}: move ${due}, point ${march[0]}`,
        `${units.infantry} infantry, ${units.cavalry} cavalry, ${units.guns} guns`,
        cavalry && `${cavalry} cavalry`,
        guns && `${guns} guns`,
      ),
    ),
  );
}

function battleLines(params) {
  const { seed, options, forces } = readBattleLink(params, 0);
  const { features, river, roads } = battleFromSeed(seed, options).table;
  return [
    `${options.width} by ${options.length}; start lines ${options.startLine}`,
    ...features.map(featureLine),
    ...(river ? riverLines(river) : []),
    ...roads.map(roadLine),
    ...(forces ? forcesLines(forces) : []),
  ];
}

function areaLines(params) {
  const { area, size, seed } = readAreaLink(params);
  const { pieces } = boardFromSeed(area, size, seed).board;
  return pieces.map(({ type, at, across, turn }) => `${type} ${spot(at)}; ${across} across; turn ${turn}`);
}

const LINES = {
  scene: sceneLines,
  field: fieldLines,
  encounter: encounterLines,
  battle: battleLines,
  area: areaLines,
};

export function linkResult(link) {
  const [route, query] = link.slice('#/'.length).split('?');
  return LINES[route](new URLSearchParams(query));
}
