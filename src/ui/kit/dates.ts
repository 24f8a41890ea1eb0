const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

/** "14 Mar 2026", from milliseconds since 1970. Empty for a time that no clock gave. */
export function dateLabel(at: number): string {
  const date = new Date(at);
  return date.getTime() > 0 ? DATE.format(date) : '';
}
