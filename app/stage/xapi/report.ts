import { parseSeconds } from "../durations";
import { answerText, NO_REPORT, PLACE_SAVED, type Question, type Report, wordsIn } from "../report";
import type { LogEntry } from "../runtime";
import { type Definition, type LoggedCall, type Statement, verbOf, withoutVoided } from "./statement";

const OUTCOMES = ["completed", "passed", "failed", "mastered"];
const ENDINGS = ["terminated", "abandoned"];

/** Reads one part's calls, oldest first. `activityId` is the id that the part was launched as. */
export function xapiReport(calls: LoggedCall[], activityId: string | undefined): Report {
  const statements = withoutVoided(calls.flatMap(({ statement }) => statement ?? []));
  const report: Report = {
    ...NO_REPORT,
    isStarted: calls.length > 0,
    questions: statements.filter(isAnswer).map(questionIn),
  };
  let [endedSeconds, openSeconds] = [0, 0];

  for (const statement of statements) {
    const [verb, { result }] = [verbOf(statement), statement];
    if (!isCourseLevel(statement, activityId)) {
      // A quiz's score stands in until the course gives one of its own.
      if (OUTCOMES.includes(verb) && !isAnswer(statement) && !report.isComplete)
        report.score = result?.score ?? report.score;
      continue;
    }
    report.isComplete ||= verb === "completed" || result?.completion === true;
    if (verb === "passed" || verb === "mastered" || verb === "failed") report.isPassed = verb !== "failed";
    else if (verb === "completed" || verb === "answered") report.isPassed = result?.success ?? report.isPassed;
    report.score = result?.score ?? report.score;

    if (typeof result?.duration !== "string") continue;
    openSeconds = Math.max(openSeconds, parseSeconds(result.duration));
    // cmi5 times each session by itself. Other content gives a running total.
    if (ENDINGS.includes(verb) && hasCmi5Session(statement))
      [endedSeconds, openSeconds] = [endedSeconds + openSeconds, 0];
    // Rise gives a time of nothing as it opens, and no other until a lesson is done.
    if (verb !== "attempted" || endedSeconds + openSeconds >= 1) report.seconds = endedSeconds + openSeconds;
  }
  return { ...report, bookmark: bookmarkIn(calls, statements) };
}

/** Content does not always use the id that it was launched with, but the whole course has no parent. */
export function isCourseLevel(statement: Statement, activityId: string | undefined): boolean {
  const { object, context } = statement;
  if (object.id === activityId) return true;
  const hasParent = [context?.contextActivities?.parent ?? []].flat().some(({ id }) => id !== object.id);
  const isBelow = activityId !== undefined && object.id?.startsWith(activityId);
  return (
    !hasParent &&
    !isBelow &&
    !isAnswer(statement) &&
    !hasCmi5Session(statement) &&
    [...OUTCOMES, ...ENDINGS].includes(verbOf(statement))
  );
}

export function logEntryOf({
  at,
  part,
  method,
  resource,
  status,
  statement,
  document,
  content,
  problem,
}: LoggedCall): LogEntry {
  if (statement) {
    const text = `${method === "LMS" ? "LMS: " : ""}${verbOf(statement)} ${nameOf(statement)}`;
    return { at, part, text, detail: JSON.stringify(statement, null, 2) };
  }
  const outcome = status === 404 && !problem ? "404, nothing saved yet" : status;
  const text = `${method} ${resource}${document ? ` (${document})` : ""} → ${outcome}`;
  return { at, part, text, detail: content, problem: problem && `Error ${status}. ${problem}` };
}

function hasCmi5Session({ context }: Statement): boolean {
  return Boolean(context?.extensions?.["https://w3id.org/xapi/cmi5/context/extensions/sessionid"]);
}

function isAnswer(statement: Statement): boolean {
  const { object, result } = statement;
  if (object.definition?.interactionType === "compound") return false;
  return (
    /^(answered|responded)$/.test(verbOf(statement)) || Boolean(object.definition?.interactionType && result?.response)
  );
}

function questionIn(statement: Statement): Question {
  const { object, result } = statement;
  const definition: Definition = object.definition ?? {};
  const choices = [definition.choices, definition.scale, definition.source, definition.target]
    .filter(Array.isArray)
    .flat();
  const isChosen = /choice|sequencing|matching|likert/.test(definition.interactionType ?? "");
  const named = (id: string): string =>
    textIn(choices.find((choice) => String(choice?.id) === id)?.description) || (isChosen ? wordsIn(id) : id);
  return {
    text: textIn(definition.description) || nameOf(statement),
    answer: answerText(String(result?.response ?? ""), named),
    isCorrect: result?.success ?? undefined,
  };
}

function bookmarkIn(calls: LoggedCall[], statements: Statement[]): string | undefined {
  const states = [...statesAfter(calls)];
  const [, stated] = states.filter(([id]) => /bookmark|location/i.test(id)).pop() ?? [];
  const place = stated && placeIn(stated);
  if (place) return place;

  const resumable = states.filter(([id]) => /resume|suspend|state/i.test(id));
  const canResume = resumable.some(([, content]) => content);
  const wasCleared = !canResume && (stated !== undefined || resumable.length > 0);
  const lastSeen = statements.filter((statement) => verbOf(statement) === "experienced").pop();
  if (lastSeen && !wasCleared) return nameOf(lastSeen);
  return canResume ? PLACE_SAVED : undefined;
}

/** The start of each state document, with the last to change last. One that was deleted is empty. */
function statesAfter(calls: LoggedCall[]): Map<string, string> {
  const states = new Map<string, string>();
  for (const { resource, method, status, document, content = "" } of calls) {
    if (resource !== "activities/state" || status >= 300 || document === "LMS.LaunchData") continue;
    if (document) {
      states.delete(document);
      states.set(document, method === "DELETE" ? "" : content);
    } else if (method === "DELETE") for (const id of states.keys()) states.set(id, "");
  }
  return states;
}

/** A bookmark may be a JSON document with the place inside it. */
function placeIn(bookmark: string): string {
  const inner = /"(?:location|bookmark)"\s*:\s*"?([^",}]*)/.exec(bookmark)?.[1];
  return (inner ?? bookmark.replace(/^"(.*)"$/, "$1")).replace(/^(null|\{\})$/, "");
}

function nameOf({ object }: Statement): string {
  return (
    textIn(object.definition?.name) || textIn(object.definition?.description) || String(object.id ?? object.name ?? "")
  );
}

function textIn(languages: unknown): string {
  const text = languages && typeof languages === "object" ? Object.values(languages).find(Boolean) : languages;
  return typeof text === "string" ? withoutMarkup(text).trim() : "";
}

/** H5P sends its questions as HTML. Nothing in a parsed document loads or runs. */
function withoutMarkup(text: string): string {
  if (!/<\/\w+>|<br\b|&#?\w+;/i.test(text)) return text;
  const spaced = text.replace(/<(br|\/?(p|div|li|h\d|td))\b/gi, " $&");
  return (new DOMParser().parseFromString(spaced, "text/html").body.textContent ?? "").replace(/\s+/g, " ");
}
