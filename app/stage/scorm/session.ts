import type { StagePart } from "../plan";
import type { Saved } from "../saved";
import { type Edition, type Engine, SCORM_12 } from "./editions";
import { Model } from "./model";
import { entryAfter, nextRecord, type ScormRecord, statusAtFinish } from "./record";
import { inEdition, putValue } from "./translation";

export interface Answer {
  result: string;
  note?: string;
}

/**
 * From Initialize to Finish, through either edition's API or both. They share one record, and each value is saved as
 * it is set, since a closing tab may never get to commit.
 */
export class Session {
  readonly #record: ScormRecord;
  readonly #entry: string;
  readonly #states = new Map<Edition, "open" | "ended">();
  #latest: { api: Edition; model: Model } | undefined;

  constructor(
    /** The edition that the manifest names. */
    readonly declared: Edition,
    readonly newEngine: (edition: Edition) => Engine,
    readonly part: StagePart,
    readonly saved: Saved<ScormRecord>,
  ) {
    const last = saved.read();
    this.#record = nextRecord(last, part);
    this.#entry = entryAfter(last);
  }

  /** The model that answered the last call, and so knows its error. */
  get model(): Model {
    return this.#latest?.model ?? this.#modelFor(this.declared);
  }

  get hasEnded(): boolean {
    return [...this.#states.values()].includes("ended");
  }

  isOpen(api: Edition): boolean {
    return this.#states.get(api) === "open";
  }

  initialize(api: Edition): Answer {
    const result = this.#modelFor(api).engine.lmsInitialize("");
    if (result !== "true") return { result };
    this.#states.set(api, "open");
    const note = `The manifest says ${this.declared.name}, and a strict LMS would not offer ${api.name} as well.`;
    return api === this.declared ? { result } : { result, note };
  }

  commit(api: Edition): Answer {
    return { result: this.#modelFor(api).engine.lmsCommit("") };
  }

  finish(api: Edition): Answer {
    const result = this.#modelFor(api).engine.lmsFinish("");
    if (result !== "true" || !this.isOpen(api)) return { result };
    this.#states.set(api, "ended");
    const status = [api, this.declared].includes(SCORM_12) && statusAtFinish(this.#record, this.part);
    for (const [element, value] of Object.entries(inEdition(status ? { "cmi.core.lesson_status": status } : {}, api)))
      putValue(this.#record.values, element, value, api);
    this.saved.write(this.#record);
    this.#latest = undefined;
    return { result };
  }

  get(api: Edition, element: string): Answer {
    return this.#inEitherEdition(api, (model) => ({ result: model.get(element) }));
  }

  set(api: Edition, element: string, value: string): Answer {
    return this.#inEitherEdition(api, (model) => {
      const reading = model.set(element, value);
      if (!reading) return { result: "false" };
      putValue(this.#record.values, element, reading.value, model.edition);
      this.saved.write(this.#record);
      return { result: "true", note: reading.note };
    });
  }

  /** What the course has set the element to. */
  stated(element: string): string {
    return this.#record.values[element] ?? "";
  }

  /** Some wrappers take whichever API they prefer, while the course above them still uses its manifest's edition. */
  #inEitherEdition(api: Edition, call: (model: Model) => Answer): Answer {
    const answer = call(this.#modelFor(api));
    const first = this.#latest;
    if (api === this.declared || !this.model.hasFailed || !this.isOpen(api)) return answer;

    const second = call(this.#modelFor(api, this.declared));
    if (this.model.hasFailed) {
      this.#latest = first;
      return answer;
    }
    this.model.engine.lastErrorCode = "0";
    return {
      note: `A strict LMS would refuse this through ${api.name}. It was read as ${this.declared.name}.`,
      ...second,
    };
  }

  /** A change of edition makes a new model from the record, so that each sees what the other was told. */
  #modelFor(api: Edition, edition = api): Model {
    if (this.#latest?.api === api && this.#latest.model.edition === edition) return this.#latest.model;
    const opening = edition.opening(this.part, this.#entry, this.#record.earlierSeconds);
    const model = new Model(this.newEngine(edition), edition, opening, inEdition(this.#record.values, edition));
    if (this.#states.has(api)) model.engine.lmsInitialize("");
    if (this.#states.get(api) === "ended") model.engine.lmsFinish("");
    this.#latest = { api, model };
    return model;
  }
}
