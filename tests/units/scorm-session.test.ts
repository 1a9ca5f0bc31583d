import { describe, expect, test } from "vitest";
import { scoreText, statusOf } from "~/stage/report";
import { SCORM_12, SCORM_2004 } from "~/stage/scorm/editions";
import { scormReport } from "~/stage/scorm/report";
import { Session } from "~/stage/scorm/session";

const EDITIONS = { 1.2: SCORM_12, 2004: SCORM_2004 };
const engines = new Map([
  [SCORM_12, await SCORM_12.load()],
  [SCORM_2004, await SCORM_2004.load()],
]);
const newEngine = (edition) => new (engines.get(edition))({ logLevel: 5 });

/** One part of a package whose manifest names this edition. Each `visit` is a new session. */
function course(declared, part = {}, values = undefined) {
  let json = JSON.stringify(values ? { values, earlierSeconds: 0 } : null);
  const saved = {
    read: () => JSON.parse(json) ?? undefined,
    write: (record) => {
      json = JSON.stringify(record);
    },
  };
  const report = () => scormReport(saved.read(), part, true);
  const speak = (session, api) => {
    const begun = session.initialize(api);
    return {
      begun,
      get: (element) => session.get(api, `cmi.${element}`).result,
      set: (element, value) => session.set(api, `cmi.${element}`, value),
      setAll(all) {
        for (const [element, value] of Object.entries(all))
          expect(this.set(element, value).result, element).toBe("true");
        return this;
      },
      error: () => session.model.engine.lmsGetLastError(),
      finish: () => session.finish(api).result,
      also: (other) => speak(session, EDITIONS[other]),
    };
  };
  return {
    report,
    status: () => statusOf(report(), true),
    visit: (spoken = declared) => speak(new Session(EDITIONS[declared], newEngine, part, saved), EDITIONS[spoken]),
  };
}

describe("values that a strict LMS would refuse", () => {
  test.each([
    [1.2, "core.score.raw", "130", "130"],
    [1.2, "core.score.raw", "-5", "-5"],
    [1.2, "core.score.raw", "66,7", "66.7"],
    [1.2, "core.score.raw", " 80% ", "80"],
    [1.2, "core.score.max", "1200", "1200"],
    [1.2, "objectives.0.score.raw", "150", "150"],
    [2004, "score.raw", ".5", "0.5"],
    [2004, "score.scaled", "85", "0.85"],
    [2004, "score.scaled", "0,85", "0.85"],
    [2004, "score.scaled", "1.0000000002", "1"],
    [2004, "progress_measure", "1e-7", "0.0000001"],
    [2004, "progress_measure", "1%", "0.01"],
  ])("SCORM %s takes %s of %j as %j, and gives it back after a reload", (edition, element, given, meant) => {
    const part = course(edition);
    const api = part.visit();
    expect(api.set(element, given)).toEqual({ result: "true", note: expect.stringContaining("strict LMS") });
    expect([api.error(), api.get(element), part.visit().get(element)]).toEqual(["0", meant, meant]);
  });

  test.each([
    [1.2, "0:1:5", 65],
    [1.2, "00:01:05.123", 65.12],
    [1.2, "PT1M5S", 65],
    [2004, "PT1M5.126S", 65.13],
    [2004, "pt65,5s", 65.5],
    [2004, "0001:01:05", 3665],
  ])("SCORM %s takes a time of %s", (edition, time, seconds) => {
    const part = course(edition);
    const answer = part.visit().set(edition === 1.2 ? "core.session_time" : "session_time", time);
    expect(answer).toEqual({ result: "true", note: expect.stringContaining("strict LMS") });
    expect(part.report().seconds).toBeCloseTo(seconds);
  });

  test("a question's times are taken too", () => {
    course(1.2).visit().setAll({ "interactions.0.time": "9:5:3", "interactions.0.latency": "0:0:4.5678" });
    const api = course(2004).visit();
    api.setAll({ "interactions.0.id": "q", "interactions.0.timestamp": "2025-03-04 9:05:03Z" });
    expect(api.get("interactions.0.timestamp")).toBe("2025-03-04T09:05:03.0Z");
  });

  test.each([
    [1.2, "core.score.raw", "NaN", "405"],
    [1.2, "core.score.raw", "1,250", "405"],
    [1.2, "core.session_time", "65", "405"],
    [1.2, "core.session_time", "NaN:NaN:NaN", "405"],
    [1.2, "core.total_time", "0:1:5", "403"],
    [2004, "score.scaled", "250", "407"],
    [2004, "progress_measure", "-0.5", "407"],
    [2004, "objectives.3.score.scaled", "85", "351"],
  ])("SCORM %s still refuses %s of %j", (edition, element, value, code) => {
    const api = course(edition).visit();
    expect([api.set(element, value), api.error()]).toEqual([{ result: "false" }, code]);
  });

  test("a score out of more than 100 meets the pass mark as a percentage", () => {
    const part = course(1.2, { masteryScore: 0.8 });
    part.visit().setAll({ "core.score.max": "150", "core.score.raw": "130" }).finish();
    expect([scoreText(part.report().score), part.status()]).toEqual(["86.7% (130 of 150)", "Passed"]);
    part.visit().setAll({ "core.score.raw": "110" }).finish();
    expect(part.status()).toBe("Failed");
  });

  test("only a value that breaks a rule has a note", () => {
    const api = course(1.2).visit();
    expect(api.set("core.score.raw", "80").note).toBeUndefined();
    expect(api.set("suspend_data", "x".repeat(4096)).note).toBeUndefined();
    expect(api.set("suspend_data", "x".repeat(4097)).note).toContain("4,096");
  });
});

