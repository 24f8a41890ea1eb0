import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { readTables } from '../../../src/formats/tables/read';
import { names, notes, problems, read } from './support';

const piped = (header, ...rows) => [header, '-|-', ...rows].map((line) => `|${line}|`).join('\n');

describe('several columns of rolls', () => {
  const both = ['d6: 1-4 Heron | 5-6 Bat', 'd6: 1 Heron | 2-6 Bat'];

  test.each([
    'Dawn,Dusk,Bird\n1-4,1,Heron\n5-6,2-6,Bat',
    'Bird\tDawn\tDusk\nHeron\t1-4\t1\nBat\t5-6\t2-6',
    'Marsh\n\nDawn,Dusk,Bird\n1-4,1,Heron\n,,\n5-6,2-6,Bat\n\n',
    '1-4,1,Heron\n5-6,2-6,Bat',
    piped('Dawn (d6)|Dusk (d6)|Bird', '1-4|1|Heron', '5-6|2-6|Bat'),
  ])('%j is a table each', (text) => {
    expect(read(text)).toEqual(both);
  });

  test('are named after their columns', () => {
    expect(names('Dawn,Dusk,Bird\n1-4,1,Heron\n5-6,2-6,Bat')).toEqual(['Bird: Dawn', 'Bird: Dusk']);
  });

  test.each([
    'Dawn,Dusk,Bird,Cost\n—,1-6,Bat,2\n1-3,7-8,Owl,3\n4-8,,Lark,4',
    piped('Dawn|Dusk|Bird|Cost', '—|1-6|Bat|2', '1-3|7-8|Owl|3', '4-8| |Lark|4'),
  ])('a dash or a blank leaves the row out of that column: %j', (text) => {
    expect(read(text)).toEqual([
      'd8: 1-3 Owl; Cost: 3 | 4-8 Lark; Cost: 4',
      'd8: 1-6 Bat; Cost: 2 | 7-8 Owl; Cost: 3',
    ]);
  });

  test('a column of dashes is no table, and a price stays with its result', () => {
    expect(read(piped('Town|City|Ware|Market price', '1|–|Salt|2', '2|–|Silk|9'))).toEqual([
      'd2: 1 Salt; Market price: 2 | 2 Silk; Market price: 9',
    ]);
  });

  test('numbers appearing are no rolls', () => {
    expect(read('d2,Beast,Number\n1,Wolves,1-4\n2,Rats,5-20')).toEqual([
      'd2: 1 Wolves; Number: 1-4 | 2 Rats; Number: 5-20',
    ]);
  });
});

test('rolls along the top make a table of each row', () => {
  const text = piped('d4|1|2-3|4', 'Hat|Cap|Hood|Helm', 'Shoe|Clog|Boot|None');
  expect(read(text)).toEqual(['d4: 1 Cap | 2-3 Hood | 4 Helm', 'd4: 1 Clog | 2-3 Boot | 4 None']);
  expect(names(text)).toEqual(['Hat', 'Shoe']);
});

test('a later table under one heading is named by its column too', () => {
  const text = `# Fen\n\n${piped('d1|Beast', '1|Eel')}\n\n${piped('d1|Sky', '1|Fog')}`;
  expect(names(text)).toEqual(['Fen', 'Fen: Sky']);
});

test('six rows of six are a d66', () => {
  const row = (tens) => [tens, ...[...'abcdef'].map((letter) => letter + tens)].join('|');
  expect(read(piped('d6|1|2|3|4|5|6', ...range(1, 6).map(row)))).toEqual([
    expect.stringMatching(/^d66: 11 a1 \| 12 b1 .* 16 f1 \| 21 a2 .* 66 f6$/),
  ]);
});

