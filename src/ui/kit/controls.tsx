import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import './controls.css';

/** Renders again once a change has settled, so that a control whose change was not saved springs back. */
function useSettled<Value>(onChange: (value: Value) => unknown): (value: Value) => Promise<void> {
  const [, rerender] = useState({});
  return async (value) => {
    await onChange(value);
    rerender({});
  };
}

interface ChoiceProps<Value> {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  options: readonly Value[];
  value: Value | undefined;
  describe?: (value: Value) => string;
  onChange: (value: Value) => unknown;
}

/** One of a few, all in view. They wrap when they do not fit. */
export function Choices<Value>({ label, bare, options, value, ...props }: ChoiceProps<Value>): VNode {
  const name = useId();
  const change = useSettled(props.onChange);
  return (
    <fieldset class="choices">
      <legend class={bare ? 'visually-hidden' : 'label'}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => change(option)} />
            <span>{(props.describe ?? String)(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many, in the phone's own picker. */
export function Select<Value>({ label, bare, options, value, ...props }: ChoiceProps<Value>): VNode {
  const id = useId();
  const change = useSettled(props.onChange);
  return (
    <div class="field">
      <label for={id} class={bare ? 'visually-hidden' : 'label'}>
        {label}
      </label>
      <select
        id={id}
        value={options.indexOf(value as Value)}
        onChange={({ currentTarget }) => change(options[currentTarget.selectedIndex] as Value)}
      >
        {options.map((option, index) => (
          <option key={option} value={index}>
            {(props.describe ?? String)(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ToggleProps {
  label: string;
  hint?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => unknown;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps): VNode {
  const id = useId();
  const change = useSettled(onChange);
  return (
    <label class="toggle">
      <span>
        <span id={`${id}-label`}>{label}</span>
        {hint && <small id={id}>{hint}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        aria-labelledby={`${id}-label`}
        aria-describedby={hint ? id : undefined}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps
  extends Pick<
    InputHTMLAttributes<HTMLInputElement>,
    'placeholder' | 'maxLength' | 'inputMode' | 'autoFocus'
  > {
  label: string;
  bare?: boolean;
  value: string;
  /** The id of a `datalist`. */
  list?: string;
  /** More than one makes a text area, which grows with its text. */
  rows?: number;
  onInput: (text: string) => void;
}

/** This many characters fill the tallest text area, so a long paste is not laid out twice. */
const ENOUGH_TO_FILL = 2000;

/** For numbers too, with `inputMode="numeric"`: the text is kept as typed, so that an error can quote it. */
export function TextField({ label, bare, rows = 1, onInput, ...native }: TextFieldProps): VNode {
  const id = useId();
  const shared = {
    ...native,
    id,
    autocomplete: 'off',
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id} class={bare ? 'visually-hidden' : 'label'}>
        {label}
      </label>
      {rows > 1 ? (
        <div class="growing" data-text={native.value.slice(0, ENOUGH_TO_FILL)}>
          <textarea rows={rows} {...shared} />
        </div>
      ) : (
        <input type="text" {...shared} />
      )}
    </div>
  );
}

interface FileButtonProps {
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): VNode {
  return (
    <label class="button plain file-button">
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared so that picking the same file again, once mended, counts as a change.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