describe("what the manifest says", () => {
  test("progress decides completion, in the course and in the panel", () => {
    const part = course(2004, { completionThreshold: 0.8 });
    const api = part.visit().setAll({ completion_status: "completed" });
    expect([api.get("completion_threshold"), api.get("completion_status")]).toEqual(["0.8", "completed"]);
    api.setAll({ progress_measure: "0.5" });
    expect([api.get("completion_status"), part.status()]).toEqual(["incomplete", "In progress"]);
    api.setAll({ completion_status: "incomplete", progress_measure: "0.8" });
    expect([part.visit().get("completion_status"), part.status()]).toEqual(["completed", "Completed"]);
  });

  test("objectives follow those that were saved before the manifest's were given", () => {
    const saved = { "cmi.objectives.0.id": "descale", "cmi.objectives.0.success_status": "passed" };
    const part = course(2004, { objectives: ["whole", "descale"] }, saved);
    part.visit().setAll({ "objectives.1.id": "whole", "objectives.1.score.scaled": "0.5", "objectives.2.id": "own" });
    const read = ["_count", "0.id", "0.success_status", "1.id", "1.score.scaled", "2.id"];
    const api = part.visit();
    expect(read.map((name) => api.get(`objectives.${name}`)).join()).toBe("3,descale,passed,whole,0.5,own");
  });

  test("a time limit is given in the form of the edition that asks", () => {
    const part = course(1.2, { timeLimit: "00:30:00", timeLimitAction: "exit,message" });
    expect(part.visit().get("student_data.max_time_allowed")).toBe("00:30:00");
    expect(["max_time_allowed", "time_limit_action"].map(part.visit(2004).get)).toEqual(["PT1800S", "exit,message"]);
  });
});