describe('the dice of a heading', () => {
  test.each(['%d3', 'Chance (d3)', '% (1d3)'])('%s is a die, not weights', (heading) => {
    expect(read(piped(`${heading}|Sky`, '1|Sun', '2|Rain', '3|Fog'))).toEqual(['d3: 1 Sun | 2 Rain | 3 Fog']);
  });

  test('weights that add up to a die stay weights', () => {
    expect(read('Weight (d6),Sky\n4,Sun\n2,Rain')).toEqual(['d6: 1-4 Sun | 5-6 Rain']);
  });

  test.each([
    piped('dice: 2dF|Mood', '-2|Foul', '-1 to 0|Flat', '1-2|Fair'),
    '2dF,Mood\n-2,Foul\n-1-0,Flat\n+1 to +2,Fair',
    '2df Mood\n−2 Foul\n-1 to 0 Flat\n1-2 Fair',
  ])('%j is on Fate dice', (text) => {
    expect(read(text)).toEqual(['2dF: -2 Foul | -1-0 Flat | 1-2 Fair']);
    expect(problems(text)).toBe('');
  });

  test('a Fate ladder may sign its numbers', () => {
    expect(read('1dF\n-1 Foul\n0 Flat\n+1 Fair')).toEqual(['1dF: -1 Foul | 0 Flat | 1 Fair']);
    expect(read('Sword,+1\nAxe,+2')).toEqual(['d2: 1 Sword,+1 | 2 Axe,+2']);
  });

  test.each([
    [piped('dice: 1d6;1d6|Omen', '1-2;1-6|Owl', '3-6;1-6|Bat'), 'd66: 11-26 Owl | 31-66 Bat'],
    ['1d6;1d6,Omen\n1;1-2,Owl\n1;3-6,Bat\n2-6;1-6,Cat', 'd66: 11-12 Owl | 13-16 Bat | 21-66 Cat'],
    [
      piped('dice: 1d2;1d4|Omen', '1-2;1|Owl', '1-2;2-4|Bat'),
      'd2x10+d4: 11 Owl | 21 Owl | 12-14 Bat | 22-24 Bat',
    ],
  ])('%j has a die for each digit', (text, table) => {
    expect(read(text)).toEqual([table]);
    expect(problems(text)).toBe('');
  });

  test.each([
    'Roll 1d8 every watch. On a 1, look here.\n1 Owl\n2 Bat\n3 Cat',
    'Roll 1d8 every watch. On a 1, look here.\n1,Owl\n2,Bat\n3,Cat',
    'Roll 1d8 at dusk, and on an 8 roll d3:\n1 Owl\n2 Bat\n3 Cat',
    `# Night\n\nRoll 2d6. If it is under 5, look here.\n\n${piped('Roll|Omen', '1|Owl', '2|Bat', '3|Cat')}`,
    '# Night\n\nRoll 1d8 every watch. On a 1, look here.\n\n1. Owl\n2. Bat\n3. Cat',
  ])('the check in %j is not the table’s die', (text) => {
    expect(read(text)).toEqual(['d3: 1 Owl | 2 Bat | 3 Cat']);
  });

  test('a plain instruction is the table’s die, so a missing row is reported', () => {
    expect(problems('Roll 1d4.\n1 Owl\n2 Bat\n3 Cat')).toContain('no row has 4');
  });
});

describe('plain lists', () => {
  test.each([
    ['"Tall, and stoops"\n"Hums"', 'd2: 1 Tall, and stoops | 2 Hums'],
    ['"Says ""well"" a lot"\nHums\nSpits', 'd3: 1 Says "well" a lot | 2 Hums | 3 Spits'],
    ['"Tall, and stoops",\n"Hums",\nSpits\nLimps', 'd4: 1 Tall, and stoops | 2 Hums | 3 Spits | 4 Limps'],
    ['"Halt!"\nHums\nSpits', 'd3: 1 "Halt!" | 2 Hums | 3 Spits'],
  ])('%j', (text, table) => {
    expect(read(text)).toEqual([table]);
  });

  test('a die and a capital start a title, even if rows are missing', () => {
    const text = 'd100 Smells of the Docks\nTar\n2d6 dead fish\nRope';
    expect(names(text)).toEqual(['Smells of the Docks']);
    expect(problems(text)).toContain('no row has 4-100');
  });

  test('paragraphs can be split into tables, and are offered only when there are several', () => {
    const text = 'Hats\nCap\nHood\n\nShoes\nClog\nBoot';
    expect(readTables(text).tables.map(({ splitsInto }) => splitsInto)).toEqual([2]);
    expect(read(text, { isSplit: true })).toEqual(['d2: 1 Cap | 2 Hood', 'd2: 1 Clog | 2 Boot']);
    expect(names(text, { isSplit: true })).toEqual(['Hats', 'Shoes']);
    expect(readTables('Hats\nCap\nHood').tables[0].splitsInto).toBeUndefined();
  });
});

