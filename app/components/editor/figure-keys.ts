import type { Editor } from "@tiptap/core";
import { NodeSelection, TextSelection } from "@tiptap/pm/state";

/** What is typed or pasted while a figure is selected must follow it, and not replace it. */
export function leaveFigure({ state, view }: Editor): boolean {
  const { selection, tr, schema } = state;
  if (!(selection instanceof NodeSelection) || selection.node.type.name !== "figure") return false;
  const next = selection.$to.nodeAfter;
  if (!next?.isTextblock || next.content.size > 0) tr.insert(selection.to, schema.node("paragraph"));
  view.dispatch(tr.setSelection(TextSelection.create(tr.doc, selection.to + 1)));
  return true;
}

/** Backspace or Delete beside a figure selects it, and a second press removes it. */
export function selectBeside({ state, commands }: Editor, step: -1 | 1): boolean {
  const { empty, $from } = state.selection;
  const size = $from.parent.content.size;
  if (!empty || !$from.parent.isTextblock || size === 0 || $from.parentOffset !== (step < 0 ? 0 : size)) return false;
  const at = step < 0 ? $from.before() - 1 : $from.after();
  return at >= 0 && state.doc.nodeAt(at)?.type.name === "figure" && commands.setNodeSelection(at);
}
