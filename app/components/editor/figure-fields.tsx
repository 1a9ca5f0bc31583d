import { type Artefact, lacksAltText } from "~/domain/projects/artefacts/views";
import { describeArtefact, isOfficeFile } from "../artefacts/kinds";
import { ArtefactThumb } from "../artefacts/thumb";
import { useFigures } from "./figure-store";
import { linkAdvice } from "./link-advice";

/** They have no names: the store sends what is typed in them. */
export function FigureFields({ artefact }: { artefact: Artefact }) {
  const { edit } = useFigures();
  const { id, kind, picture, name } = artefact;
  const text = (
    field: "title" | "caption" | "alt" | "transcript",
    label: string,
    maxLength: number,
    placeholder: string,
  ) => {
    const Control = field === "transcript" || artefact[field].includes("\n") ? "textarea" : "input";
    return (
      <label htmlFor={`${id}-${field}`} data-wanted={(field === "alt" && lacksAltText(artefact)) || undefined}>
        <span>{label}</span>
        <Control
          id={`${id}-${field}`}
          type={Control === "input" ? "text" : undefined}
          dir="auto"
          {...{ maxLength, placeholder }}
          value={artefact[field]}
          onChange={({ currentTarget }) => edit(id, { [field]: currentTarget.value })}
        />
      </label>
    );
  };
  const advice = isOfficeFile(artefact)
    ? "Visitors have to download this to read it. Add a PDF of it too, and they can read it in place."
    : kind === "link" && linkAdvice(artefact.url, artefact.isPlainLink);

  return (
    <>
      {picture ? (
        <img {...picture} alt="" sizes="40rem" draggable={false} />
      ) : (
        <div className="with-thumb">
          <ArtefactThumb artefact={artefact} />
          <p>
            <strong>{kind === "link" ? artefact.url.slice(0, 80) : name}</strong>
            <span className="hint">{describeArtefact(artefact)}</span>
          </p>
        </div>
      )}
      {advice && <p className="hint">{advice}</p>}
      {(!picture || artefact.title) && text("title", "Name", 200, "What it is")}
      {text("caption", "Caption", 1000, "What a reader should notice")}
      {picture && text("alt", "Alt text", 500, "Needed: say what it shows")}
      {(kind === "audio" || kind === "video") && text("transcript", "Transcript", 50_000, "What is said")}
      {kind === "link" && (
        <label className="figure-choice">
          <input
            type="checkbox"
            checked={artefact.isPlainLink}
            onChange={({ currentTarget }) => edit(id, { is_plain_link: currentTarget.checked })}
          />
          Show it as a plain link
        </label>
      )}
    </>
  );
}
