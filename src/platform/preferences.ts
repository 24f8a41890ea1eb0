// What belongs to the device and not to a campaign, such as the theme. Losing one loses no play.
import { type Signal, signal } from '@preact/signals';

const PREFIX = 'lay-of-the-land/';

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}

/** A signal that is remembered. The first choice is the default. */
export function preference<const Choice extends string | boolean>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Signal<Choice> {
  const saved = recall(name);
  const choice = signal(choices.find((each) => String(each) === saved) ?? choices[0]);
  let known = choice.peek();
  choice.subscribe((value) => {
    if (value !== known) remember(name, String(value));
    known = value;
  });
  return choice;
}
