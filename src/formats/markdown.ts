// A player's text stays text in CommonMark, on GitHub and in Obsidian, which adds #tags, $maths$, %%comments%%,
// ==highlights== and ^block-ids. Only what could be markup is escaped, so that the file still reads well raw.

const MARKUP =
  /[\\`*_[\]<>|~#$^]|&(?=#?\w+;|amp|nbsp)|%(?=%)|(?<=%)%|=(?==)|(?<==)=|:(?=\/\/)|(?<=www)\.|@/gi;

/** For one line: a heading, a list item or a table cell. A line break becomes `<br>`. */
export function markdownInline(text: string): string {
  return text.replace(MARKUP, '\\$&').replace(/\r\n?|\n/g, '<br>');
}

/** For paragraphs. Line breaks are kept, and no line can start a list, a rule or a block of code. */
export function markdownBlock(text: string): string {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => markdownInline(line.trim()).replace(/^(\d+(?=[.)])|(?=[-+=:]))/, '$1\\'));
  return lines.map((line, index) => (line && lines[index + 1] ? `${line}  ` : line)).join('\n');
}
