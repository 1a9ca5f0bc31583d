import { FIGURE } from "./markup";

export type PastedPiece = { id: string } & (
  | {
      kind: "file";
      name: string;
      alt: string;
      caption: string;
      isSideBySide: boolean;
      /** Its http(s) original, if any. */
      address?: string;
      /** Rejects with an error whose message tells a designer why. */
      load(): Promise<File>;
    }
  | { kind: "frame"; url: string; title: string; caption: string }
  | { kind: "gap"; description: string }
);

type FileDetails = Pick<PastedPiece & { kind: "file" }, "name" | "alt" | "address" | "load">;

/** Records the pieces of one paste. Adding one returns the figure that is to stand in its place. */
export class Pieces {
  readonly #byId = new Map<string, PastedPiece>();

  constructor(
    private readonly document: Document,
    private readonly newId: () => string,
  ) {}

  file(details: FileDetails): HTMLElement {
    return this.#add({ id: this.newId(), kind: "file", caption: "", isSideBySide: false, ...details });
  }

  frame(url: string, title: string): HTMLElement {
    return this.#add({ id: this.newId(), kind: "frame", url, title, caption: "" });
  }

  /** `detail` helps the designer to tell which one it was. */
  gap(what: string, detail = ""): HTMLElement {
    const description = `${what} could not be pasted${detail ? `: ${detail.slice(0, 200)}` : "."}`;
    return this.#add({ id: this.newId(), kind: "gap", description });
  }

  of(node: Node | null | undefined): PastedPiece | undefined {
    return node instanceof Element ? this.#byId.get(node.getAttribute("data-artefact") ?? "") : undefined;
  }

  /** In reading order. */
  within(element: Element): PastedPiece[] {
    return [...element.querySelectorAll(FIGURE)].flatMap((figure) => this.of(figure) ?? []);
  }

  #add(piece: PastedPiece): HTMLElement {
    this.#byId.set(piece.id, piece);
    const figure = this.document.createElement("figure");
    figure.setAttribute("data-artefact", piece.id);
    return figure;
  }
}
