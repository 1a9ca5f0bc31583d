import { useContext } from "react";
import { type Artefact, artefactsPath, lacksAltText } from "~/domain/projects/artefacts/views";
import { ShowingContext } from "./context";
import { isOfficeFile } from "./kinds";

/** What an artefact still lacks, for its owner alone. */
export function OwnerPrompt({ artefact }: { artefact: Artefact }) {
  const { ownId, artefacts } = useContext(ShowingContext);
  if (!ownId) return null;
  const list = artefactsPath({ id: ownId });
  const lacksPdf =
    isOfficeFile(artefact) && !artefacts.some(({ kind, place }) => kind === "pdf" && place === artefact.place);
  const [text, action, path] = lacksAltText(artefact)
    ? ["This picture has no alt text.", "Add alt text", `${list}/${artefact.id}`]
    : lacksPdf
      ? ["Visitors have to download this to read it.", "Add a PDF of it", `${list}/new?place=${artefact.place}`]
      : [];
  return path ? <Prompt text={text} action={action} path={path} /> : null;
}

export function Prompt({ text, action, path }: { text?: string; action?: string; path: string }) {
  return (
    <p className="owner-prompt">
      {text} <a href={path}>{action}</a> <span className="hint">Only you see this.</span>
    </p>
  );
}
