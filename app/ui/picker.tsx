import { useCombobox } from "downshift";
import { X } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { Chips, listOf } from "./choices";
import { Field, type FieldProps } from "./field";
import { useField } from "./form-state";
import { type Choices, suggestionsFor } from "./suggestions";

type PickerProps = FieldProps & Choices;

const asOptions = (names: string[]) => names.map((name) => ({ value: name, label: name }));

/** Several entries, from a list or typed. Without scripts it is checkboxes and a field for the rest. */
export function Picker(props: PickerProps) {
  const { name, label, hint, options, tidy } = props;
  const field = useField(name, true);
  const plain = useRef<HTMLDivElement>(null);
  const [takenOver, setTakenOver] = useState<string[]>();

  // Whatever was ticked or typed before the scripts arrived is carried over.
  useEffect(() => {
    const inputs = plain.current?.querySelectorAll<HTMLInputElement>("input:checked, input[type=text]");
    if (inputs) setTakenOver([...inputs].map((input) => input.value));
  }, []);
  if (takenOver) return <Combobox {...props} initial={tidy(takenOver)} />;

  const chosen = tidy(listOf(field.value));
  return (
    <div ref={plain}>
      <Field field={field} label={label} hint={<>{hint} Separate several with commas.</>}>
        {chosen.length > 0 && <Chips name={name} options={asOptions(chosen)} chosen={chosen} />}
        <input type="text" {...field.control} />
        <details className="disclosure">
          <summary>Choose from a list</summary>
          <Chips name={name} options={asOptions(options.filter((option) => !chosen.includes(option)))} chosen={[]} />
        </details>
      </Field>
    </div>
  );
}

function Combobox({ name, label, hint, initial, ...choices }: PickerProps & { initial: string[] }) {
  const { options, tidy } = choices;
  const field = useField(name, true);
  const [chosen, setChosen] = useState(initial);
  const [typed, setTyped] = useState("");
  const items = suggestionsFor(typed, chosen, choices);

  function add(entry: string): void {
    setChosen(tidy([...chosen, entry]));
    setTyped("");
  }

  const box = useCombobox({
    id: `${field.id}-box`,
    inputId: field.id,
    labelId: `${field.id}-label`,
    items,
    inputValue: typed,
    selectedItem: null,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && add(selectedItem),
    stateReducer: (_state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? { ...changes, selectedItem: null } : changes,
  });

  // With the list closed, nothing shows what a match would be, so Enter takes the text.
  const onEnter = box.isOpen ? (items[box.highlightedIndex] ?? (typed.trim() ? items[0] : undefined)) : undefined;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Backspace" && typed === "") setChosen(chosen.slice(0, -1));
    if (event.key !== "Enter" || event.nativeEvent.isComposing || box.highlightedIndex >= 0) return;
    event.preventDefault();
    if (typed.trim()) add(onEnter ?? typed);
  }

  return (
    <Field field={field} label={label} hint={<>{hint} Type one and press Enter.</>}>
      <div className="picker">
        {chosen.map((entry) => (
          <button
            key={entry}
            type="button"
            className="chip chosen"
            aria-label={`Remove ${entry}`}
            onClick={() => setChosen(chosen.filter((other) => other !== entry))}
          >
            {entry} <X aria-hidden />
          </button>
        ))}
        {chosen.map((entry) => (
          <input key={entry} type="hidden" name={name} value={entry} />
        ))}
        {/* It has the field's name too, so text that was typed and not entered is still saved. */}
        <input
          type="text"
          {...box.getInputProps({
            ...field.control,
            onKeyDown,
            onChange: (event) => setTyped(event.currentTarget.value),
          })}
        />
        <ul className="picker-menu" hidden={!box.isOpen || items.length === 0} {...box.getMenuProps()}>
          {box.isOpen &&
            items.map((item, index) => (
              <li
                key={item}
                data-highlighted={index === box.highlightedIndex || undefined}
                data-typed={!options.includes(item) || undefined}
                {...box.getItemProps({ item, index })}
              >
                {options.includes(item) ? item : `Add “${item}”`}
                {item === onEnter && <kbd aria-hidden>Enter</kbd>}
              </li>
            ))}
        </ul>
        <span className="unseen" aria-live="polite">
          {onEnter && box.highlightedIndex < 0 && `Enter adds ${onEnter}`}
        </span>
      </div>
    </Field>
  );
}
