import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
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
  value: string;
  inputMode?: 'numeric';
  onInput: (typed: string) => void;
  onSubmit: (typed: string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Asks for one short answer, with the keyboard ready. */
export function ShortForm({ action, onSubmit, children, ...field }: ShortFormProps): VNode {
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
    await onSubmit(field.value);
    busy.current = false;
  }

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <TextField {...field} />
      {children}
      <Button look="primary" submit>
        {action}
      </Button>
    </form>
  );
}
