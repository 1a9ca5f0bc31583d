import { Node } from "@tiptap/core";
import { selectBeside } from "./figure-keys";

/** A figure's place in the editor, for React to draw in. */
export interface FigureSlot {
  key: number;
  element: HTMLElement;
  /** A saved gap has a description and no id. */
  id: string | null;
  gap: string | null;
  position(): number | undefined;
}

const CONTROLS = "input, textarea, select, button, a, label, summary";

let lastKey = 0;

export function figureNode(setSlots: (change: (slots: FigureSlot[]) => FigureSlot[]) => void): Node {
  const attribute = (name: string) => ({
    default: null,
    parseHTML: (element: HTMLElement) => element.getAttribute(name),
    rendered: false,
  });
  return Node.create({
    name: "figure",
    group: "block",
    atom: true,
    draggable: true,
    addAttributes: () => ({ id: attribute("data-artefact"), gap: attribute("data-gap") }),
    parseHTML: () => [{ tag: "figure[data-artefact]" }, { tag: "figure[data-gap]" }],
    renderHTML: ({ node: { attrs } }) => [
      "figure",
      attrs.id ? { "data-artefact": attrs.id } : { "data-gap": attrs.gap },
    ],
    addKeyboardShortcuts: () => ({
      Backspace: ({ editor }) => selectBeside(editor, -1),
      Delete: ({ editor }) => selectBeside(editor, 1),
    }),
    addNodeView:
      () =>
      ({ node, getPos }) => {
        const element = Object.assign(document.createElement("div"), { className: "figure-slot" });
        const slot: FigureSlot = { key: ++lastKey, element, id: node.attrs.id, gap: node.attrs.gap, position: getPos };
        setSlots((slots) => [...slots, slot]);
        // Text in a field cannot be selected with the mouse while its ancestor can be dragged.
        element.onmousedown = ({ target }) => {
          element.draggable = !(target as Element).closest(CONTROLS);
        };
        return {
          dom: element,
          stopEvent: ({ target }) => Boolean((target as Element).closest?.(CONTROLS)),
          ignoreMutation: () => true,
          destroy: () => setSlots((slots) => slots.filter((one) => one !== slot)),
        };
      },
  });
}
