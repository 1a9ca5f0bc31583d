import { CircleAlert, CircleCheck, CircleDashed } from "lucide-react";
import { useEffect, useRef } from "react";
import { lacksAltText } from "~/domain/projects/artefacts/views";
import { Day } from "~/ui/day";
import { reveal } from "~/ui/error-summary";
import { Submit } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";
import { useFigures } from "./figure-store";
import { useSaveInPlace } from "./use-save-in-place";

/** It comes first in the form, so that Enter in a field saves. */
export function SaveBar({ saved }: { saved?: { id: string; savedAt: Date } }) {
  const { draft, values, ...form } = useFormState();
  const inPlace = useSaveInPlace(saved?.id);
  const [busy, savedAt] = [form.busy || inPlace.isSaving, saved?.savedAt];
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
        <Submit>{savedAt ? "Save Changes" : "Create Project"}</Submit>
        <Submit className="button" busyLabel={null} name="next_page" value="editor" onClick={inPlace.onClick}>
          {savedAt ? "Save and stay" : "Save as a draft"}
        </Submit>
      </div>
      {scripted && <Reminders />}
    </>
  );
}

/** What the figures still need, and what saving will do to them. */
function Reminders() {
  const { placed, removed, savedGaps, find, transfers } = useFigures();
  const ids = [...placed.keys()];
  const undescribed = ids.filter((id) => lacksAltText(find(id) ?? { kind: "link", alt: "" }));
  const arriving = ids.filter((id) => transfers[id]?.fraction !== undefined).length;
  const gaps = savedGaps + ids.filter((id) => !find(id) && transfers[id]?.fraction === undefined).length;
  const reminder = (count: number, field: string, one: string, many: string) =>
    count > 0 && (
      <button
        type="button"
        className="link"
        onClick={() => reveal(document.querySelector(`.figure-card${field} input[type=text]`))}
      >
        <CircleAlert aria-hidden /> {count === 1 ? one : `${count} ${many}`}
      </button>
    );
  return (
    <div className="reminders" role="status">
      {arriving > 0 && <span>{`Uploading ${arriving === 1 ? "a file" : `${arriving} files`}...`}</span>}
      {reminder(undescribed.length, " [data-wanted]", "A picture needs alt text", "pictures need alt text")}
      {reminder(gaps, "[data-gap]", "A gap to fill", "gaps to fill")}
      {removed.length > 0 && (
        <span>{`Saving deletes ${removed.length === 1 ? "the figure" : `the ${removed.length} figures`} that you removed.`}</span>
      )}
    </div>
  );
}
