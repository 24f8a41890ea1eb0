type Go = (link: string, replace: boolean) => void;

export const goDirectly: Go = (link, replace) => {
  if (replace) location.replace(link);
  else location.hash = link;
};

let go = goDirectly;

/** Sheets have their own way, which is loaded with the first of them and not at start-up. */
export function navigateBy(way: Go): void {
  go = way;
}

/** Goes to a hash route. With `replace`, Back skips the page that is being left. */
export function navigate(link: string, { replace = false } = {}): void {
  go(link, replace);
}
