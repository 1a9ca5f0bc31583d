import type { ChainedCommands, Editor } from "@tiptap/core";
import { Bold, Heading2, Heading3, Italic, Link, List, ListOrdered, type LucideIcon, Quote } from "lucide-react";
import type { ReactNode } from "react";

interface Tool {
  label: string;
  Icon: LucideIcon;
  state: [name: string, attributes?: object];
  apply(chain: ChainedCommands, editor: Editor): ChainedCommands;
}

const TOOLS: Tool[] = [
  { label: "Bold", Icon: Bold, state: ["bold"], apply: (chain) => chain.toggleBold() },
  { label: "Italic", Icon: Italic, state: ["italic"], apply: (chain) => chain.toggleItalic() },
  {
    label: "Heading",
    Icon: Heading2,
    state: ["heading", { level: 2 }],
    apply: (chain) => chain.toggleHeading({ level: 2 }),
  },
  {
    label: "Subheading",
    Icon: Heading3,
    state: ["heading", { level: 3 }],
    apply: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { label: "Bulleted list", Icon: List, state: ["bulletList"], apply: (chain) => chain.toggleBulletList() },
  { label: "Numbered list", Icon: ListOrdered, state: ["orderedList"], apply: (chain) => chain.toggleOrderedList() },
  { label: "Quotation", Icon: Quote, state: ["blockquote"], apply: (chain) => chain.toggleBlockquote() },
  { label: "Link", Icon: Link, state: ["link"], apply: askForLink },
];

export function Toolbar({ editor, label, children }: { editor: Editor; label: string; children?: ReactNode }) {
  return (
    <fieldset className="editor-tools">
      <legend className="unseen">Formatting for {label}</legend>
      {TOOLS.map(({ label: name, Icon, state, apply }) => (
        <button
          key={name}
          type="button"
          className="button quiet"
          title={name}
          aria-label={name}
          aria-pressed={editor.isActive(...state)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => apply(editor.chain().focus(), editor).run()}
        >
          <Icon aria-hidden />
        </button>
      ))}
      {children}
    </fieldset>
  );
}

function askForLink(chain: ChainedCommands, editor: Editor): ChainedCommands {
  const typed = window
    .prompt("Link address (leave it empty to remove the link)", editor.getAttributes("link").href)
    ?.trim();
  if (typed === undefined) return chain;
  if (typed === "") return chain.extendMarkRange("link").unsetLink();
  const scheme = /^[^\s@/:]+@[^\s@/:]+$/.test(typed) ? "mailto:" : "https://";
  const href = /^(https?|mailto):/i.test(typed) ? typed : scheme + typed;
  if (!editor.state.selection.empty || editor.isActive("link")) return chain.extendMarkRange("link").setLink({ href });
  return chain.insertContent({ type: "text", text: typed, marks: [{ type: "link", attrs: { href } }] });
}
