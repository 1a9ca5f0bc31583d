import { partOf } from "../plan";
import type { RuntimeMaker } from "../runtime";
import { savedAs } from "../saved";
import { type Edition, SCORM_12, SCORM_2004 } from "./editions";
import { explain } from "./errors";
import { navigationAnswer, parseNavigation } from "./navigation";
import { scormReport } from "./report";
import { type ScormRecord, Session } from "./session";

type Method = keyof Edition["methods"];

const SILENT = 5;
/** Content asks these after every other call, so the log gives their returns the call that they are about. */
const UNLOGGED: Method[] = ["lastError", "errorString", "diagnostic"];

/** Puts the edition's API on this window, where the course will look for it. */
export const scormRuntime: RuntimeMaker = async (plan, listener) => {
  const edition = plan.standard === "scorm12" ? SCORM_12 : SCORM_2004;
  const Engine = await edition.load();
  const records = plan.parts.map((_part, index) => savedAs<ScormRecord>(`${plan.id}:${index}`));
  const initialized = new Set<number>();
  let current = 0;
  let session: Session;

  function begin(): void {
    const record = records[current] ?? savedAs(`${plan.id}:0`);
    session = new Session(new Engine({ logLevel: SILENT }), edition, partOf(plan, current), record);
  }

  const calls: Record<Method, (first: string, second: string) => string> = {
    initialize() {
      // A course of several pages may finish on leaving each one and start again on the next.
      if (session.engine.isTerminated()) begin();
      initialized.add(current);
      listener.began();
      return session.engine.lmsInitialize("");
    },
    finish() {
      const wasOpen = !session.engine.isTerminated();
      const result = session.finish();
      if (wasOpen && result === "true")
        listener.ended(parseNavigation(session.stated("adl.nav.request"), plan, current));
      return result;
    },
    commit: () => session.engine.lmsCommit(""),
    get(element) {
      const answer = navigationAnswer(element, plan, current);
      if (answer === undefined) return session.get(element);
      session.engine.lastErrorCode = "0";
      return answer;
    },
    set: (element, value) => session.set(element, value),
    lastError: () => session.engine.lmsGetLastError(),
    errorString: (code) => session.engine.lmsGetErrorString(code),
    diagnostic: (code) => session.engine.lmsGetDiagnostic(code),
  };

  function call(method: Method, first: string, second: string): string {
    const result = String(calls[method](first, second) ?? "");
    if (UNLOGGED.includes(method)) return result;
    const given = (method === "set" ? [first, second] : [first]).map((text) => JSON.stringify(text));
    const code = String(session.engine.lastErrorCode);
    listener.logged({
      at: Date.now(),
      part: current,
      text: `${edition.methods[method]}(${given.join(", ")}) → ${JSON.stringify(result)}`,
      problem: explain(edition, code, first, session.engine),
    });
    return result;
  }

  const api = (Object.keys(calls) as Method[]).map((method) => [
    edition.methods[method],
    (first?: unknown, second?: unknown): string => call(method, String(first ?? ""), String(second ?? "")),
  ]);
  Reflect.set(window, edition.global, { ...Object.fromEntries(api), version: "1.0" });

  return {
    async open(part) {
      current = part;
      begin();
      return partOf(plan, part).url;
    },
    report: (part) => scormReport(records[part]?.read(), partOf(plan, part), initialized.has(part)),
    reset() {
      for (const record of records) record.clear();
      initialized.clear();
    },
  };
};
