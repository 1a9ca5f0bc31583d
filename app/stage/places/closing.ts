import type { Lms } from "../lms";

const BEGINNING = /^(LMS)?Initialize\(/;
const SAVING = /^(LMS)?SetValue\("cmi\.(core\.lesson_location|location|suspend_data)"/;
const REOPENS_WITHIN_MS = 3000;

/**
 * Some SCORM courses write their place only as they unload. One that has begun and written none is closed and opened
 * again, with `read` called between the two. Nothing comes of it unless the course did save.
 */
export async function readOnceClosed<State>(lms: Lms, read: () => State): Promise<State | undefined> {
  if (lms.phase !== "playing" || lastCall(lms) !== "beginning") return undefined;
  return new Promise((resolve) => {
    lms.addEventListener("opening", () => resolve(lastCall(lms) === "saving" ? read() : undefined), { once: true });
    setTimeout(resolve, REOPENS_WITHIN_MS);
    lms.open();
  });
}

function lastCall({ log, current }: Lms): "beginning" | "saving" | undefined {
  const last = log.filter(({ part, text }) => part === current && (BEGINNING.test(text) || SAVING.test(text))).pop();
  return last && (SAVING.test(last.text) ? "saving" : "beginning");
}
