let opened: BroadcastChannel | undefined;

/** Opening it takes a moment, which the first frame need not wait for. */
function openChannel(): BroadcastChannel {
  opened ??= new BroadcastChannel('lay-of-the-land');
  return opened;
}

export function tellOtherTabs(): void {
  openChannel().postMessage('changed');
}

/** A tab in the background may be frozen and miss the message, so coming back counts as one too. */
export function onOtherTabChange(listener: () => void): void {
  openChannel().addEventListener('message', listener);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) listener();
  });
}
