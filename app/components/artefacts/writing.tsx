import { createElement, type ReactNode, useContext } from "react";
import { sectionOfField } from "~/domain/projects/sections";
import { editProjectPath } from "~/domain/projects/views";
import { attributesOf, type Part, partsOf } from "~/ui/html-parts";
import { Prose } from "~/ui/prose";
import { Artefacts } from "./artefacts";
import { ShowingContext } from "./context";
import { Prompt } from "./owner-prompt";

/** These can hold only elements of their own kind, so nothing may be wrapped inside them. */
const STRUCTURE = /^([uo]l|table|thead|tbody|tr)$/;

const MAX_GAPS_SHOWN = 100;

/** One of a project's rich texts, with its figures in place. */
export function Writing({ field, html }: { field: string; html: string }) {
  const { artefacts, ownId } = useContext(ShowingContext);
  if (!html.includes("<figure")) return <Prose html={html} />;

  let gaps = 0;
  const artefactIn = (part: Part | undefined) => {
    const id = part?.tag === "figure" && attributesOf(part)["data-artefact"];
    return id ? artefacts.find((one) => one.id === id && one.inText === field) : undefined;
  };

  function flow(inner: string, isTop: boolean): ReactNode[] {
    const [parts, nodes] = [partsOf(inner, holdsFigure), [] as ReactNode[]];
    for (let at = 0; at < parts.length; at++) {
      const [part, key] = [parts[at] as Part, nodes.length];
      const artefact = artefactIn(part);
      if (artefact) {
        const row = [artefact];
        for (let next = artefactIn(parts[at + 1]); artefact.layout === "side" && next?.layout === "side"; ) {
          row.push(next);
          next = artefactIn(parts[++at + 1]);
        }
        nodes.push(<Artefacts key={artefact.id} artefacts={row} layout={artefact.layout} />);
      } else if (part.tag === "figure") nodes.push(gap(part, key));
      else if (!part.tag) nodes.push(<Prose key={key} html={part.inner} className={isTop ? "prose" : ""} />);
      else nodes.push(createElement("div", { key, className: isTop ? "prose" : "", dir: "auto" }, element(part, 0)));
    }
    return nodes;
  }

  function element(part: Part, key: number): ReactNode {
    const { start, colspan: colSpan, rowspan: rowSpan } = attributesOf(part);
    const [tag, properties] = [part.tag ?? "", { key, start, colSpan, rowSpan }];
    if (!holdsFigure(part))
      return createElement(tag, { ...properties, dangerouslySetInnerHTML: { __html: part.inner } });
    if (!STRUCTURE.test(tag)) return createElement(tag, properties, flow(part.inner, false));
    // A browser gives loose rows a body, and React must expect that.
    const inner =
      tag === "table"
        ? part.inner.replace(/^(\s*<thead>.*?<\/thead>)?\s*(<tr>.*)/s, "$1<tbody>$2</tbody>")
        : part.inner;
    return createElement(
      tag,
      properties,
      partsOf(inner, () => true)
        .filter((one) => one.tag)
        .map(element),
    );
  }

  function gap(part: Part, key: number): ReactNode {
    const description = attributesOf(part)["data-gap"];
    const path =
      ownId && description && gaps++ < MAX_GAPS_SHOWN && editProjectPath({ id: ownId }, sectionOfField(field));
    return (
      path && (
        <Prompt
          key={key}
          text={`Missing here: ${description.replace(/\.?$/, ".")}`}
          action="Fill this gap"
          path={path}
        />
      )
    );
  }

  return <div className="writing">{flow(html, true)}</div>;
}

function holdsFigure({ tag, inner }: Part): boolean {
  return tag === "figure" || inner.includes("<figure");
}
