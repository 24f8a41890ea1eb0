export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 wood", "2 woods". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "an obelisk", "a unicorn’s glade", and no article for "standing stones". A player's table can give any noun. */
export function withArticle(noun: string): string {
  const [head = ''] = noun.split(/ (?:of|to|in|on|with) /);
  if (/[^aisu’']s$/i.test(head)) return noun;
  return `${/^(?!uni[cfqtv]|us[eu]|eu|ewe|one\b)(?:[aeiou]|hour|heir|hono)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A chance from 0 to 1, with no more decimals than it needs: "25%", "8.33%". */
export function percent(chance: number, decimals = 2): string {
  return `${Number((chance * 100).toFixed(decimals))}%`;
}

/** "100,000". */
export function formatCount(count: number): string {
  return count.toLocaleString('en-GB');
}
