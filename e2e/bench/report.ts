export function median(samples: number[]): number {
  const sorted = samples.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

const DECIMALS = { ms: 1, s: 2, MB: 2, times: 2, steps: 0, files: 0, kB: 0, '%': 2 };

/** Prints one figure, beside its target if it has one. */
export function report(label: string, value: number, unit: keyof typeof DECIMALS, atMost?: number): void {
  const figure = `${value.toFixed(DECIMALS[unit]).padStart(9)} ${unit.padEnd(5)}`;
  const verdict =
    atMost === undefined ? '' : `target ${atMost} ${unit}: ${value <= atMost ? 'met' : 'MISSED'}`;
  console.log(`    ${label.padEnd(44)}${figure}  ${verdict}`.trimEnd());
}

/** Prints the medians of a base and of what is compared with it, and their ratio. */
export function compare(what: string, samples: Record<string, number[]>, atMost?: number): void {
  const medians = Object.entries(samples).map(([name, times]) => {
    report(`${what}, ${name}`, median(times), 'ms');
    return median(times);
  });
  const [base = Number.NaN, compared = Number.NaN] = medians;
  report(`${what}, ratio`, compared / base, 'times', atMost);
}