describe("between sessions", () => {
  test.each([
    [{}, "completed", ""],
    [{ "core.exit": "suspend" }, "not attempted", "resume"],
    [{ "core.lesson_status": "incomplete" }, "incomplete", ""],
    [{ "core.lesson_status": "incomplete", suspend_data: "7" }, "incomplete", "resume"],
  ])("a SCORM 1.2 part that finishes after %j is %s, with entry %j", (values, status, entry) => {
    const part = course(1.2);
    expect(part.visit().get("core.entry")).toBe("ab-initio");
    part.visit().setAll(values).finish();
    expect(["core.lesson_status", "core.entry"].map(part.visit().get)).toEqual([status, entry]);
  });

  test("a value for a whole branch is refused, and one that was saved does no harm", () => {
    const api = course(1.2, {}, { "cmi.core.score": "NaN" }).visit();
    expect([api.set("core.score", "80").result, api.error()]).toEqual(["false", "401"]);
    expect(api.setAll({ "core.score.raw": "80" }).finish()).toBe("true");
  });

  test("a part that suspended is completed by a later Finish", () => {
    const part = course(1.2, {}, { "cmi.core.exit": "suspend", "cmi.core.lesson_status": "not attempted" });
    part.visit().finish();
    expect(part.status()).toBe("Completed");
  });

  test.each([
    [1.2, "core.lesson_location", "core.entry"],
    [2004, "location", "entry"],
  ])("SCORM %s can clear its bookmark", (edition, location, entry) => {
    const part = course(edition);
    part.visit().setAll({ [location]: "3" });
    const api = part.visit();
    expect([api.set(location, ""), api.get(location), api.error()]).toEqual([{ result: "true" }, "", "0"]);
    expect([part.report().bookmark, ...[location, entry].map(part.visit().get)]).toEqual([undefined, "", ""]);
  });
});

describe("content that does not speak its manifest's edition", () => {
  test("progress that was saved in SCORM 1.2 carries on in SCORM 2004, and back", () => {
    const saved = {
      "cmi.core.lesson_location": "4",
      "cmi.suspend_data": "abc",
      "cmi.core.lesson_status": "completed",
      "cmi.core.score.raw": "40",
      "cmi.core.session_time": "00:01:00",
      "cmi.interactions.0.id": "q",
    };
    const part = course(1.2, {}, saved);
    const api = part.visit(2004);
    const read = ["entry", "location", "suspend_data", "completion_status", "score.raw", "total_time"];
    expect([...read, "interactions._count"].map(api.get).join()).toBe("resume,4,abc,completed,40,PT60S,1");
    expect(api.begun.note).toContain("The manifest says SCORM 1.2");

    api.setAll({ location: "5", success_status: "failed", "score.raw": "50", session_time: "PT5S" }).finish();
    expect(part.report()).toMatchObject({ bookmark: "5", isComplete: true, isPassed: false, seconds: 65 });
    const back = ["lesson_location", "lesson_status", "score.raw", "total_time"].map((name) => `core.${name}`);
    expect(back.map(part.visit().get)).toEqual(["5", "failed", "50", "00:01:05"]);
  });

  test("a score in SCORM 1.2 replaces one that was saved in SCORM 2004", () => {
    const part = course(2004, { masteryScore: 0.7 }, { "cmi.score.scaled": "0.4" });
    const api = part.visit(1.2);
    expect(["core.score.raw", "student_data.mastery_score"].map(api.get)).toEqual(["40", "70"]);
    api.setAll({ "core.score.raw": "90" }).finish();
    expect([scoreText(part.report().score), part.status()]).toEqual(["90%", "Passed"]);
    expect(part.visit().get("success_status")).toBe("passed");
  });

  test("a wrapper that prefers SCORM 2004 may still use its manifest's names", () => {
    const part = course(1.2);
    const api = part.visit(2004).setAll({ "core.score.raw": "80", "core.lesson_status": "passed" });
    expect(["core.student_id", "success_status"].map(api.get)).toEqual(["visitor", "passed"]);
    expect([api.set("nonsense", "1").result, api.error()]).toEqual(["false", "401"]);
    expect([api.finish(), scoreText(part.report().score), part.status()]).toEqual(["true", "80%", "Passed"]);
    expect(course(2004).visit().set("core.score.raw", "80").result).toBe("false");
  });

  test("content that reports to both APIs at once has one record", () => {
    const part = course(1.2);
    const older = part.visit();
    const newer = older.also(2004);
    older.setAll({ "core.lesson_location": "2", "core.session_time": "00:00:10" });
    expect([newer.begun.result, newer.get("location"), older.finish()]).toEqual(["true", "2", "true"]);
    expect(newer.setAll({ session_time: "PT10S" }).finish()).toBe("true");
    expect(part.report()).toMatchObject({ bookmark: "2", seconds: 10 });
  });
});
