// The odds of the next tap on Draw, which on a journey depend on the hex ahead.
import type { Query } from '../campaign/command';
import { headingOf, journeyUnderWay } from '../campaign/journey-state';
import { sceneOn } from '../campaign/site';
import type { Card } from '../chance/deck';
import { LAND_CAUSES, type ScenePart } from '../environment/causes';
import { type Forecast, forecast, groundForecast, possibleDraws } from '../environment/forecast';
import { type HouseRules, heldBy, terrainAt } from '../environment/house-rules';
import type { Scene } from '../environment/scene';
import { LAST_POSITION } from '../environment/trackers';
import { type HexDirection, neighbourOf } from '../geometry/hex-grid';
import { compact, range, recordOf, sum } from '../lists';
import { createRoller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import { TERRAINS } from '../terrain/terrain';
import { landOfHex } from './hex-site';
import { chooseTerrain, type HexPlan, planHex } from './new-hex';
import { wouldFound } from './settlements';
import { mapAround } from './stored-map';

export interface DrawOdds extends Forecast {
  /** By the text of the row, likeliest first. */
  grounds: [text: string, chance: number][];
  /** The chances of nothing, a find and a great find. Missing if the cards can find nothing. */
  finds?: number[];
  /** Missing if the draw makes no move on a journey. */
  ahead?: {
    heading: HexDirection;
    known: boolean;
    sea?: boolean;
    /** The height that the cards move the elevation from. */
    landform?: number;
    /** The parts that were prepared. */
    prepared?: ScenePart[];
  };
}

/** The plan's rules with the mapping that each face of the Forests die gives. With no die they are all the same. */
function listMappings(plan: HexPlan): HouseRules[] {
  return range(1, 6).map((face) => {
    const roller = createRoller(() => () => face);
    const terrains = range(1, LAST_POSITION).map(
      (elevation) => chooseTerrain(plan, elevation, roller)?.terrain ?? terrainAt(elevation, plan.rules),
    );
    return { ...plan.rules, terrains };
  });
}

/** `mappings` are equally likely, and differ from `rules` only in their terrain tables. */
function oddsFrom(
  scene: Scene,
  rules: HouseRules,
  cards: readonly Card[],
  tables: TableLookup,
  mappings = [rules],
): DrawOdds {
  const terrains = mappings.map((each) => forecast(scene, each, cards).terrain);
  const grounds = new Map<string, number>();
  for (const [text, chance] of mappings.flatMap((each) => groundForecast(scene, each, cards, tables))) {
    grounds.set(text, (grounds.get(text) ?? 0) + chance / mappings.length);
  }
  return {
    ...forecast(scene, rules, cards),
    terrain: recordOf(TERRAINS, (terrain) => sum(terrains.map((odds) => odds[terrain])) / mappings.length),
    grounds: [...grounds].sort(([, one], [, other]) => other - one),
  };
}

/** An Ace finds nothing where its cards found a settlement. */
function forecastFinds(
  plan: HexPlan,
  founds: (population: number) => boolean,
  cards: readonly Card[],
): number[] {
  const draws = possibleDraws(plan.from, plan.rules, cards);
  const waysTo = (found: number): number =>
    sum(
      draws.map(({ aces, population, ways }) =>
        (aces > 0 && founds(population) ? 0 : aces) === found ? ways : 0,
      ),
    );
  return [0, 1, 2].map((found) => waysTo(found) / (cards.length * (cards.length - 1)));
}

export function oddsOfNextDraw(cards: readonly Card[]): Query<DrawOdds> {
  return (context) => {
    const { state, tables } = context;
    const { scene, rules } = state;
    const journey = journeyUnderWay(state);
    if (!journey || rules.staying) return oddsFrom(scene, rules, cards, tables);
    const heading = headingOf(journey, rules);
    const position = neighbourOf(journey.hex, heading);
    const map = mapAround(position, context);
    const hex = map.known(position);
    if (hex) {
      const there = sceneOn(landOfHex(hex, map, context), scene);
      const ahead = { heading, known: true, ...compact({ sea: hex.sea }) };
      return { ...oddsFrom(there, { ...rules, staying: true }, cards, tables), ahead };
    }
    const plan = planHex(map, position, state);
    const prepared = LAND_CAUSES.filter((part) =>
      part === 'terrain' ? plan.terrain : plan.causes[part] === 'prepared',
    );
    const more = {
      sea: plan.from.sea,
      landform: heldBy('elevation', plan.rules) ? undefined : plan.rules.landform?.height,
      prepared: prepared.length > 0 ? prepared : undefined,
    };
    const ahead = { heading, known: false, ...compact(more) };
    const mayFind = rules.finds && !plan.from.sea && !map.prepared.at(position)?.find;
    const finds = mayFind && forecastFinds(plan, (people) => wouldFound(map, position, people), cards);
    return {
      ...oddsFrom(plan.from, plan.rules, cards, tables, listMappings(plan)),
      ahead,
      ...(finds && { finds }),
    };
  };
}
