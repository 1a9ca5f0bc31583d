import type { Edition, Engine } from "./editions";
import { isError } from "./errors";
import { type Reading, readLeniently } from "./leniency";
import type { Values } from "./translation";

const SUSPEND_DATA = "cmi.suspend_data";
/** Real content stores far more than either edition allows, and loses its place if that is refused. */
const MAX_SUSPEND_DATA = 1_000_000;
/** SCORM 2004 works these out from a measure, where the manifest gives a threshold. */
const MEASURED = /^cmi\.(completion|success)_status$/;
const BRANCH = /^\w+$|\.(core|score|objectives|interactions|correct_responses|student_data|\w+_preference|nav|\d+)$/;

/** One edition's data model. The engine judges each call, and this holds the values that it is too strict for. */
export class Model {
  readonly #values: Values;

  constructor(
    readonly engine: Engine,
    readonly edition: Edition,
    opening: Record<string, string | undefined>,
    values: Values,
  ) {
    this.#values = values;
    for (const [element, value] of [...Object.entries(opening), ...Object.entries(values)]) {
      try {
        if (value !== undefined) engine.setCMIValue(asLeaf(element), forEngine(element, value));
      } catch {
        // One value that the engine will not take back should not cost the visitor the rest.
      }
    }
    engine.lastErrorCode = "0";
  }

  get hasFailed(): boolean {
    return isError(this.edition, String(this.engine.lastErrorCode));
  }

  get(element: string): string {
    const answer = this.engine.lmsGetValue(asLeaf(element));
    const held = this.#values[element];
    if (this.hasFailed || typeof held !== "string") return answer;
    this.engine.lastErrorCode = "0";
    // With a threshold and no measure the engine answers “unknown”, and a course would then undo its own status.
    return MEASURED.test(element) && answer !== "unknown" ? answer : held;
  }

  /** Returns what was taken, or nothing if the value was refused. */
  set(element: string, value: string): Reading | undefined {
    const isTaken = this.engine.lmsSetValue(asLeaf(element), forEngine(element, value)) === "true";
    const reading = isTaken ? this.#taken(element, value) : this.#forgiven(element, value);
    if (reading) this.#values[element] = reading.value;
    return reading;
  }

  #taken(element: string, value: string): Reading {
    if (element === "cmi.comments") return { value: this.engine.getCMIValue(element) };
    const limit = this.edition.suspendDataLength;
    if (element !== SUSPEND_DATA || value.length <= limit) return { value };
    return { value, note: `A strict LMS would refuse more than ${limit.toLocaleString("en")} characters here.` };
  }

  #forgiven(element: string, value: string): Reading | undefined {
    if (!this.edition.valueErrors.includes(String(this.engine.lastErrorCode))) return undefined;
    const reading = readLeniently(element, value, this.edition);
    if (!reading) return undefined;
    this.engine.lmsSetValue(element, reading.value);
    this.engine.lastErrorCode = "0";
    return reading;
  }
}

/** The engine would let a value replace a whole branch, such as `cmi.core.score`. It refuses a name that it lacks. */
function asLeaf(element: string): string {
  return BRANCH.test(element) ? `${element}.unknown` : element;
}

/** The engine is given one character in place of suspend data, unless even our limit is passed. */
function forEngine(element: string, value: string): string {
  return element === SUSPEND_DATA && value.length <= MAX_SUSPEND_DATA ? value.slice(0, 1) : value;
}
