import { secondsSoFar, type Tracker } from "./tracker";

/** Reports by xAPI, or by cmi5 when the launch has a fetch URL. */
export async function xapiTracker(title: string): Promise<Tracker | undefined> {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { endpoint, actor = "", registration = "", fetch: fetchUrl } = query;
  if (!endpoint) return undefined;
  const activityId = query.activityId ?? query.activity_id ?? "";
  const auth = fetchUrl
    ? `Basic ${(await (await fetch(fetchUrl, { method: "POST" })).json())["auth-token"]}`
    : query.auth;
  const headers = {
    Authorization: auth ?? "",
    "X-Experience-API-Version": "1.0.3",
    "Content-Type": "application/json",
  };

  let queue: Promise<unknown> = Promise.resolve();
  const send = (method: string, path: string, body: unknown): void => {
    queue = queue
      .then(() => fetch(endpoint + path, { method, headers, body: JSON.stringify(body), keepalive: true }))
      .catch(() => {});
  };
  const state = (stateId: string): string =>
    `activities/state?${new URLSearchParams({ stateId, activityId, agent: actor, registration })}`;
  const read = async (stateId: string) => {
    const answer = await fetch(endpoint + state(stateId), { headers });
    return answer.ok ? answer.json() : undefined;
  };

  const template = fetchUrl ? (await read("LMS.LaunchData")).contextTemplate : {};
  const saved = await read("resume");
  // cmi5 times each session, and plain xAPI the whole attempt.
  const earlier: number = fetchUrl ? 0 : (saved?.seconds ?? 0);
  const duration = (): string => `PT${earlier + secondsSoFar()}S`;
  const course = { id: activityId, definition: { name: { en: title } } };
  const say = (verb: string, result?: object, object: object = course): void => {
    const parent = object === course ? {} : { parent: [{ id: activityId }] };
    const context = { ...template, registration, contextActivities: { ...template.contextActivities, ...parent } };
    const did = { id: `http://adlnet.gov/expapi/verbs/${verb}`, display: { en: verb } };
    send("POST", "statements", { actor: JSON.parse(actor), verb: did, object, result, context });
  };
  say("initialized");

  return {
    saved,
    save(progress, name) {
      send("PUT", state("resume"), { ...progress, seconds: earlier + secondsSoFar() });
      say("experienced", undefined, { id: `${activityId}/${progress.screen}`, definition: { name: { en: name } } });
      say("progressed", { duration: duration() });
    },
    answer({ id, question, choices, chosen, isRight }) {
      const listed = choices.map((text, index) => ({ id: String(index), description: { en: text } }));
      const definition = { description: { en: question }, interactionType: "choice", choices: listed };
      say(
        "answered",
        { response: String(chosen), success: isRight },
        { id: `${activityId}/questions/${id}`, definition },
      );
    },
    finish(right, outOf, isPassed) {
      const score = { scaled: Number((right / outOf).toFixed(2)), raw: right, min: 0, max: outOf };
      say(isPassed ? "passed" : "failed", { score, success: isPassed, duration: duration() });
      say("completed", { completion: true, duration: duration() });
    },
    exit: () => say("terminated", { duration: duration() }),
  };
}
