import { type Edition, type Engine, SCORM_12 } from "./editions";

const NOT_BEGUN = "The course made this call before it had begun its session.";
const ENDED = "The course made this call after it had ended its session.";
const UNKNOWN = "This edition of SCORM has no element named $.";
const READ_ONLY = "A course can read $, but not change it.";
const WRITE_ONLY = "A course can set $, but not read it back.";
const WRONG_TYPE = "The value is not of the kind or length that $ takes, so it was not saved.";
const OUT_OF_RANGE = "The value is outside the range that $ allows, so it was not saved.";

const IN_12: Record<string, string> = {
  101: "The call does not fit the session's state: it may have been begun or ended twice.",
  201: "The LMS could not make sense of $, or a list was filled out of order.",
  202: "$ has no parts to list.",
  203: "$ is not a list, so it has no count.",
  301: NOT_BEGUN,
  401: UNKNOWN,
  402: READ_ONLY,
  403: READ_ONLY,
  404: WRITE_ONLY,
  405: WRONG_TYPE,
  407: OUT_OF_RANGE,
};

const IN_2004: Record<string, string> = {
  103: "The session had already begun. This does no harm.",
  104: ENDED,
  112: NOT_BEGUN,
  113: ENDED,
  122: NOT_BEGUN,
  123: ENDED,
  132: NOT_BEGUN,
  133: ENDED,
  142: NOT_BEGUN,
  143: ENDED,
  301: "$ could not be read. It may be past the end of its list.",
  351: "$ could not be set. A list may have been filled out of order, or an id used twice.",
  401: UNKNOWN,
  402: "This LMS does not keep $.",
  404: READ_ONLY,
  405: WRITE_ONLY,
  406: WRONG_TYPE,
  407: OUT_OF_RANGE,
  408: "Another element, such as the question's id or type, must be set before $.",
};

/** SCORM 2004's 403 only says that nothing is saved yet, which is how every first visit starts. */
export function isError(edition: Edition, code: string): boolean {
  return code !== "0" && (edition === SCORM_12 || code !== "403");
}

export function explain(edition: Edition, code: string, element: string, engine: Engine): string | undefined {
  if (!isError(edition, code)) return undefined;
  const plain = (edition === SCORM_12 ? IN_12 : IN_2004)[code]?.replace(
    "$",
    () => element.slice(0, 100) || "the element",
  );
  return `Error ${code}. ${plain ?? engine.lmsGetErrorString(code)}`;
}
