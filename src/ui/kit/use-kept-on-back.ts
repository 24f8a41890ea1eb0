import { useState } from 'preact/hooks';

/** By the mark on an entry of the browser's history, and then by name. */
const kept = new Map<number, Record<string, unknown>>();

/** State that is there again when Back returns to the screen. A new visit starts without it. */
export function useKeptOnBack<Value>(name: string): [Value | undefined, (value?: Value) => void] {
  const [values] = useState(() => {
    const visit: number = history.state?.visit ?? performance.timeOrigin + performance.now();
    history.replaceState({ ...history.state, visit }, '');
    const found = kept.get(visit) ?? {};
    kept.set(visit, found);
    return found as Record<string, Value | undefined>;
  });
  const [value, setValue] = useState(values[name]);
  function keep(next?: Value): void {
    values[name] = next;
    setValue(next);
  }
  return [value, keep];
}
