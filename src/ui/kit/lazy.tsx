import type { ComponentType, FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { loadScript } from '../../platform/scripts';
import { useLoaded } from './use-loaded';

/** A component whose script loads when it is first shown. Until then it shows `Placeholder`, if there is one. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Placeholder?: FunctionComponent,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;

  async function fetchScript(): Promise<void> {
    Loaded = (await loadScript(load)).default;
  }

  const Fetching: FunctionComponent<Props> = (props) => {
    useLoaded(fetchScript, []);
    if (Loaded) return <Loaded {...props} />;
    return Placeholder ? <Placeholder /> : null;
  };

  return (props) => {
    // Settled at the first render: a change of component would lose the state of the one on show.
    const [Shown] = useState(() => Loaded ?? Fetching);
    return <Shown {...props} />;
  };
}
