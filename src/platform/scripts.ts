import { Refusal } from '../engine/refusal';
import { isSuperseded, offline } from './offline';

/** Loads a part of the app on demand, and names the cause if it cannot. */
export async function loadScript<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch {
    if (isSuperseded.value) {
      // This build's scripts have gone. The address, the campaign and any drafts all outlast a reload.
      location.reload();
      throw new Refusal('The app was updated in another tab, so this one is reloading. Nothing is lost.');
    }
    throw new Refusal(
      offline.value === 'ready' || offline.value === 'stored'
        ? 'This part of the app could not be loaded. Reload the page: nothing is lost.'
        : 'This part of the app could not be loaded: the connection was lost before the app was stored for offline use. Reconnect, then reload. Nothing is lost.',
    );
  }
}
