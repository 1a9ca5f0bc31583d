import { parseSeconds } from "../durations";
import type { StagePart } from "../plan";
import { answerText, NO_REPORT, PLACE_SAVED, type Question, type Report, wordsIn } from "../report";
import type { ScormRecord } from "./record";

type Read = (...elements: string[]) => string | undefined;

const BOOLEAN_LABELS = new Map([
  ["t", "True"],
  ["true", "True"],
  ["1", "True"],
  ["f", "False"],
  ["false", "False"],
  ["0", "False"],
]);

/** The two editions' elements have different names, so one reader serves both. */
export function scormReport(record: ScormRecord | undefined, part: StagePart, isInitialized: boolean): Report {
  if (!record) return { ...NO_REPORT, isStarted: isInitialized };
  const read: Read = (...elements) => elements.map((element) => record.values[`cmi.${element}`]).find(Boolean);
  const [scaled, raw, min, max] = ["scaled", "raw", "min", "max"].map((name) => {
    const text = read(`score.${name}`, `core.score.${name}`);
    return text === undefined ? undefined : Number(text);
  });
  const status = read("core.lesson_status", "success_status") ?? "";
  const stated = status === "passed" ? true : status === "failed" ? false : undefined;
  const sessionTime = read("core.session_time", "session_time");
  const progress = read("progress_measure");
  const isPercentage = read("core.score.raw") && Number(raw) >= 0 && Number(raw) <= 100;

  return {
    isStarted: true,
    // In SCORM 2004 the manifest's threshold and pass mark overrule what the course says.
    isComplete:
      progress && part.completionThreshold !== undefined
        ? Number(progress) >= part.completionThreshold
        : status === "completed" || read("completion_status") === "completed",
    isPassed: scaled !== undefined && part.masteryScore !== undefined ? scaled >= part.masteryScore : stated,
    // SCORM 1.2's raw score is out of 100 unless the course says otherwise.
    score: { scaled, raw, min, max: max ?? (isPercentage ? 100 : undefined) },
    seconds: sessionTime || record.earlierSeconds ? record.earlierSeconds + parseSeconds(sessionTime) : undefined,
    bookmark: read("core.lesson_location", "location") ?? (read("suspend_data") && PLACE_SAVED),
    questions: questionsIn(read),
  };
}

function questionsIn(read: Read): Question[] {
  const questions: Question[] = [];
  for (let index = 0; read(`interactions.${index}.id`); index++) {
    const field: Read = (...names) => read(...names.map((name) => `interactions.${index}.${name}`));
    const [type = "", result = "", response = ""] = [
      field("type"),
      field("result"),
      field("student_response", "learner_response"),
    ];
    const isTyped = /fill-in|numeric/.test(type);
    // SCORM 1.2 joins items with a bare comma.
    const items = !isTyped && field("student_response") ? response.replace(/,(?![\s_\]])/g, "[,]") : response;
    // Articulate's tools end a question's id with the number of the attempt, counted from 0.
    const id = (field("id") ?? "").replace(/(_.*[^_\d])_0$/, "$1");
    questions.push({
      text: field("description")?.replace(/^\{lang=[^}]*\}/, "") ?? wordsIn(id),
      answer: (type === "true-false" && BOOLEAN_LABELS.get(response)) || answerText(items, isTyped ? String : wordsIn),
      isCorrect: result === "correct" ? true : /^(wrong|incorrect)$/.test(result) ? false : undefined,
    });
  }
  return questions;
}
