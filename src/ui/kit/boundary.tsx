import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../platform/failure';
import { Alert } from './message-area';

interface BoundaryProps {
  fallback?: (message: string, retry: () => void) => VNode | null;
  children: ComponentChildren;
}

/** Shows the cause of anything thrown while its children render, such as a bad link or a damaged record. */
export function Boundary({
  fallback = (message) => <Alert>{message}</Alert>,
  children,
}: BoundaryProps): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  return error ? fallback(messageOf(error), retry) : children;
}
