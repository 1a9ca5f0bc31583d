import { PLACE_SAVED } from "../report";
import type { RuntimeMaker } from "../runtime";
import { savedAs } from "../saved";
import { logEntryOf, xapiReport } from "../xapi/report";
import { type LoggedCall, verbOf } from "../xapi/statement";
import { newUuid } from "../xapi/uuid";
import { H5P_HOST, type H5pHost } from "./host";

const MAX_KEPT = 200;
/** These come with every click or slide, and the summary does not need them after a reload. */
const TRANSIENT_VERBS = ["interacted", "progressed", "attempted"];

/** H5P raises xAPI events in the page and needs no record store, so it also plays in an exported site. */
export const h5pRuntime: RuntimeMaker = (plan, listener) => {
  const state = savedAs<string>(`${plan.id}:state`);
  const results = savedAs<LoggedCall[]>(`${plan.id}:results`);
  const activityId = `https://coursefolio.invalid/courses/${plan.id}`;
  let isStarted = false;
  for (const call of results.read() ?? []) listener.logged(logEntryOf(call));

  const host = (): H5pHost => ({
    folder: new URL(".", new URL(plan.parts[0].url, location.href)).pathname.slice(0, -1),
    libraries: plan.libraries ?? [],
    title: plan.title,
    activityId,
    state: state.read(),
    onState(json) {
      if (json === state.read()) return;
      state.write(json);
      listener.changed();
    },
    onStatement(raised) {
      const statement = { ...JSON.parse(JSON.stringify(raised)), id: newUuid() };
      const call = {
        number: 0,
        at: Date.now(),
        part: 0,
        method: "POST",
        resource: "statements",
        status: 200,
        statement,
      };
      if (!TRANSIENT_VERBS.includes(verbOf(statement)))
        results.write([...(results.read() ?? []), call].slice(-MAX_KEPT));
      isStarted = true;
      listener.logged(logEntryOf(call));
    },
  });

  return {
    async open() {
      Reflect.set(window, H5P_HOST, host());
      return new URL("h5p/player.html", import.meta.url).href;
    },
    report() {
      const report = xapiReport(results.read() ?? [], activityId);
      const bookmark = state.read() && PLACE_SAVED;
      return { ...report, isStarted: isStarted || report.isStarted, bookmark };
    },
    reset() {
      isStarted = false;
      state.clear();
      results.clear();
    },
  };
};
