// What we stamp on a Foundry file, and its enrichers, such as `@UUID[…]{Troll}` and `[[/r 2d6]]`, as plain words.

/** Where a Foundry result keeps what only this app reads. */
export const FLAG_SCOPE = 'lay-of-the-land';
/** The first build of 13. Foundry refuses a file that is stamped as newer than itself. */
export const FOUNDRY_VERSION = '13.341';

/** A term may hold brackets of its own, as in `2d6[fire]`. */
const TERM = String.raw`((?:[^[\]]|\[[^[\]]*\]){0,500})`;
const LABEL = String.raw`(?:\{([^{}]*)\})?`;
const ENRICHER = new RegExp(
  String.raw`(?:(?:@|&(?:amp;)?)([a-z]{1,20})\[${TERM}\]|\[\[(\/\w{1,12}|lookup)\b ?${TERM}\]\])${LABEL}(?=( sav| (?:\w+ )?check|))`,
  'gi',
);
const DOCUMENT_LINK = /^(?:UUID|Compendium|Embed|RollTable|Actor|Item|JournalEntry|Scene|Macro)$/i;
/** Any other kind is part of the sense, as in `@price[2d6]`. */
const TERM_ALONE = /^(?:Reference|Check|Damage|Template|Localize|)$/i;

/** `dex dc=15 format=long` is "dex DC 15". */
function termInWords(term: string): string {
  return term
    .replace(/#.*|\b(?:\w+[=:](?:true|false)|format=\w+)\b|["@]/gi, '')
    .replace(/\bdc[=:]/gi, 'DC ')
    .replace(/\b[a-z]+[=:](?! )|[|[\]]/gi, ' ')
    .trim();
}

/** Each gives its label, or else its term. `tableWithId` names the other tables of the file. */
export function withoutEnrichers(text: string, tableWithId: (id: string) => string | undefined): string {
  if (!text.includes('[')) return text;
  return text.replace(ENRICHER, (_, kind = '', link = '', command = '', term = '', label = '', noun = '') => {
    if (!DOCUMENT_LINK.test(kind)) {
      const words = termInWords(link || term);
      if (label || (noun && command)) return label || words;
      if (/^\/(?:save|check)$/.test(command)) return `${words} ${command.slice(1)}`;
      return TERM_ALONE.test(kind) ? words : `${kind} ${words}`;
    }
    const path: string[] = link.replace(kind === 'Embed' ? / .*/ : /#.*/, '').split('.');
    const id = path.at(-1) ?? '';
    const table = tableWithId(id) ?? ([kind, ...path].includes('RollTable') ? label || id : undefined);
    return table ? `[[${table}]]` : label || id;
  });
}
