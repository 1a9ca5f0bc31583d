import { type ComponentProps, useEffect, useRef } from "react";

/** Shows `text` again whenever that changes, as on Back. A `key` would do so too, but would drop the focus. */
export function SearchInput({ text, ...rest }: { text: string } & Omit<ComponentProps<"input">, "ref">) {
  const input = useRef<HTMLInputElement>(null);
  const shown = useRef(text);
  useEffect(() => {
    if (input.current && shown.current !== text) input.current.value = text;
    shown.current = text;
  }, [text]);
  return <input ref={input} type="search" name="q" defaultValue={text} {...rest} />;
}
