import { HOUR } from "~/platform/format";

interface Entry<Value> {
  key: string;
  value: Value;
  bytes: number;
  usedAt: number;
  /** The groups that it counts towards: everything, its network, its course there, and its size class in that. */
  groups: Group<Value>[];
}

class Group<Value> {
  bytes = 0;
  /** The one idle longest comes first. */
  readonly entries = new Set<Entry<Value>>();
  #children: Map<string, Group<Value>> | undefined;

  constructor(readonly name: string) {}

  get children(): Map<string, Group<Value>> {
    this.#children ??= new Map();
    return this.#children;
  }

  get idlest(): Entry<Value> | undefined {
    return this.entries.values().next().value;
  }

  get heaviest(): Group<Value> | undefined {
    let heaviest: Group<Value> | undefined;
    for (const child of this.children.values()) if (!heaviest || child.bytes > heaviest.bytes) heaviest = child;
    return heaviest;
  }

  child(name: string): Group<Value> {
    const child = this.children.get(name) ?? new Group<Value>(name);
    this.children.set(name, child);
    return child;
  }
}

export interface Holder {
  network: string;
  course: string;
}

const LONG_IDLE = HOUR;
/** The part of the cache that one network may hold before it is the first to give some up. */
const FAIR_SHARE = 1 / 8;
/** The part of the cache that the first arrivals in each size class keep to themselves. */
const EARLY_SHARE = 1 / 40;

/**
 * When it is full, whoever holds the most makes room: the heaviest network, its heaviest course, and there the heaviest
 * size class. Going by class, and not by single entries, makes a flood of small ones push out its own kind too.
 */
export class FairCache<Value> {
  readonly #entries = new Map<string, Entry<Value>>();
  readonly #all = new Group<Value>("");

  constructor(
    readonly maxBytes: number,
    readonly idleLife: number,
  ) {}

  get bytes(): number {
    return this.#all.bytes;
  }

  /** Reading counts as use. */
  get(key: string): Value | undefined {
    while (this.#dropIfIdle(this.#all, this.idleLife));
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    entry.usedAt = Date.now();
    for (const { entries } of entry.groups) {
      entries.delete(entry);
      entries.add(entry);
    }
    return entry.value;
  }

  set(key: string, value: Value, bytes: number, holder: Holder): void {
    this.delete(key);
    const network = this.#all.child(holder.network);
    const course = network.child(holder.course);
    // First arrivals are kept apart, so that a later flood of their own size outweighs them.
    const size = String(Math.floor(Math.log2(bytes)));
    const isEarly = (course.children.get(size)?.bytes ?? 0) + bytes <= this.maxBytes * EARLY_SHARE;
    const groups = [this.#all, network, course, course.child(isEarly ? size : `${size} late`)];
    const entry = { key, value, bytes, usedAt: Date.now(), groups };
    this.#entries.set(key, entry);
    for (const group of groups) {
      group.bytes += bytes;
      group.entries.add(entry);
    }
    if (this.bytes > this.maxBytes) this.#makeRoom();
  }

  delete(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    entry.groups.forEach((group, depth) => {
      group.bytes -= entry.bytes;
      group.entries.delete(entry);
      if (group.entries.size === 0) entry.groups[depth - 1]?.children.delete(group.name);
    });
  }

  #makeRoom(): void {
    // A cache that is merely busy should drop what was abandoned before its keenest learner.
    const isHogged = (this.#all.heaviest?.bytes ?? 0) > this.maxBytes * FAIR_SHARE;
    while (this.bytes > this.maxBytes) {
      if (!isHogged && this.#dropIfIdle(this.#all, LONG_IDLE)) continue;
      const course = this.#all.heaviest?.heaviest;
      if (!course) return;
      if (!this.#dropIfIdle(course, LONG_IDLE)) this.delete(course.heaviest?.idlest?.key ?? "");
    }
  }

  #dropIfIdle({ idlest }: Group<Value>, ms: number): boolean {
    if (!idlest || Date.now() - idlest.usedAt < ms) return false;
    this.delete(idlest.key);
    return true;
  }
}
