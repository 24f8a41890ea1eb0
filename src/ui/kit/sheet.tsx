import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Boundary } from './boundary';
import { IconButton } from './button';
import { Messages } from './message-area';
import { announceInNewRegion } from './messages';
import { addOpenSheet } from './sheet-history';

interface SheetProps {
  title: string;
  onClose: () => void;
  /** Takes the place of closing for Close, the backdrop and Back. Escape still closes. */
  onTapAway?: () => void;
  /** Stays in view while the rest scrolls. */
  actions?: ComponentChildren;
  fullScreen?: boolean;
  /** The page's body has this class while the sheet is open. */
  pageClass?: string;
  children: ComponentChildren;
}

/** A modal panel that rises from the bottom. It is open for as long as it is rendered. */
export function Sheet({
  title,
  onClose,
  onTapAway = onClose,
  actions,
  fullScreen,
  pageClass,
  children,
}: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const latestOnClose = useRef(onTapAway);
  latestOnClose.current = onTapAway;
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    announceInNewRegion();
    const remove = addOpenSheet({ id, close: () => latestOnClose.current() });
    return () => {
      announceInNewRegion();
      remove();
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }, [id]);
  useLayoutEffect(() => {
    if (!pageClass) return undefined;
    document.body.classList.add(pageClass);
    return () => document.body.classList.remove(pageClass);
  }, [pageClass]);
  // When one sheet's content takes the place of another's, the control that had the focus is gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialog.current?.querySelector('button')?.focus();
  }, [title]);

  /** The dialog's own close comes a frame after Escape, when giving back its entry could cancel a reload. */
  function closeAtOnce(event: Event): void {
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    onTapAway();
  }

  /** Android's Back cancels a dialog as Escape does, so only the key tells them apart. */
  function closeOnEscape(event: KeyboardEvent): void {
    const isOwn = (event.target as Element).closest('dialog') === dialog.current;
    if (event.key !== 'Escape' || !isOwn || onTapAway === onClose) return;
    event.preventDefault();
    onClose();
  }

  return (
    <dialog
      ref={dialog}
      class={fullScreen ? 'sheet full-screen' : 'sheet'}
      aria-labelledby={id}
      onCancel={closeAtOnce}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onTapAway()}
      onKeyDown={closeOnEscape}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onTapAway} />
      </header>
      <Messages sheet={id} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        <Boundary>{children}</Boundary>
      </div>
      {actions && <div class="screen-actions">{actions}</div>}
    </dialog>
  );
}
