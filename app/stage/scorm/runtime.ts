import { partOf } from "../plan";
import type { RuntimeMaker } from "../runtime";
import { savedAs } from "../saved";
import { type Edition, type Engine, SCORM_12, SCORM_2004 } from "./editions";
import { explain } from "./errors";
import { navigationAnswer, parseNavigation } from "./navigation";
import type { ScormRecord } from "./record";
import { scormReport } from "./report";
import { type Answer, Session } from "./session";

type Method = keyof Edition["methods"];

const SILENT = 5;
/** Content asks these after every other call, so the log gives their returns the call that they are about. */
const UNLOGGED: Method[] = ["lastError", "errorString", "diagnostic"];

/** Puts both editions' APIs on this window, since content does not always speak the one that its manifest names. */
export const scormRuntime: RuntimeMaker = async (plan, listener) => {
  const [Engine12, Engine2004] = await Promise.all([SCORM_12.load(), SCORM_2004.load()]);
  const newEngine = (edition: Edition): Engine =>
    new (edition === SCORM_12 ? Engine12 : Engine2004)({ logLevel: SILENT });
  const declared = plan.standard === "scorm12" ? SCORM_12 : SCORM_2004;
  const records = plan.parts.map((_part, index) => savedAs<ScormRecord>(`${plan.id}:${index}`));
  const initialized = new Set<number>();
  let current = 0;
  let session: Session;

  function begin(): void {
    session = new Session(declared, newEngine, partOf(plan, current), records[current] ?? savedAs(`${plan.id}:0`));
  }

  const calls: Record<Method, (api: Edition, first: string, second: string) => Answer> = {
    initialize(api) {
      // A course of several pages may finish on leaving each one and start again on the next.
      if (session.hasEnded) begin();
      initialized.add(current);
      listener.began();
      return session.initialize(api);
    },
    finish(api) {
      const wasOpen = session.isOpen(api);
      const answer = session.finish(api);
      if (wasOpen && answer.result === "true")
        listener.ended(parseNavigation(session.stated("adl.nav.request"), plan, current));
      return answer;
    },
    commit: (api) => session.commit(api),
    get(api, element) {
      const result = api === SCORM_2004 ? navigationAnswer(element, plan, current) : undefined;
      if (result === undefined) return session.get(api, element);
      session.model.engine.lastErrorCode = "0";
      return { result };
    },
    set: (api, element, value) => session.set(api, element, value),
    lastError: () => ({ result: session.model.engine.lmsGetLastError() }),
    errorString: (_api, code) => ({ result: session.model.engine.lmsGetErrorString(code) }),
    diagnostic: (_api, code) => ({ result: session.model.engine.lmsGetDiagnostic(code) }),
  };

  function call(api: Edition, method: Method, first: string, second: string): string {
    const answer = calls[method](api, first, second);
    const result = String(answer.result ?? "");
    if (UNLOGGED.includes(method)) return result;
    const given = (method === "set" ? [first, second] : [first]).map((text) => JSON.stringify(text));
    const { edition, engine } = session.model;
    listener.logged({
      at: Date.now(),
      part: current,
      text: `${api.methods[method]}(${given.join(", ")}) → ${JSON.stringify(result)}`,
      problem: explain(edition, String(engine.lastErrorCode), first, engine),
      note: answer.note,
    });
    return result;
  }

  for (const api of [SCORM_12, SCORM_2004]) {
    const methods = (Object.keys(calls) as Method[]).map((method) => [
      api.methods[method],
      (first?: unknown, second?: unknown): string => call(api, method, String(first ?? ""), String(second ?? "")),
    ]);
    Reflect.set(window, api.global, { ...Object.fromEntries(methods), version: "1.0" });
  }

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
