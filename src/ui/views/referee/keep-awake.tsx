import type { VNode } from 'preact';
import { canKeepAwake, keepAwake } from '../../../platform/wake-lock';
import { Toggle } from '../../kit/controls';

export function KeepAwake(): VNode {
  return (
    <Toggle
      label="Keep the screen awake"
      hint={canKeepAwake ? 'While the app is in view.' : 'This browser cannot, at this address.'}
      checked={canKeepAwake && keepAwake.value}
      disabled={!canKeepAwake}
      onChange={(on) => {
        keepAwake.value = on;
      }}
    />
  );
}
