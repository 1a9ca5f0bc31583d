import { Link } from "@remix-run/react";
import { useEffect, useState } from "react";
import { MAX_PLACE_ID_LENGTH, MAX_PLACE_TITLE_LENGTH, type Place } from "~/domain/courses/places/place";
import type { UploadRule } from "~/domain/files/upload";
import { MARKED, type ManagedStop } from "~/domain/projects/tour/views";
import { MAX_CARRIED_LENGTH } from "~/stage/hash";
import type { Mark } from "~/stage/player-messages";
import { Checkbox, Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { Notice } from "~/ui/notice";
import { UploadField } from "~/ui/upload-field";
import { useSite } from "../site/use-site";
import { StopPicture } from "./stop-list";

export interface Marked {
  courseId: string;
  mark: Mark;
}

/** When the course plays within the page, where a place can be marked. */
export type Marking = "in play" | "in a preview" | "never";

interface StopFormProps {
  marking: Marking;
  path: string;
  places: Place[];
  /** The one being changed, with its form's values. */
  editing: { stop: ManagedStop; values: Record<string, unknown> } | null;
  marked: Marked | undefined;
  rule: UploadRule;
}

export function StopForm({ marking, path, places, editing, marked, rule }: StopFormProps) {
  const stop = editing?.stop;
  return (
    <Form
      key={stop?.id}
      intent="save"
      hasFiles
      values={editing?.values}
      writer={useSite().member?.username}
      record={stop?.id}
      savedAt={path}
    >
      {stop && <input type="hidden" name="id" value={stop.id} />}
      <PlaceField marking={marking} places={places} stop={stop} marked={marked} />
      <TextField name="title" label="Title" hint="Left blank, it is the place's own." />
      <TextArea name="note" label="Note" hint="Why it is built this way, and what to try. A few sentences will do." />
      {stop && <StopPicture stop={stop} />}
      <UploadField
        name="picture"
        label={stop?.picture ? "Replace the picture" : "Picture"}
        hint={`Optional, up to ${rule.limit}. A screenshot stands in for the course on paper, and wherever it cannot open.`}
        accept="image/*"
        sendTo="/hold/screenshot"
        rule={rule}
      />
      {stop?.picture && <Checkbox name="remove_picture" label="Remove the current picture" />}
      <TextField name="alt" label="Alt text" hint="For the picture: say what it shows." />
      <div className="actions">
        <Submit>{stop ? "Save stop" : "Add stop"}</Submit>
        {stop && (
          <Link to={path} className="button quiet" preventScrollReset>
            Cancel
          </Link>
        )}
      </div>
    </Form>
  );
}

type PlaceFieldProps = Pick<StopFormProps, "marking" | "places" | "marked"> & { stop?: ManagedStop };

function PlaceField({ marking, places, stop, marked }: PlaceFieldProps) {
  const { values } = useFormState();
  // A rejected form and a restored draft bring their mark back with them.
  const fields = marked ? fieldsOf(marked) : values.marked_snapshot ? values : undefined;
  const sent = String(values.place ?? "");
  const [place, setPlace] = useState(sent === MARKED && !fields ? "" : sent);
  useEffect(() => {
    if (marked) setPlace(MARKED);
  }, [marked]);

  const options = [
    { value: "", label: stop ? `As it is${stop.placeTitle && `: ${stop.placeTitle}`}` : "Choose a place" },
    ...(fields
      ? [{ value: MARKED, label: `Where you were${fields.marked_title ? `: ${fields.marked_title}` : ""}` }]
      : []),
    ...places.map(({ id, title }, index) => ({ value: id, label: `${index + 1}. ${title}` })),
  ];
  return (
    <>
      <Select
        name="place"
        label="Place"
        hint={placeHint(marking, places.length > 0)}
        options={options}
        defaultValue={undefined}
        value={place === MARKED && !fields ? "" : place}
        onChange={({ currentTarget }) => setPlace(currentTarget.value)}
      />
      {fields && place === MARKED && (
        <Notice tone="info">
          The course's saved state is kept with this stop. It can hold answers that you typed, and visitors will see
          them.
        </Notice>
      )}
      {fields &&
        ["marked_id", "marked_title", "marked_snapshot", "marked_in"].map((name) => (
          <input key={name} type="hidden" name={name} value={String(fields[name] ?? "")} />
        ))}
    </>
  );
}

function placeHint(marking: Marking, hasList: boolean): string {
  const button = "“Add this place to the tour”";
  if (!hasList)
    return marking === "in play"
      ? `This course has no list of places. Play it, and press ${button}, which needs JavaScript.`
      : "This course has no list of places, and plays in its own tab, so no stop can be made in it.";
  return {
    "in play": `Choose from the course's own list, or play it and press ${button}.`,
    "in a preview": `Choose from the course's own list. Or preview a stop, play on from there and press ${button}.`,
    never: "Choose from the course's own list.",
  }[marking];
}

/** A course can send anything that its stage can. */
function fieldsOf({ courseId, mark: { place, snapshot } }: Marked): Record<string, unknown> {
  const text = (value: unknown, max: number): string => (typeof value === "string" ? value.slice(0, max) : "");
  return {
    marked_id: text(place?.id, MAX_PLACE_ID_LENGTH),
    marked_title: text(place?.title, MAX_PLACE_TITLE_LENGTH),
    marked_snapshot: text(snapshot, MAX_CARRIED_LENGTH),
    marked_in: courseId,
  };
}
