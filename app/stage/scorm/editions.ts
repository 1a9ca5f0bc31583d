import { asClock, asIsoDuration, readSeconds } from "../durations";
import type { StagePart } from "../plan";

/** The part of scorm-again that is used. Its own typings for these entry points do not match what they export. */
export interface Engine {
  lmsInitialize(parameter: string): string;
  lmsFinish(parameter: string): string;
  lmsCommit(parameter: string): string;
  lmsGetValue(element: string): string;
  lmsSetValue(element: string, value: string): string;
  lmsGetLastError(): string;
  lmsGetErrorString(code: string): string;
  lmsGetDiagnostic(code: string): string;
  /** Before `lmsInitialize` this sets anything, read-only elements included. */
  setCMIValue(element: string, value: string): string;
  getCMIValue(element: string): string;
  lastErrorCode: string;
}

type EngineClass = new (settings: object) => Engine;

export interface Edition {
  name: string;
  /** The name that content looks for on its parent windows. */
  global: string;
  methods: Record<
    "initialize" | "finish" | "commit" | "get" | "set" | "lastError" | "errorString" | "diagnostic",
    string
  >;
  /** The error codes for a value of the wrong form, and for one out of range. */
  valueErrors: string[];
  /** The most that the standard obliges an LMS to keep. */
  suspendDataLength: number;
  asDuration(seconds: number): string;
  load(): Promise<EngineClass>;
  /** What an LMS tells a course at the start of a session. */
  opening(part: StagePart, entry: string, totalSeconds: number): Record<string, string | undefined>;
}

export const SCORM_12: Edition = {
  name: "SCORM 1.2",
  global: "API",
  methods: {
    initialize: "LMSInitialize",
    finish: "LMSFinish",
    commit: "LMSCommit",
    get: "LMSGetValue",
    set: "LMSSetValue",
    lastError: "LMSGetLastError",
    errorString: "LMSGetErrorString",
    diagnostic: "LMSGetDiagnostic",
  },
  valueErrors: ["405", "407"],
  suspendDataLength: 4096,
  asDuration: asClock,
  load: async () => Reflect.get(await import("scorm-again/scorm12/min"), "Scorm12API"),
  opening: (part, entry, totalSeconds) => ({
    "cmi.core.student_id": "visitor",
    "cmi.core.student_name": "Visitor, Portfolio",
    "cmi.core.credit": "credit",
    "cmi.core.lesson_mode": "normal",
    "cmi.core.entry": entry,
    "cmi.core.total_time": asClock(Math.floor(totalSeconds)),
    "cmi.launch_data": part.launchData,
    "cmi.student_data.mastery_score": part.masteryScore === undefined ? undefined : asPercentage(part.masteryScore),
    "cmi.student_data.max_time_allowed": timeLimitOf(part, asClock),
    "cmi.student_data.time_limit_action": part.timeLimitAction,
  }),
};

export const SCORM_2004: Edition = {
  name: "SCORM 2004",
  global: "API_1484_11",
  methods: {
    initialize: "Initialize",
    finish: "Terminate",
    commit: "Commit",
    get: "GetValue",
    set: "SetValue",
    lastError: "GetLastError",
    errorString: "GetErrorString",
    diagnostic: "GetDiagnostic",
  },
  valueErrors: ["406", "407"],
  suspendDataLength: 64_000,
  asDuration: asIsoDuration,
  load: async () => Reflect.get(await import("scorm-again/scorm2004/min"), "Scorm2004API"),
  opening: (part, entry, totalSeconds) => ({
    "cmi.learner_id": "visitor",
    "cmi.learner_name": "Visitor, Portfolio",
    "cmi.credit": "credit",
    "cmi.mode": "normal",
    "cmi.entry": entry,
    "cmi.total_time": asIsoDuration(totalSeconds),
    "cmi.launch_data": part.launchData,
    "cmi.scaled_passing_score": part.masteryScore?.toString(),
    "cmi.completion_threshold": part.completionThreshold?.toString(),
    "cmi.max_time_allowed": timeLimitOf(part, asIsoDuration),
    "cmi.time_limit_action": part.timeLimitAction,
  }),
};

export function asPercentage(share: number): string {
  return String(Number((share * 100).toFixed(4)));
}

/** Tools write a limit of nothing to mean that there is none. */
function timeLimitOf({ timeLimit = "" }: StagePart, format: Edition["asDuration"]): string | undefined {
  const seconds = readSeconds(timeLimit);
  return seconds ? format(seconds) : undefined;
}
