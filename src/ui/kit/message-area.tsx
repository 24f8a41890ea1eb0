import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button, IconButton } from './button';
import { announcement, currentToast, dismissProblem, openSheets, problem } from './messages';

export function Alert({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="alert" role="alert">
      {children}
    </div>
  );
}

function Toast(): VNode | null {
  const toast = currentToast.value;
  if (!toast) return null;
  function act(): void {
    currentToast.value = undefined;
    toast?.action?.run();
  }
  return (
    <div class="toast">
      <p>{toast.text}</p>
      {toast.action && (
        <Button look="quiet" onClick={act}>
          {toast.action.label}
        </Button>
      )}
    </div>
  );
}

export function ScreenToast(): VNode | null {
  return openSheets.value.length > 0 ? null : <Toast />;
}

export function Messages({ sheet }: { sheet?: string }): VNode | null {
  if (openSheets.value.at(-1)?.id !== sheet) return null;
  const { text, at } = announcement.value;
  return (
    <div class="messages">
      {problem.value && (
        <Alert>
          <p>{problem.value}</p>
          <IconButton icon={X} label="Dismiss" onClick={dismissProblem} />
        </Alert>
      )}
      {sheet && <Toast />}
      <div class="visually-hidden" aria-live="polite">
        <span key={at}>{text}</span>
      </div>
    </div>
  );
}