test('a table in HTML is read by its cells', () => {
  const text = `<h2>Omens</h2><table>
    <thead><tr><th>d4</th><th>Omen</th></tr></thead>
    <tr><td>1&ndash;3</td><td>An <b>owl</b> | a bat</td></tr>
    <tr><td>4<td>&frac12; a moon</table>`;
  expect(read(text)).toEqual(['d4: 1-3 An owl | a bat | 4 ½ a moon']);
  expect(names(text)).toEqual(['Omens']);
  expect(notes(text)).toBe('');
});

test('a merged cell in HTML counts in each row and column that it covers', () => {
  const text = `<table><tr><th colspan=3>Moor</th></tr><tr><th>d4</th><th>Dawn</th><th>Dusk</th></tr>
    <tr><td>1</td><td rowspan="2">Lark</td><td>Owl</td></tr>
    <tr><td>2</td><td>Bat</td></tr>
    <tr><td>3-4</td><td colspan="2">Quiet</td></tr></table>`;
  expect(read(text)).toEqual(['d4: 1 Lark | 2 Lark | 3-4 Quiet', 'd4: 1 Owl | 2 Bat | 3-4 Quiet']);
});

test.each([
  piped('d6|Moon', '1,3,6|Dark', '2, 4, 5|Full'),
  'd6,Moon\n"1,3,6",Dark\n"2,4,5",Full',
  '1,3,6 Dark\n2,4,5 Full',
  '1/3/6\tDark\n2, 4 or 5\tFull',
])('%j has a row for each number of a list', (text) => {
  expect(read(text)).toEqual(['d6: 1 Dark | 3 Dark | 6 Dark | 2 Full | 4 Full | 5 Full']);
});

test.each([
  piped('d6|d6|Gift', '1|1-2|Pin', '1|3-6|Comb', '2-6|1-6|Ring'),
  'First d6,Second d6,Gift\n1,1-2,Pin\n,3-6,Comb\n2-6,1-6,Ring',
])('%j has a column for each die', (text) => {
  expect(read(text)).toEqual(['d66: 11-12 Pin | 13-16 Comb | 21-66 Ring']);
  expect(notes(text)).toContain('read as digits');
});

describe('several result columns', () => {
  test('that are mostly dashes are one result, and keep their headings', () => {
    expect(read(piped('d4|Eggs|Hens|Geese', '1-2|2d6|-|-', '3|1|d4|-', '4|-|-|1'))).toEqual([
      'd4: 1-2 Eggs: 2d6 | 3 Eggs: 1; Hens: d4 | 4 Geese: 1',
    ]);
  });

  test('say how they were read, and each table of a page can be read the other way', () => {
    const text = `${piped('d1|Herb|Taste', '1|Rue|Bitter')}\n\n${piped('d1|Day|Night', '1|Sun|Moon')}`;
    const ways = (options) =>
      readTables(text, options).tables.map(({ place, columns }) => `${place} ${columns}`);
    expect(ways()).toEqual(['0 apart', '0 apart', '1 apart', '1 apart']);
    expect(ways({ columnsAt: { 0: 'joined' } })).toEqual(['0 joined', '1 apart', '1 apart']);
    expect(read(text, { columnsAt: { 0: 'joined' } })[0]).toBe('d1: 1 Rue; Taste: Bitter');
  });

  test('keep a weight in pounds', () => {
    expect(read(piped('d1|Load|Weight|Value', '1|Salt|9 lb|2 gp'))).toEqual([
      'd1: 1 Salt; Weight: 9 lb; Value: 2 gp',
    ]);
  });
});

describe('lists side by side', () => {
  const sheet = 'Hat, Shoe\nCap,Clog\nHood,Boot\n,Sandal';

  test.each([sheet, sheet.replaceAll(',', '\t'), piped('Hat|Shoe', 'Cap|Clog', 'Hood|Boot', ' |Sandal')])(
    '%j is a table for each column',
    (text) => {
      expect(read(text)).toEqual(['d2: 1 Cap | 2 Hood', 'd3: 1 Clog | 2 Boot | 3 Sandal']);
      expect(names(text)).toEqual(['Hat', 'Shoe']);
    },
  );

  test('can be read as one table instead', () => {
    expect(readTables(sheet, { columns: 'joined' }).tables.map(({ columns }) => columns)).toEqual(['joined']);
  });

  test('lines with commas in some of them are one list', () => {
    expect(read('Tall, thin\nLoud, kind\nOld, wise\nShy')).toEqual([
      'd4: 1 Tall, thin | 2 Loud, kind | 3 Old, wise | 4 Shy',
    ]);
  });
});

