type Child = Node | string | false | undefined;

/** Children are only ever nodes or text, so nothing that a course says can become markup. */
export function el<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  fill(element, ...children);
  return element;
}

export function fill(element: HTMLElement, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(label: string, onClick: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Runs `draw` only when `value` differs from last time, so that focus and selection survive other changes. */
export function whenChanged(): (value: unknown, draw: () => void) => void {
  let last = "";
  return (value, draw) => {
    const now = JSON.stringify(value);
    if (now !== last) draw();
    last = now;
  };
}

export function statusBadge(status: string): HTMLElement {
  return el("span", { class: "status", "data-status": status }, status);
}
