import { figureMarker } from "~/domain/writing/figure-markers";
import type { FieldProps } from "~/ui/field";
import { RichTextField } from "~/ui/rich-text/field";
import { useFigures } from "./figure-store";

const loadEditor = async () => (await import("./illustrated-editor")).IllustratedEditor;

/** One of a project's rich texts. Without scripts its figures are lines in the textarea. */
export function WritingField(props: FieldProps) {
  const { saved } = useFigures();
  const outside = saved.filter(({ inText }) => !inText);
  return (
    <RichTextField {...props} loadEditor={loadEditor}>
      {saved.some(({ inText }) => inText === props.name) && (
        <p className="hint">
          A line in [brackets] is a figure. Move it to move the figure. If you delete it, the figure follows the text.
        </p>
      )}
      {outside.length > 0 && (
        <details className="disclosure">
          <summary>Put an artefact in the text</summary>
          <p className="hint">Copy its line to where it should stand.</p>
          <pre className="code">{outside.map(({ id, title, name }) => figureMarker(id, title || name)).join("\n")}</pre>
        </details>
      )}
    </RichTextField>
  );
}
