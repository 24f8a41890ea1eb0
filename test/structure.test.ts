// Holds src/ to the table of layers in the architecture page, which is the one list of its folders.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

const [, table] = read('docs/development/architecture.md').split(/^## (?:Layers|Glossary)$/m);
const LAYERS = [...table.matchAll(/^\| (`[^|]+`) \|/gm)].flatMap(([, cell]) =>
  cell.split(', ').map((name) => name.slice(1, -1)),
);

const FILES = readdirSync(new URL('../src', import.meta.url), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|css)$/.test(path));

/** Imports of types and imports on demand count too. */
const IMPORTS = new Map(
  FILES.map((file) => [
    file,
    [...read(`src/${file}`).matchAll(/(?:from |import |import\()'(\.[^']*)'/g)].flatMap(([, path]) => {
      const stem = posix.join(posix.dirname(file), path);
      return [stem, `${stem}.ts`, `${stem}.tsx`].filter((each) => FILES.includes(each));
    }),
  ]),
);

/** A row names a file, a folder without its subfolders, or with `*` each folder in one. */
function rankOf(file) {
  const folder = posix.dirname(file);
  const row = [file, folder, `${posix.dirname(folder)}/*`].find((name) => LAYERS.includes(name));
  return LAYERS.indexOf(row);
}

function importsWhere(isWrong) {
  return [...IMPORTS].flatMap(([file, imports]) =>
    imports.filter((each) => isWrong(file, each)).map((each) => `${file} imports ${each}`),
  );
}

test('every folder is on the list, and every row of the list is in use', () => {
  expect(FILES.filter((file) => rankOf(file) < 0)).toEqual([]);
  const used = new Set(FILES.map(rankOf));
  expect(LAYERS.filter((_, rank) => !used.has(rank))).toEqual([]);
});

test('a folder imports only those before it', () => {
  const isBeside = (file, other) =>
    rankOf(file) === rankOf(other) && posix.dirname(file) !== posix.dirname(other);
  expect(importsWhere((file, other) => rankOf(other) > rankOf(file) || isBeside(file, other))).toEqual([]);
});

test('the interface reaches storage only through the session', () => {
  const isOutsideSession = (file) => file.startsWith('ui/') && !file.startsWith('ui/session/');
  expect(importsWhere((file, other) => isOutsideSession(file) && other.startsWith('storage/'))).toEqual([]);
});

test('the kit knows nothing of the game', () => {
  expect(importsWhere((file, other) => file.startsWith('ui/kit/') && /^engine\/.+\//.test(other))).toEqual(
    [],
  );
});

test('no files import each other in a circle', () => {
  const finished = new Set();
  function circlesFrom(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' → ')];
    if (finished.has(file)) return [];
    const circles = IMPORTS.get(file).flatMap((next) => circlesFrom(next, [...path, file]));
    finished.add(file);
    return circles;
  }
  expect(FILES.flatMap((file) => circlesFrom(file, []))).toEqual([]);
});
