import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  values: readonly Value[];
  value: Value;
  label: (value: Value) => ComponentChildren;
  onChange: (value: Value) => void;
  /** A line that explains the chosen value. */
  note?: string;
  /** Lay the values out in two columns, for long labels. */
  wide?: boolean;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<Value>({ legend, values, value, label, onChange, note, wide }: Props<Value>): VNode {
  const id = useId();
  return (
    <fieldset class="choice" aria-describedby={note ? id : undefined}>
      <legend>{legend}</legend>
      <div class={wide ? "segments wide" : "segments"}>
        {values.map((each) => (
          <label key={String(each)}>
            <input type="radio" name={id} checked={each === value} onChange={() => onChange(each)} />
            <span>{label(each)}</span>
          </label>
        ))}
      </div>
      {note && (
        <p id={id} class="note">
          {note}
        </p>
      )}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <span class="note">{note}</span>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
