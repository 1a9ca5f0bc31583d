import type { ReactNode } from "react";
import { FieldNotes, type FieldProps } from "./field";
import type { Option } from "./fields";
import { useField } from "./form-state";

/** One or several values, as a form sends them. */
export function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String).filter(Boolean);
}

function Group({ name, label, hint, children }: FieldProps & { children: ReactNode }) {
  const field = useField(name, Boolean(hint));
  return (
    <fieldset id={field.id} className="field" tabIndex={-1} aria-describedby={field.control["aria-describedby"]}>
      <legend>{label}</legend>
      <FieldNotes field={field} hint={hint} />
      {children}
    </fieldset>
  );
}

/** What an option `reveals` is shown only while it is chosen, with or without scripts. */
export function Radios({ options, ...group }: FieldProps & { options: (Option & { reveals?: ReactNode })[] }) {
  const { id, text } = useField(group.name, false);
  return (
    <Group {...group}>
      <div className="choices">
        {options.map(({ value, label, hint, reveals }, index) => (
          <div key={value} className="choice">
            <input
              type="radio"
              id={`${id}-${value}`}
              name={group.name}
              value={value}
              defaultChecked={text ? text === value : index === 0}
              aria-describedby={hint && `${id}-${value}-hint`}
            />
            <label htmlFor={`${id}-${value}`}>{label}</label>
            {hint && (
              <p id={`${id}-${value}-hint`} className="hint">
                {hint}
              </p>
            )}
            {reveals && <div className="revealed">{reveals}</div>}
          </div>
        ))}
      </div>
    </Group>
  );
}

export function ChipGroup({ options, ...group }: FieldProps & { options: Option[] }) {
  const { value } = useField(group.name, false);
  return (
    <Group {...group}>
      <Chips name={group.name} options={options} chosen={listOf(value)} />
    </Group>
  );
}

export function Chips({ name, options, chosen }: { name: string; options: Option[]; chosen: string[] }) {
  return (
    <div className="chips">
      {options.map(({ value, label }) => (
        <label key={value} className="chip">
          <input type="checkbox" name={name} value={value} defaultChecked={chosen.includes(value)} /> {label}
        </label>
      ))}
    </div>
  );
}
