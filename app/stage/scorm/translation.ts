import { asPercentage, type Edition, SCORM_12 } from "./editions";

export type Values = Record<string, string>;

/** SCORM 1.2's name for an element, then SCORM 2004's. `n` stands for a place in a list. */
const RENAMED: [string, string][] = [
  ["cmi.core.lesson_location", "cmi.location"],
  ["cmi.core.score.raw", "cmi.score.raw"],
  ["cmi.core.score.min", "cmi.score.min"],
  ["cmi.core.score.max", "cmi.score.max"],
  ["cmi.core.exit", "cmi.exit"],
  ["cmi.core.session_time", "cmi.session_time"],
  ["cmi.student_preference.language", "cmi.learner_preference.language"],
  ["cmi.interactions.n.student_response", "cmi.interactions.n.learner_response"],
];

/** SCORM 1.2 has one status where SCORM 2004 has two: completion, then success. */
const STATUSES: [string, string, string][] = [
  ["cmi.core.lesson_status", "cmi.completion_status", "cmi.success_status"],
  ["cmi.objectives.n.status", "cmi.objectives.n.completion_status", "cmi.objectives.n.success_status"],
];

const SPLIT_STATUS = new Map<string | undefined, [completion?: string, success?: string]>([
  ["passed", ["completed", "passed"]],
  ["failed", [undefined, "failed"]],
  ["completed", ["completed"]],
  ["incomplete", ["incomplete"]],
  ["browsed", ["incomplete"]],
]);

/** Saved values under the edition's own names. Those that it has no name for stay as they are. */
export function inEdition(values: Values, edition: Edition): Values {
  const translated = Object.fromEntries(Object.keys(values).flatMap((element) => translate(element, values, edition)));
  const scaled = values["cmi.score.scaled"];
  if (edition === SCORM_12 && scaled) translated["cmi.core.score.raw"] ??= asPercentage(Number(scaled));
  return translated;
}

/** Sets an element in place of whatever the other edition said about the same thing. */
export function putValue(values: Values, element: string, value: string, edition: Edition): void {
  const [in12, ...in2004] = namesFor(element);
  for (const twin of edition === SCORM_12 ? in2004 : [in12]) {
    if (!twin || values[twin] === undefined) continue;
    // One of SCORM 2004's statuses replaces only half of SCORM 1.2's.
    Object.assign(values, Object.fromEntries(translate(twin, values, edition)));
    delete values[twin];
  }
  if (element === "cmi.core.score.raw") delete values["cmi.score.scaled"];
  values[element] = value;
}

function translate(element: string, values: Values, edition: Edition): [string, string][] {
  const [in12, first, second] = namesFor(element);
  const value = values[element] ?? "";
  if (!in12 || !first || (element === in12) === (edition === SCORM_12)) return [[element, value]];
  if (!second) return [[element === in12 ? first : in12, value]];

  const [completion, success] = element === in12 ? (SPLIT_STATUS.get(value) ?? []) : [values[first], values[second]];
  const joined = [success, completion].find((status) => SPLIT_STATUS.has(status));
  const statuses = element === in12 ? { [first]: completion, [second]: success } : { [in12]: joined };
  return Object.entries(statuses).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** All that the two editions call this element, SCORM 1.2's name first. None where they agree. */
function namesFor(element: string): string[] {
  const [index = ".n."] = /\.\d+\./.exec(element) ?? [];
  const general = element.replace(index, ".n.");
  const names = [...RENAMED, ...STATUSES].find((row) => row.includes(general)) ?? [];
  return names.map((name) => name.replace(".n.", index));
}
