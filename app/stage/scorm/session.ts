import { parseSeconds } from "../durations";
import type { StagePart } from "../plan";
import type { Saved } from "../saved";
import type { Edition, Engine } from "./editions";

/** One part's progress. Browsers keep it between visits, so a change must still read this shape. */
export interface ScormRecord {
  /** Every element that the course has set, in the order that it first set them. */
  values: Record<string, string>;
  /** The time that earlier sessions reported. */
  earlierSeconds: number;
}

const SUSPEND_DATA = "cmi.suspend_data";
/** Real content stores far more than either edition allows, and loses its place if that is refused. */
const MAX_SUSPEND_DATA = 1_000_000;

/** From Initialize to Finish. Each value is saved as it is set, since a closing tab may never get to commit. */
export class Session {
  readonly #record: ScormRecord;

  constructor(
    readonly engine: Engine,
    readonly edition: Edition,
    part: StagePart,
    readonly saved: Saved<ScormRecord>,
  ) {
    const { values = {}, earlierSeconds = 0 } = saved.read() ?? {};
    const kept = Object.entries(values).filter(([element]) => !edition.perSession.test(element));
    this.#record = {
      values: Object.fromEntries(kept),
      earlierSeconds: earlierSeconds + parseSeconds(values[edition.sessionTime]),
    };

    const opening = edition.opening(part, Object.keys(values).length > 0, this.#record.earlierSeconds);
    for (const [element, value] of [...Object.entries(opening), ...kept]) {
      try {
        if (value !== undefined) engine.setCMIValue(element, element === SUSPEND_DATA ? placeholderFor(value) : value);
      } catch {
        // One value that the engine will not take back should not cost the visitor the rest.
      }
    }
    engine.lastErrorCode = "0";
  }

  get(element: string): string {
    const value = this.engine.lmsGetValue(element);
    return element === SUSPEND_DATA && value ? (this.#record.values[element] ?? value) : value;
  }

  set(element: string, value: string): string {
    const result = this.engine.lmsSetValue(element, element === SUSPEND_DATA ? placeholderFor(value) : value);
    if (result === "true") this.#keep(element, element === "cmi.comments" ? this.engine.getCMIValue(element) : value);
    return result;
  }

  finish(): string {
    const result = this.engine.lmsFinish("");
    if (result === "true")
      for (const element of this.edition.decided) this.#keep(element, this.engine.getCMIValue(element));
    return result;
  }

  /** What the course has set the element to. */
  stated(element: string): string {
    return this.#record.values[element] ?? "";
  }

  #keep(element: string, value: string): void {
    this.#record.values[element] = value;
    this.saved.write(this.#record);
  }
}

/** The engine is given one character in place of the data, unless even our limit is passed. */
function placeholderFor(suspendData: string): string {
  return suspendData.length > MAX_SUSPEND_DATA ? suspendData : suspendData.slice(0, 1);
}
