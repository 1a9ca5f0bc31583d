import { parseSeconds } from "../durations";
import type { StagePart } from "../plan";
import { SCORM_12 } from "./editions";
import { inEdition, type Values } from "./translation";

/** One part's progress. Browsers keep it between visits, so a change must still read this shape. */
export interface ScormRecord {
  /** Every element that the course has set, in the order that it first set them, under either edition's name. */
  values: Values;
  /** The time that earlier sessions reported. */
  earlierSeconds: number;
}

/** Elements that describe one session, and are not carried into the next. */
const PER_SESSION = /^cmi\.(core\.)?(exit|session_time)$|^(adl\.)?nav\./;

/** The record that a session starts from. */
export function nextRecord(last: ScormRecord | undefined, part: StagePart): ScormRecord {
  const { values = {}, earlierSeconds = 0 } = last ?? {};
  const kept = Object.fromEntries(Object.entries(values).filter(([element]) => !PER_SESSION.test(element)));
  return {
    values: withObjectives(kept, part.objectives ?? []),
    earlierSeconds: earlierSeconds + parseSeconds(inEdition(values, SCORM_12)["cmi.core.session_time"]),
  };
}

/** A closing tab may never get to say that it suspends, so a saved place counts as well. */
export function entryAfter(last: ScormRecord | undefined): string {
  if (!last?.values) return "ab-initio";
  const values = inEdition(last.values, SCORM_12);
  const hasPlace = values["cmi.core.lesson_location"] || values["cmi.suspend_data"];
  return hasPlace || values["cmi.core.exit"] === "suspend" ? "resume" : "";
}

/** The status that a SCORM 1.2 LMS gives a part as it finishes, where it gives one. */
export function statusAtFinish(record: ScormRecord, { masteryScore }: StagePart): string | undefined {
  const values = inEdition(record.values, SCORM_12);
  const [raw, min, max] = ["raw", "min", "max"].map((name) => values[`cmi.core.score.${name}`]);
  if (raw && masteryScore !== undefined) {
    const [least, most] = Number(max) > 100 ? [Number(min ?? 0), Number(max)] : [0, 100];
    const share = Number(values["cmi.score.scaled"] ?? (Number(raw) - least) / (most - least));
    return Number(share.toFixed(7)) >= Number(masteryScore.toFixed(7)) ? "passed" : "failed";
  }
  const isStated = (values["cmi.core.lesson_status"] ?? "not attempted") !== "not attempted";
  return isStated || values["cmi.core.exit"] === "suspend" ? undefined : "completed";
}

/** The manifest's objectives go after any that are saved, which keep their places in the list. */
function withObjectives(values: Values, declared: string[]): Values {
  const saved = Object.keys(values).flatMap((element) => /^cmi\.objectives\.(\d+)\./.exec(element)?.[1] ?? []);
  const indexes = [...new Set(saved)];
  const known = new Set(indexes.map((index) => values[`cmi.objectives.${index}.id`]));
  const added = declared.filter((id) => !known.has(id)).map((id, n) => [`cmi.objectives.${indexes.length + n}.id`, id]);
  return { ...values, ...Object.fromEntries(added) };
}
