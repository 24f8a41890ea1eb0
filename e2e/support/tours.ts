// The way to every screen and sheet. A tour starts with a new campaign, and each of its stops with no sheet open.
import { readFileSync } from 'node:fs';

/** A name alone is a button to press. `sheet` is the title of the sheet that must then be open. */
export type Step =
  | string
  | RegExp
  | { route: string }
  | { sheet: string | RegExp }
  | { choose: string }
  | { unfold: true }
  | { type: string; into: string };

const SCENE = '#/scene?tens=6H&ones=9S&population=6&elevation=6&weather=5&temperature=2&wind=3&seed=7';
const [MAP = ''] = readFileSync(
  new URL('../../test/formats/links/fixtures/map.txt', import.meta.url),
  'utf8',
).split(/\r?\n/);
const BATTLE = '#/battle?seed=7&west=infantry:20,cavalry:12,guns:3&east=infantry:20';
const TOPICS = ['scene', 'journey', 'field', 'encounter', 'battle', 'area'];
const TEN_TABLES = [...'ABCDEFGHIJ'].map((name) => `Omens ${name}\n1-3 Crows\n4-6 Thunder`).join('\n\n');

/** A button that opens a sheet of its own name. */
const sheet = (name: string): Step[] => [name, { sheet: name }];

const addPiece = (type: string): Step[] => ['Add a piece', type, 'Done'];

