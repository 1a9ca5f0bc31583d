import { randomUUID } from "node:crypto";
import type { CoursePart } from "~/domain/courses/outline";
import type { Package } from "~/domain/courses/packages.server";
import { asIsoDuration } from "~/stage/durations";
import { type Agent, type Statement, VOIDED, verbOf } from "~/stage/xapi/statement";
import { identityOf } from "./agents";
import { refusal } from "./call";
import { documentScope, jsonDocument, LAUNCH_DATA } from "./documents";
import type { TokenClaims } from "./keys";
import type { Launch } from "./launches";
import { LRS_LIMITS } from "./limits";
import { storeStatements } from "./statements";

const CMI5 = "https://w3id.org/xapi/cmi5/";
const EXTENSION = `${CMI5}context/extensions/`;
const VERBS = {
  launched: "http://adlnet.gov/expapi/verbs/launched",
  abandoned: "https://w3id.org/xapi/adl/verbs/abandoned",
  satisfied: "https://w3id.org/xapi/adl/verbs/satisfied",
};

export const CMI5_LEARNER: Agent = {
  objectType: "Agent",
  name: "Portfolio Visitor",
  account: { homePage: "https://coursefolio.invalid", name: "visitor" },
};

interface Details {
  result?: Statement["result"];
  extensions?: Record<string, unknown>;
  /** What the statement is grouped under, where that is not the unit. */
  publisherId?: string;
}

/** The LMS's side of one session. */
export class Cmi5Session {
  constructor(
    readonly course: Package,
    readonly launch: Launch,
    readonly key: TokenClaims,
  ) {}

  /** cmi5 has the LMS make up its own id, and never reuse the publisher's. */
  get activityId(): string {
    return `${this.#courseId}/au/${this.key.part + 1}`;
  }

  begin(launchUrl: string): void {
    for (const { id: sessionId, part, began, isFetched, isEnded } of this.launch.sessions.values()) {
      if (!isEnded && isFetched)
        new Cmi5Session(this.course, this.launch, { ...this.key, sessionId, part }).#abandon(began);
    }
    for (const session of this.launch.sessions.values()) session.isEnded ||= session.id !== this.key.sessionId;

    const { masteryScore, moveOn = "NotApplicable", launchData: launchParameters } = this.#part;
    const settings = { launchMode: "Normal", moveOn, masteryScore, launchParameters };
    const scope = documentScope("activities/state", this.activityId, identityOf(CMI5_LEARNER), this.key.registration);
    this.launch.setDocument(scope + LAUNCH_DATA, jsonDocument({ contextTemplate: this.#template(), ...settings }));
    const extensions = Object.entries({ ...settings, launchUrl }).map(([name, value]) => [
      EXTENSION + name.toLowerCase(),
      value,
    ]);
    this.#record("launched", { id: this.activityId }, { extensions: Object.fromEntries(extensions) });
  }

  check(statements: Statement[]): void {
    if (statements.some(({ verb }) => verb.id === VOIDED)) throw refusal(403, "A cmi5 unit may not void statements.");
    const terminatedAt = this.launch.sessions.get(this.key.sessionId)?.terminatedAt;
    if (terminatedAt !== undefined && Date.now() - terminatedAt > LRS_LIMITS.graceMs) {
      throw refusal(403, "The unit has sent “terminated”, so its session takes no more statements.");
    }
  }

  /** Ends the session, or satisfies blocks and the course, as the unit's statements call for. */
  follow(statements: Statement[]): void {
    const verbs = statements.filter(({ object }) => object.id === this.activityId).map(verbOf);
    const session = this.launch.sessions.get(this.key.sessionId);
    if (session && verbs.includes("terminated")) {
      session.isEnded = true;
      session.terminatedAt ??= Date.now();
    }
    const results = verbs.filter((verb) => verb === "passed" || verb === "completed");
    for (const verb of results) this.launch.earned.add(`${this.key.part} ${verb}`);
    if (results.length === 0) return;

    const unmet = this.course.outline.parts.filter((part, index) => !this.#hasMovedOn(part, index));
    const waiting = new Set(unmet.flatMap((part) => this.#groupsAround(part)));
    for (const group of this.#groupsAround(this.#part)) if (!waiting.has(group)) this.#satisfy(group);
  }

  get #courseId(): string {
    return `https://coursefolio.invalid/courses/${this.course.id}`;
  }

  get #part(): CoursePart {
    return this.course.outline.parts[this.key.part] ?? this.course.outline.parts[0];
  }

  #template(publisherId = this.#part.id || this.activityId) {
    return {
      contextActivities: { grouping: [{ objectType: "Activity", id: publisherId }] },
      extensions: { [`${EXTENSION}sessionid`]: this.key.sessionId },
    };
  }

  #abandon(began: number): void {
    const last = this.launch.summaries().at(-1)?.stored || began;
    this.#record(
      "abandoned",
      { id: this.activityId },
      { result: { duration: asIsoDuration(Math.max(last - began, 0) / 1000) } },
    );
  }

  /** Their indexes in the outline, from the innermost block out to the course, which is 0. */
  #groupsAround({ group = 0 }: CoursePart): number[] {
    const around = [group];
    for (let at = group; at !== 0; around.push(at)) at = this.course.outline.groups?.[at]?.parent ?? 0;
    return around;
  }

  #satisfy(group: number): void {
    const [type, id] = group === 0 ? ["course", this.#courseId] : ["block", `${this.#courseId}/block/${group}`];
    if (this.launch.earned.has(id)) return;
    this.launch.earned.add(id);
    const publisherId = this.course.outline.groups?.[group]?.id || id;
    this.#record("satisfied", { id, definition: { type: `${CMI5}activitytype/${type}` } }, { publisherId });
  }

  #hasMovedOn({ moveOn = "NotApplicable" }: CoursePart, index: number): boolean {
    const [passed, completed] = ["passed", "completed"].map((verb) => this.launch.earned.has(`${index} ${verb}`));
    const rules = {
      passed,
      completed,
      completedandpassed: completed && passed,
      completedorpassed: completed || passed,
    };
    return new Map(Object.entries(rules)).get(moveOn.toLowerCase()) ?? true;
  }

  #record(verb: keyof typeof VERBS, object: Statement["object"], { result, extensions, publisherId }: Details): void {
    const { contextActivities, extensions: own } = this.#template(publisherId);
    const statement: Statement = {
      id: randomUUID(),
      actor: CMI5_LEARNER,
      verb: { id: VERBS[verb], display: { en: verb } },
      object: { objectType: "Activity", ...object },
      context: {
        registration: this.key.registration,
        contextActivities: { ...contextActivities, category: [{ id: `${CMI5}context/categories/cmi5` }] },
        extensions: { ...own, ...extensions },
      },
      result,
    };
    storeStatements(this.launch, [statement], this.key.part, "LMS");
  }
}
