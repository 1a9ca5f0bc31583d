import { useEffect, useRef, useState } from "react";
import { Field } from "~/ui/field";
import { useField, useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";

/** It goes with the form. A picture that is pasted anywhere in the form is put here. */
export function PictureField({ limit }: { limit: string }) {
  const field = useField("picture", true);
  const input = useRef<HTMLInputElement>(null);
  const [isChosen, setChosen] = useState(false);
  const [scripted, wasRefused] = [useScripted(), Object.keys(useFormState().errors).length > 0];

  useEffect(() => {
    const form = input.current?.form;
    const take = (event: ClipboardEvent): void => {
      const picture = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
      // Word puts a picture of the words that were copied beside them.
      if (!picture || !input.current || event.clipboardData?.getData("text/plain")) return;
      const files = new DataTransfer();
      files.items.add(picture);
      input.current.files = files.files;
      setChosen(true);
      event.preventDefault();
    };
    form?.addEventListener("paste", take);
    return () => form?.removeEventListener("paste", take);
  }, []);

  function remove(): void {
    if (input.current) input.current.value = "";
    setChosen(false);
    input.current?.focus();
  }

  const advice = scripted ? "Paste a screenshot as you write." : wasRefused ? "If you chose one, choose it again." : "";
  return (
    <Field field={field} label="Picture (optional)" hint={`Up to ${limit}. ${advice}`}>
      <input
        ref={input}
        type="file"
        accept="image/*"
        {...field.control}
        onChange={({ target }) => setChosen(target.value !== "")}
      />
      <p role="status" className="hint">
        {isChosen && (
          <>
            A picture is attached.{" "}
            <button type="button" className="link" onClick={remove}>
              Remove it
            </button>
          </>
        )}
      </p>
    </Field>
  );
}
