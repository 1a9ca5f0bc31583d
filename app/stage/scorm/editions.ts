import { asClock, asIsoDuration } from "../durations";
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
  isTerminated(): boolean;
  lastErrorCode: string;
}

type EngineClass = new (settings: object) => Engine;

export interface Edition {
  /** The name that content looks for on its parent windows. */
  global: string;
  methods: Record<
    "initialize" | "finish" | "commit" | "get" | "set" | "lastError" | "errorString" | "diagnostic",
    string
  >;
  sessionTime: string;
  /** Elements that describe one session, and are not carried into the next. */
  perSession: RegExp;
  /** Elements whose value the LMS may decide for itself. */
  decided: string[];
  load(): Promise<EngineClass>;
  /** What an LMS tells a course at the start of a session. */
  opening(part: StagePart, resuming: boolean, totalSeconds: number): Record<string, string | undefined>;
}

export const SCORM_12: Edition = {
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
  sessionTime: "cmi.core.session_time",
  perSession: /^cmi\.core\.(exit|session_time)$|^nav\./,
  decided: ["cmi.core.lesson_status"],
  load: async () => Reflect.get(await import("scorm-again/scorm12/min"), "Scorm12API"),
  opening: (part, resuming, totalSeconds) => ({
    "cmi.core.student_id": "visitor",
    "cmi.core.student_name": "Visitor, Portfolio",
    "cmi.core.credit": "credit",
    "cmi.core.lesson_mode": "normal",
    "cmi.core.entry": resuming ? "resume" : "ab-initio",
    "cmi.core.total_time": asClock(totalSeconds),
    "cmi.launch_data": part.launchData,
    "cmi.student_data.mastery_score":
      part.masteryScore === undefined ? undefined : String(Number((part.masteryScore * 100).toFixed(4))),
  }),
};

export const SCORM_2004: Edition = {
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
  sessionTime: "cmi.session_time",
  perSession: /^cmi\.(exit|session_time)$|^adl\.nav\./,
  decided: [],
  load: async () => Reflect.get(await import("scorm-again/scorm2004/min"), "Scorm2004API"),
  opening: (part, resuming, totalSeconds) => ({
    "cmi.learner_id": "visitor",
    "cmi.learner_name": "Visitor, Portfolio",
    "cmi.credit": "credit",
    "cmi.mode": "normal",
    "cmi.entry": resuming ? "resume" : "ab-initio",
    "cmi.total_time": asIsoDuration(totalSeconds),
    "cmi.launch_data": part.launchData,
    "cmi.scaled_passing_score": part.masteryScore?.toString(),
  }),
};
