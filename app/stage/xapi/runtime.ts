import { partOf } from "../plan";
import type { RuntimeMaker } from "../runtime";
import { savedAs } from "../saved";
import { isCourseLevel, logEntryOf, xapiReport } from "./report";
import { type LaunchParams, type LoggedCall, verbOf } from "./statement";
import { newUuid } from "./uuid";

/** The registration finds this browser's launch again. It opens nothing without the course's grant. */
interface Place {
  registration: string;
  activityIds: Record<number, string>;
}

const POLL_MS = 1000;
const FAILURES = {
  unreachable: "The connection was lost. What the course sends until it is back may not be recorded.",
  lostRecord: "The site has restarted, or this link has closed. What the course sends now is not recorded.",
};

export const xapiRuntime: RuntimeMaker = (plan, listener) => {
  const endpoint = new URL("__stage__/lrs/", location.href).href;
  const saved = savedAs<Place>(`${plan.id}:launch`);
  let place = saved.read() ?? { registration: newUuid(), activityIds: {} };
  let session: (LaunchParams & { part: number }) | undefined;
  let calls: LoggedCall[] = [];
  let began = 0;
  let failure: keyof typeof FAILURES | undefined;
  let waiting = plan.opening?.snapshot?.documents;

  function ask(resource: string, method = "GET", body?: string): Promise<Response> {
    return fetch(endpoint + resource, { method, body, headers: { Authorization: `Basic ${session?.token}` } });
  }

  async function catchUp(): Promise<LoggedCall[]> {
    const [asked, after] = [session, calls[calls.length - 1]?.number ?? 0];
    const answer = await ask(`log?began=${began}&after=${after}`);
    if (answer.status >= 500) throw new TypeError("The site is not answering.");
    if (!answer.ok) return asked === session ? failed("lostRecord") : [];
    failure = undefined;
    const log: { began: number; calls: LoggedCall[] } = await answer.json();
    if (asked !== session || !log.calls?.length) return [];
    if (log.began !== began) [began, calls] = [log.began, []];
    const fresh = log.calls.filter(({ number }) => number > (calls[calls.length - 1]?.number ?? 0));
    calls.push(...fresh);
    for (const call of fresh) listener.logged(logEntryOf(call));
    return fresh;
  }

  /** Each failure is logged once, however long it lasts. */
  function failed(kind: keyof typeof FAILURES): LoggedCall[] {
    if (kind === failure) return [];
    failure = kind;
    listener.logged({
      at: Date.now(),
      part: session?.part ?? 0,
      text: "The record store did not answer",
      problem: FAILURES[kind],
    });
    listener[kind]();
    return [];
  }

  async function poll(): Promise<void> {
    const fresh = session && !document.hidden ? await catchUp().catch(() => failed("unreachable")) : [];
    setTimeout(poll, POLL_MS);
    // What a page sent as it closed can arrive after its successor has begun, so only the latest word counts.
    const last = fresh.filter(({ statement, part }) => statement && part === session?.part).pop()?.statement;
    if (!last || verbOf(last) === "satisfied") return;
    if (verbOf(last) === "terminated" && isCourseLevel(last, session?.activityId)) listener.ended("stay");
    else listener.began();
  }
  void poll();

  return {
    async open(part) {
      const url = new URL(partOf(plan, part).url, location.href);
      const body = JSON.stringify({ registration: place.registration, part, url: url.href.slice(0, 2000) });
      const answer = await fetch(`${endpoint}session`, { method: "POST", body });
      if (!answer.ok) throw new Error((await answer.json().catch(() => ({}))).error);
      const opening: LaunchParams = await answer.json();
      session = { ...opening, part };
      place.activityIds[part] = opening.activityId;
      saved.write(place);
      if (waiting?.length) await ask("documents", "PUT", JSON.stringify(waiting));
      waiting = undefined;
      await catchUp();
      return launchUrl(url, opening, endpoint, place.registration);
    },
    report: (part) =>
      xapiReport(
        calls.filter((call) => call.part === part),
        place.activityIds[part],
      ),
    async documents() {
      const answer = await ask("documents");
      return answer.ok ? answer.json() : [];
    },
    token: () => session?.token,
    reset() {
      void ask("log", "DELETE").catch(() => {});
      [session, calls, place] = [undefined, [], { registration: newUuid(), activityIds: {} }];
    },
  };
};

function launchUrl(
  url: URL,
  { token, actor, activityId, fetchCode }: LaunchParams,
  endpoint: string,
  registration: string,
): string {
  const own = fetchCode
    ? { fetch: `${endpoint}fetch/${fetchCode}`, activityId }
    : { auth: `Basic ${token}`, activity_id: activityId };
  // Content decodes these by hand, and would not read a plus sign as a space.
  const added = Object.entries({ endpoint, actor: JSON.stringify(actor), registration, ...own }).map(
    ([name, value]) => `${name}=${encodeURIComponent(value ?? "")}`,
  );
  url.search = [url.search.slice(1), ...added].filter(Boolean).join("&");
  return url.href;
}