export const TOURS: Record<string, Step[][]> = {
  Draw: [
    [{ route: '#/' }],
    ['Draw'],
    sheet('Why?'),
    [/ left$/, { sheet: 'cards left' }],
    [/^Marshy/, { sheet: 'Terrain table' }],
    [/^wind/i, { sheet: 'Set the wind' }],
    sheet('This scene'),
    ['This scene', /^Share/, { sheet: 'Share this scene' }],
    ['This scene', /^Name this place/, { sheet: 'Name this place' }],
    ['Steer', { sheet: 'Steer the party' }],
    [{ route: '#/encounter' }, 'Roll anyway', { route: '#/' }, /^Encounter:/, { sheet: 'Encounter' }],
    ['Show the picture full screen', { sheet: 'The view' }],
    ['Show the picture full screen', 'Share or save', { sheet: 'Share this picture' }],
  ],
  'Real cards': [
    [{ route: '#/' }, 'Enter cards', '6', '9', '2', '4'],
    ['Correct a card', 'Tens card of draw 1', { sheet: 'Correct a card' }],
    ['Steer', ...sheet('Camp')],
    ['App’s deck', { route: '#/referee' }, { unfold: true }, { choose: 'Real d100' }],
    [{ route: '#/' }, 'Draw', { sheet: 'Your d100' }],
    [{ route: SCENE }],
    ['Share', { sheet: 'Share this scene' }],
  ],
  Journey: [
    [{ route: '#/journey' }],
    sheet('Paste a map'),
    ['Paste a map', { type: '0101 forest\n0102 village "Oakford" totem', into: 'Map text' }, 'Preview'],
    ['Cancel', 'Start a journey', 'North', 'Northeast', 'Southeast'],
    [/hexes/, { sheet: /hex/i }],
    [/hexes/, ...sheet('Add a note')],
    [/hexes/, 'Change this hex'],
    [/hexes/, 'Change this hex', { choose: 'Tower' }],
    [/^Who is there/, { sheet: 'Who is there' }],
    ['Hex 5350', { sheet: 'Hex 5350' }],
    [...sheet('Journey options'), { unfold: true }],
    sheet('Find a place'),
    ['Key', { sheet: 'Key to the map' }],
    ['Share', { sheet: 'Share this map' }],
    sheet('Why?'),
    ['Enter cards', 'South'],
    ['Steer', ...sheet('Go back')],
  ],
  Players: [
    [{ route: '#/journey' }, 'Start a journey', 'North', 'Share', { choose: 'Link' }],
    ['Show the players', { sheet: 'My campaign' }],
    [{ route: '#/encounter' }, 'Roll anyway', { route: '#/players' }],
    [/hexes ·/, { sheet: /hex/i }],
    [{ choose: 'Field' }],
    ['Close', { sheet: 'Back to the referee?' }],
    [{ route: MAP }],
  ],
  Field: [
    [{ route: '#/field' }],
    sheet('Field options'),
    [/^Southwest/, { sheet: 'Southwest section' }],
    ['Surprise and sighting dice', { sheet: 'Surprise and sighting' }],
    sheet('Why?'),
    ['Share', { sheet: 'Share this map' }],
    ['Share', { choose: 'Tabletop' }],
    [{ route: '#/field?terrain=mountainous&river=field&road=1&seed=15' }],
  ],
  Battle: [
    [{ route: '#/battle' }],
    sheet('Table options'),
    [/^Area 6/, { sheet: 'Area 6' }],
    [/^Terrain box/, { sheet: 'Terrain box' }],
    [/^Real dice/, { sheet: 'Real dice' }],
    ['Lay out', { sheet: 'Laying out' }],
    ['Forces', { sheet: 'Entry of forces' }],
    [{ route: BATTLE }, 'Use this table', 'Next move'],
    sheet('West’s plan'),
  ],
  Area: [
    [{ route: '#/area' }],
    ['Area options', { sheet: 'Where is the battle?' }],
    ['Area options', ...sheet('New area')],
    sheet('Add a piece'),
    ['Add a piece', 'Start from an empty board', 'Add a piece', 'Marsh'],
  ],
  Encounter: [
    [{ route: '#/encounter' }],
    ['Options', { sheet: 'Encounter options' }],
    sheet('Real dice'),
    ['Roll anyway'],
    [/^Reaction/, { sheet: 'Reaction' }],
    ['Stat line', { sheet: 'Your own stat line' }],
    ['Show the players', { sheet: 'You see' }],
    ['Cave lair'],
    [{ route: '#/encounter?region=borderlands&roll=2&seed=7' }],
    sheet('Choose the demon'),
    [{ route: '#/encounter?stat-lines' }],
    ['New stat line', { sheet: 'Your own stat line' }],
    [{ route: '#/encounter?regions' }],
    ['New region', 'Add a note'],
  ],
  Journal: [
    [{ route: '#/journal' }],
    [{ route: '#/journey' }, 'Start a journey', 'North', 'North', 'South', { route: '#/journal' }],
    [
      { route: '#/area' },
      ...addPiece('Marsh'),
      ...addPiece('Bog'),
      ...addPiece('Rocks'),
      { route: '#/journal' },
    ],
    [/earlier changes?$/],
    [
      { route: '#/encounter' },
      'Roll anyway',
      'Cave lair',
      { route: '#/field' },
      'New field',
      { route: '#/journal' },
    ],
    ['Add note', { type: 'The ferry is out', into: 'Note' }],
    ['Places', 'Name this scene', { type: 'Hommlet', into: 'Name of the place' }, 'Save place'],
    ['Places', 'About Hommlet', { sheet: 'Hommlet' }],
    [{ type: 'the', into: 'Search the journal' }],
    sheet('Recap'),
    ['Recap', 'Share recap', { sheet: 'Share the players’ copy' }],
    sheet('Go to a day'),
    sheet('Export as Markdown'),
  ],
  Tables: [
    [{ route: '#/tables' }],
    sheet('New table'),
    [{ type: 'Woods\n1-60 None\n61-00 Elms', into: 'Table text' }],
    [{ type: TEN_TABLES, into: 'Table text' }],
    sheet('Choose tables'),
    ['Read as…', { sheet: 'Read it another way' }],
    ['Edit Omens A', { sheet: 'Edit before saving' }],
    ['Save table', 'Export all your tables', { sheet: 'Export your tables' }],
    ['Export all your tables', /^CSV/, { sheet: 'Export as CSV' }],
    [{ route: '#/tables?own=Omens A' }, 'Roll'],
    sheet('Enter dice'),
    ['Edit', { sheet: 'Edit table' }],
    ['Use in place of…', { sheet: 'Use in place of' }],
    ['Delete'],
    [{ route: '#/tables?table=terrain/clear' }, 'Use my own instead', { sheet: 'In place of' }],
  ],
  Settings: [
    [{ route: '#/settings' }],
    ['Share or copy', { sheet: 'Share or copy a backup' }],
    sheet('Paste a backup'),
    sheet('New campaign'),
    ['Options for My campaign', { sheet: 'My campaign' }],
    ['Options for My campaign', 'Delete campaign', /^Erase/, { sheet: 'Erase' }],
    [],
  ],
  'More, odds and rules': ['more', 'odds', 'rules', ...TOPICS.map((topic) => `rules?topic=${topic}`)].map(
    (route) => [{ route: `#/${route}` }],
  ),
};
