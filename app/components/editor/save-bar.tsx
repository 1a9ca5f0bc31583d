import { CircleAlert, CircleCheck, CircleDashed } from "lucide-react";
import { useEffect, useRef } from "react";
import { lacksAltText } from "~/domain/projects/artefacts/views";
import { Day } from "~/ui/day";
import { reveal } from "~/ui/error-summary";
import { Submit } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";
import { useFigures } from "./figure-store";

interface SaveBarProps {
  /** A new project has none. */
  savedAt?: Date;
  onSave(stays: boolean): void;
}

/** It comes first in the form, so that Enter in a field saves. */
export function SaveBar({ savedAt, onSave }: SaveBarProps) {
  const { busy, draft, values } = useFormState();
  const scripted = useScripted();
  const bar = useRef<HTMLDivElement>(null);
  // Only a form that has come back unsaved has the id that it was sent with.
  const isUnsaved = draft?.isChanged || Boolean(values.form_id);

  useEffect(() => {
    function saveByKey(event: KeyboardEvent): void {
      if (event.key !== "s" || !(event.metaKey || event.ctrlKey)) return;
      event.preventDefault();
      bar.current?.querySelector<HTMLElement>("[name=next_page]")?.click();
    }
    addEventListener("keydown", saveByKey);
    return () => removeEventListener("keydown", saveByKey);
  }, []);

  const isSaved = savedAt && !isUnsaved && !busy;
  const state = busy ? "Saving..." : !savedAt ? "Not saved yet" : isUnsaved ? "Changes not saved" : "All changes saved";
  return (
    <>
      <div ref={bar} className="save-bar">
        <p role="status" data-saved={isSaved ? "" : undefined}>
          {isSaved ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
          <span>
            {scripted || !isSaved ? (
              state
            ) : (
              <>
                Last saved <Day date={savedAt} withTime />
              </>
            )}
          </span>
        </p>
        <Submit onClick={() => onSave(false)}>{savedAt ? "Save Changes" : "Create Project"}</Submit>
        <Submit className="button" busyLabel={null} name="next_page" value="editor" onClick={() => onSave(true)}>
          {savedAt ? "Save and stay" : "Save as a draft"}
        </Submit>
      </div>
      {scripted && <Reminders />}
    </>
  );
}

/** What the figures still need, and what saving will do to them. */
function Reminders() {
  const { placed, removed, find, transfers } = useFigures();
  const ids = [...placed.keys()];
  const undescribed = ids.filter((id) => lacksAltText(find(id) ?? { kind: "link", alt: "" }));
  const arriving = ids.filter((id) => transfers[id]?.fraction !== undefined).length;
  const gaps = ids.filter((id) => !find(id) && transfers[id]?.fraction === undefined);
  const reminder = (list: string[], field: string, one: string, many: string) =>
    list.length > 0 && (
      <button type="button" className="link" onClick={() => reveal(document.getElementById(`${list[0]}-${field}`))}>
        <CircleAlert aria-hidden /> {list.length === 1 ? one : `${list.length} ${many}`}
      </button>
    );
  return (
    <div className="reminders" role="status">
      {arriving > 0 && <span>{`Uploading ${arriving === 1 ? "a file" : `${arriving} files`}...`}</span>}
      {reminder(undescribed, "alt", "A picture needs alt text", "pictures need alt text")}
      {reminder(gaps, "link", "A gap to fill", "gaps to fill")}
      {removed.length > 0 && (
        <span>{`Saving deletes ${removed.length === 1 ? "the figure" : `the ${removed.length} figures`} that you removed.`}</span>
      )}
    </div>
  );
}
