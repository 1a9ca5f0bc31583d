import type { Editor } from "@tiptap/core";
import { ArrowDown, ArrowUp, Columns2, type LucideIcon, RectangleHorizontal, Square, Trash2 } from "lucide-react";
import { type KeyboardEvent, useLayoutEffect } from "react";
import { LAYOUTS, type Layout } from "~/domain/projects/artefacts/views";
import { FigureFields } from "./figure-fields";
import { FigureGap } from "./figure-gap";
import type { FigureSlot } from "./figure-node";
import { newFigureId, useFigures } from "./figure-store";

const LAYOUT_ICONS = { text: Square, wide: RectangleHorizontal, side: Columns2 };

/** A figure as the editor shows it. */
export function FigureCard({ editor, slot }: { editor: Editor; slot: FigureSlot }) {
  const store = useFigures();
  const artefact = slot.id ? store.find(slot.id) : undefined;
  const layout = artefact?.layout ?? store.edits[slot.id ?? ""]?.layout ?? "text";
  useLayoutEffect(() => slot.element.setAttribute("data-layout", layout), [slot, layout]);

  /** A saved gap gets an id when it is filled. */
  function idToFill(): string {
    if (slot.id) return slot.id;
    const [id, at = 0] = [newFigureId(), slot.position()];
    store.edit(id, { gap: slot.gap ?? "" });
    editor.view.dispatch(editor.state.tr.setNodeMarkup(at, null, { id }));
    return id;
  }

  function move(step: -1 | 1): void {
    const from = slot.position() ?? 0;
    const $from = editor.state.doc.resolve(from);
    const [node, neighbour] = [$from.nodeAfter, $from.parent.maybeChild($from.index() + step)];
    // At the edge of a list's item or a table's cell it leaves the list or the table.
    const edge = $from.depth > 0 ? (step < 0 ? $from.before(1) : $from.after(1)) : undefined;
    const target =
      neighbour && ($from.depth === 0 || $from.index() + step > 0)
        ? from + (step < 0 ? -neighbour.nodeSize : 1 + neighbour.nodeSize)
        : edge;
    if (!node || target === undefined) return;
    const change = editor.state.tr.insert(target, node);
    const moved = change.mapping.map(from);
    editor.view.dispatch(change.delete(moved, moved + 1));
    const at = change.mapping.slice(1).map(target, -1);
    requestAnimationFrame(() => {
      const button = (editor.view.nodeDOM(at) as Element | null)?.querySelector<HTMLElement>(`[data-step="${step}"]`);
      button?.focus({ preventScroll: true });
      button?.scrollIntoView({ block: "nearest" });
    });
  }

  function remove(): void {
    const from = slot.position() ?? 0;
    if (slot.id) store.cancel(slot.id);
    editor
      .chain()
      .focus()
      .deleteRange({ from, to: from + 1 })
      .run();
  }

  const tool = (label: string, Icon: LucideIcon, onClick: () => void, more = {}) => (
    <button
      key={label}
      type="button"
      className="button quiet"
      title={label}
      aria-label={label}
      onClick={onClick}
      {...more}
    >
      <Icon aria-hidden />
    </button>
  );
  return (
    <fieldset
      className="figure-card"
      aria-label={`Figure: ${artefact ? artefact.title || artefact.name : "a gap to fill"}`}
      data-gap={artefact ? undefined : ""}
      onKeyDown={keepFormUnsent}
    >
      <div className="figure-card-tools">
        {artefact &&
          (Object.keys(LAYOUTS) as Layout[]).map((name) =>
            tool(LAYOUTS[name], LAYOUT_ICONS[name], () => store.edit(artefact.id, { layout: name }), {
              "aria-pressed": layout === name,
            }),
          )}
        {tool("Move up", ArrowUp, () => move(-1), { "data-step": -1 })}
        {tool("Move down", ArrowDown, () => move(1), { "data-step": 1 })}
        {tool("Remove", Trash2, remove)}
      </div>
      {artefact && isRepeat(editor, slot) ? (
        <p className="field-error">This figure is already above. It is shown once, so this copy will not be saved.</p>
      ) : artefact ? (
        <FigureFields artefact={artefact} />
      ) : (
        <FigureGap slot={slot} idToFill={idToFill} />
      )}
    </fieldset>
  );
}

function keepFormUnsent(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.target as HTMLInputElement).type === "text") event.preventDefault();
}

function isRepeat(editor: Editor, slot: FigureSlot): boolean {
  let isFound = false;
  editor.state.doc.nodesBetween(0, slot.position() ?? 0, (node) => {
    isFound ||= node.attrs.id === slot.id;
    return !node.isTextblock;
  });
  return isFound;
}
