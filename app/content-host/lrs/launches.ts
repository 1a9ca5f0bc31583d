import { siteCache } from "~/platform/caches.server";
import { formatBytes, formatCount, KB } from "~/platform/format";
import type { LoggedCall, Statement } from "~/stage/xapi/statement";
import { refusal } from "./call";
import { FairCache, type Holder } from "./fair-cache";
import { LRS_LIMITS } from "./limits";
import { type Summary, summaryLength, summaryOf } from "./summaries";

export interface StoredDocument {
  /** As Latin-1 text, since a small Buffer would keep the whole of a shared pool alive. */
  bytes: string;
  type: string;
  updated: number;
}

/** One opening of one part. */
export interface Session {
  id: string;
  part: number;
  began: number;
  isFetched: boolean;
  isEnded: boolean;
  /** When its unit first sent `terminated`. */
  terminatedAt?: number;
}

interface Entry {
  number: number;
  json: string;
}

interface StatementEntry extends Entry {
  summary: Summary;
}

const OVERHEAD = 200;
/** An empty launch, with its place in the cache. */
const BASE_BYTES = 4 * KB;
/** A summary's own objects. */
const SUMMARY_BYTES = 300;
const STATEMENT_KEY = '"statement":';

/** All that the record store knows of one visitor's run through one course. It is kept as text, so its size is known. */
export class Launch {
  readonly documents = new Map<string, StoredDocument>();
  readonly sessions = new Map<string, Session>();
  /** cmi5's results so far, as `part verb`, and the blocks that they satisfy. */
  readonly earned = new Set<string>();
  /** Tells a reader of the log that it has started again. */
  readonly began = Date.now();
  readonly #statements = new Map<string, StatementEntry>();
  readonly #calls: Entry[] = [];
  #count = 0;
  #storedBytes = 0;

  constructor(readonly key: string) {}

  get bytes(): number {
    const logged = this.#calls.reduce((sum, { json }) => sum + json.length, 0);
    const objects = OVERHEAD * (this.sessions.size + this.earned.size) + SUMMARY_BYTES * this.#statements.size;
    return BASE_BYTES + 2 * (this.#storedBytes + logged) + objects;
  }

  summary(id: string): Summary | undefined {
    return this.#statements.get(id.toLowerCase())?.summary;
  }

  /** Oldest first. */
  summaries(): Summary[] {
    return [...this.#statements.values()].map(({ summary }) => summary);
  }

  /** The statement is the last property of its entry, so it can be cut out without parsing. */
  statementJson({ id }: Summary): string {
    const json = this.#statements.get(id.toLowerCase())?.json ?? "";
    return json.slice(json.indexOf(STATEMENT_KEY) + STATEMENT_KEY.length, -1);
  }

  /** Adds all or none. */
  addStatements(statements: Statement[], call: Omit<LoggedCall, "number" | "at">): void {
    if (this.#statements.size + statements.length > LRS_LIMITS.statements) {
      throw refusal(413, `One launch can hold ${formatCount(LRS_LIMITS.statements)} statements. Reset to start again.`);
    }
    const entries = statements.map((statement) => ({
      ...this.#entry({ ...call, statement }),
      summary: summaryOf(statement),
    }));
    this.#grow(entries.reduce((sum, { json, summary }) => sum + json.length + summaryLength(summary) + OVERHEAD, 0));
    for (const entry of entries) this.#statements.set(entry.summary.id.toLowerCase(), entry);
  }

  /** Without a document, it removes the one that is there. */
  setDocument(key: string, document?: StoredDocument): void {
    const size = (one?: StoredDocument): number =>
      one ? key.length + one.bytes.length + one.type.length + OVERHEAD : 0;
    if (document && !this.documents.has(key) && this.documents.size >= LRS_LIMITS.documents) {
      throw refusal(413, `One launch can hold ${formatCount(LRS_LIMITS.documents)} documents. Reset to start again.`);
    }
    this.#grow(size(document) - size(this.documents.get(key)));
    if (document) this.documents.set(key, document);
    else this.documents.delete(key);
  }

  log(call: Omit<LoggedCall, "number" | "at">): void {
    if (this.#calls.push(this.#entry(call)) > LRS_LIMITS.loggedCalls) this.#calls.shift();
  }

  /** Each as the JSON of a `LoggedCall`. */
  loggedAfter(number: number): string[] {
    return [...this.#statements.values(), ...this.#calls]
      .filter((entry) => entry.number > number)
      .sort((a, b) => a.number - b.number)
      .map(({ json }) => json);
  }

  #entry(call: Omit<LoggedCall, "number" | "at">): Entry {
    const number = ++this.#count;
    return { number, json: JSON.stringify({ number, at: Date.now(), ...call }) };
  }

  #grow(bytes: number): void {
    if (bytes > 0 && this.#storedBytes + bytes > LRS_LIMITS.launchBytes) {
      throw refusal(413, `One launch can hold ${formatBytes(LRS_LIMITS.launchBytes)}. Reset to start again.`);
    }
    this.#storedBytes += bytes;
  }
}

/** Nothing is written to disk. */
const launches = siteCache(() => new FairCache<Launch>(LRS_LIMITS.allLaunchesBytes, LRS_LIMITS.idleLife));

/** A launch that has lapsed starts again, empty. */
export function launchAt(key: string): Launch {
  return launches().get(key) ?? new Launch(key);
}

/** Call after each change, so that the launch is weighed again. */
export function keep(launch: Launch, holder: Holder): void {
  launches().set(launch.key, launch, launch.bytes, holder);
}

export function forget(key: string): void {
  launches().delete(key);
}
