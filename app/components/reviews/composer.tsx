import { Crosshair, LocateFixed } from "lucide-react";
import { useEffect } from "react";
import { describePin, type Pin } from "~/domain/reviews/views";
import { Select, TextArea } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";
import { EmailField, type Guest, NameField, OwnerField } from "./guest-fields";
import { PictureField } from "./picture-field";
import type { Pinning } from "./use-pinning";
import { isAtPlace, screenOf } from "./work";

interface ComposerProps {
  guest: Guest | null;
  pins: Pin[];
  here: Pin | undefined;
  pinning: Pinning;
  /** Of the work that is on the page. */
  version: number;
  courseId: string | undefined;
  pictureLimit: string;
}

export function Composer(props: ComposerProps) {
  return (
    <div id="composer" data-returns-to="composer">
      <Form intent="comment" hasFiles values={{ ...props.guest }} className="form composer" preventScrollReset replace>
        <Fields {...props} />
      </Form>
    </div>
  );
}

function Fields({ guest, pins, here, pinning, version, courseId, pictureLimit }: ComposerProps) {
  const { values, waitFor } = useFormState();
  const scripted = useScripted();
  const { pin, isHeld, hold } = pinning;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the fields start afresh once a comment is posted
  useEffect(() => hold(pins.find(({ place }) => place === values.place)), []);

  const holdHere = (): void => waitFor(pinning.holdHere(), "waiting");
  const listed = pin?.place && !pins.some(({ place }) => place === pin.place) ? [pin, ...pins] : pins;
  const options = [{ place: "", title: "" }, ...listed].map((one) => ({
    value: one.place,
    label: describePin(one.place === pin?.place ? pin : one),
  }));
  const isThere = pin && here && isAtPlace(pin, here) && pin.seconds === here.seconds;
  const hidden = {
    ...{ version, place_title: pin?.title, place_seconds: pin?.seconds, place_page: pin?.page },
    ...{
      place_scroll: pin?.scroll,
      place_x: pin?.x,
      place_y: pin?.y,
      marked_snapshot: pin?.snapshot,
      marked_in: courseId,
    },
  };
  return (
    <>
      {guest ? <NameField /> : <OwnerField />}
      <TextArea name="comment" label="Comment" rows={3} required onInput={() => isHeld || holdHere()} />
      <Select
        name="place"
        label="Place"
        options={options}
        defaultValue={undefined}
        value={scripted ? (pin?.place ?? "") : String(values.place ?? "")}
        onChange={({ target: { value } }) =>
          value === here?.place
            ? holdHere()
            : hold(listed.find(({ place }) => place === value) ?? { place: "", title: "" })
        }
      />
      {scripted && (
        <div className="pin-tools">
          {isHeld && here && !isThere && (
            <button type="button" className="button quiet" onClick={holdHere}>
              <LocateFixed aria-hidden /> Pin it where I am now
            </button>
          )}
          {pin && typeof pin.x === "number" ? (
            <button type="button" className="button quiet" onClick={() => pinning.pick()}>
              <Crosshair aria-hidden /> Remove the marker
            </button>
          ) : (
            pin?.place === here?.place &&
            pin &&
            screenOf(pin) && (
              <button type="button" className="button quiet" onClick={pinning.startPicking}>
                <Crosshair aria-hidden /> Add a marker
              </button>
            )
          )}
        </div>
      )}
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value ?? ""} />
      ))}
      <PictureField limit={pictureLimit} />
      {guest && <EmailField guest={guest} />}
      <Submit busyLabel="Posting...">Post comment</Submit>
    </>
  );
}
