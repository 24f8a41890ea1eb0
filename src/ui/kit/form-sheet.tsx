import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Button } from './button';
import { TextField } from './controls';
import { dismissProblem } from './messages';
import { Sheet } from './sheet';

interface FormSheetProps {
  title: string;
  /** The words on the button that submits it, as Enter does too. */
  action: string;
  disabled?: boolean;
  onSubmit: () => unknown;
  onClose: () => void;
  /** Buttons that go before that one. */
  otherActions?: ComponentChildren;
  children: ComponentChildren;
}

/** An error that it caused goes once the player types again or gives up. */
export function FormSheet({ title, action, otherActions, children, ...props }: FormSheetProps): VNode {
  function cancel(): void {
    dismissProblem();
    props.onClose();
  }
  const form = useId();
  const actions = (
    <>
      {otherActions}
      <Button look="primary" submit form={form} disabled={props.disabled}>
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={cancel} actions={actions}>
      <form
        id={form}
        class="stack"
        onInput={dismissProblem}
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit();
        }}
      >
        {children}
      </form>
    </Sheet>
  );
}

interface ShortFormProps {
  label: string;
  action: string;
  initial?: string;
  inputMode?: 'numeric';
  onSubmit: (typed: string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Asks for one short answer, with the keyboard ready. */
export function ShortForm({
  label,
  action,
  initial = '',
  inputMode,
  onSubmit,
  children,
}: ShortFormProps): VNode {
  const [typed, setTyped] = useState(initial);
  const form = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  useEffect(() => {
    const input = form.current?.querySelector('input');
    input?.focus();
    input?.select();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    await onSubmit(typed);
    busy.current = false;
  }

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <TextField label={label} value={typed} inputMode={inputMode} onInput={setTyped} />
      {children}
      <Button look="primary" submit>
        {action}
      </Button>
    </form>
  );
}