test('a banner above the header is no row, and a range may be set as maths', () => {
  expect(read(piped(' |SKY', 'D6|Today', '1|Fog', '$2-6$|Sun'))).toEqual(['d6: 1 Fog | 2-6 Sun']);
});

test('a title that names several dice gives the table only one that fits', () => {
  const rows = piped('#|Sky', '1-2|Fog', '3-4|Sun');
  expect(read(`**2d6 for wind, d4 for sky**\n\n${rows}`)).toEqual(['d4: 1-2 Fog | 3-4 Sun']);
  expect(read(`**2d6 for wind, d8 for rain**\n\n${rows}`)).toEqual(['d4: 1-2 Fog | 3-4 Sun']);
});

test('a comment or a hash is no part of a name', () => {
  expect(names(`<!-- .wide -->\n${piped('d1|Sky', '1|Fog')}`)).toEqual(['Sky']);
  expect(names('#Omens\nd2\tSign\n1\tCrow\n2\tOwl')).toEqual(['Omens']);
});

describe('numbers that count up under another heading', () => {
  test.each(['Monster,HD\nGoblin,1\nGnoll,2', piped('Monster|HD', 'Goblin|1', 'Gnoll|2')])(
    'stay with their results if they are figures: %j',
    (text) => {
      expect(read(text)).toEqual(['d2: 1 Goblin; HD: 1 | 2 Gnoll; HD: 2']);
    },
  );

  test('a number appearing gives no odds, unless the player says so', () => {
    const text = 'Monster,No. appearing\nBear,1\nWolves,2-6';
    expect(read(text)).toEqual(['d2: 1 Bear; No. appearing: 1 | 2 Wolves; No. appearing: 2-6']);
    expect(read(text, { numbers: 'rolls' })).toEqual(['d6: 1 Bear | 2-6 Wolves']);
  });

  test('any others are the rolls, and the preview says so', () => {
    expect(notes(piped('Spell|Level', 'Light|1', 'Web|2'))).toContain('under “Level” are read as the rolls');
    expect(notes(piped('d2|Spell', '1|Light', '2|Web'))).toBe('');
  });
});

describe.each([',', ';', '\t'])('a saved sheet of words alone, parted by %j', (separator) => {
  const text = 'Male,Female\nAbe,Ada\nBob,Bea'.replaceAll(',', separator);
  const fileName = 'names.csv';

  test('has its first row as headings, and says so', () => {
    expect(read(text, { fileName })).toEqual(['d2: 1 Abe; Female: Ada | 2 Bob; Female: Bea']);
    expect(notes(text, { fileName })).toContain('“Male, Female”, is read as headings');
  });

  test('can be made a table of each column', () => {
    expect(readTables(text, { fileName }).tables[0].columns).toBe('joined');
    expect(read(text, { fileName, columns: 'apart' })).toEqual(['d2: 1 Abe | 2 Bob', 'd2: 1 Ada | 2 Bea']);
    expect(names(text, { fileName, columns: 'apart' })).toEqual(['Male', 'Female']);
  });
});

test('typed lines with commas are one column, even in a file named .csv', () => {
  expect(read('Wolves, hungry\nA bear, asleep', { fileName: 'a.csv' })).toEqual([
    'd2: 1 Wolves, hungry | 2 A bear, asleep',
  ]);
});

test.each(['', '# Inn\n'])('an indented bullet is part of the row above (%j)', (heading) => {
  const text = `${heading}- Ale\n  - 2 cp a mug\n- Wine\n\t- 1 sp a cup`;
  expect(read(text)).toEqual(['d2: 1 Ale (2 cp a mug) | 2 Wine (1 sp a cup)']);
  expect(notes(text)).toContain('An indented bullet');
});

test.each(['and', '&'])('“1 %s 2” is a range', (word) => {
  expect(read(`d4\n1 ${word} 2 Wolves\n3 ${word} 4 Rats`)).toEqual(['d4: 1-2 Wolves | 3-4 Rats']);
  expect(read(`d4,Result\n1 ${word} 2,Wolves\n3 ${word} 4,Rats`)).toEqual(['d4: 1-2 Wolves | 3-4 Rats']);
});

test('words in angle brackets that start like a tag are kept', () => {
  expect(read(piped('d2|Task', '1|Go to <a place>', '2|See <a href="x">the king</a><br/>now'))).toEqual([
    'd2: 1 Go to <a place> | 2 See the king now',
  ]);
});
