/** A window of the course's, with its own constructors and prototypes. */
export type CourseWindow = Window & typeof globalThis;

/** Puts `around` in the way of a function or a constructor, where the browser has it. */
export function intercept(
  owner: object | undefined,
  name: string,
  around: (proceed: () => unknown, args: unknown[], self: unknown) => unknown,
): void {
  const original = owner && Reflect.get(owner, name);
  if (!owner || typeof original !== "function") return;
  const proxy = new Proxy(original, {
    apply: (target, self, args) => around(() => Reflect.apply(target, self, args), args, self),
    construct: (target, args, made) => around(() => Reflect.construct(target, args, made), args, undefined) as object,
  });
  Reflect.set(owner, name, proxy);
}

/** Passes what a property is set to through `change`. */
export function interceptSetter(
  prototype: object,
  name: string,
  change: (value: unknown, self: Element) => unknown,
): void {
  const set = Object.getOwnPropertyDescriptor(prototype, name)?.set;
  if (!set) return;
  Object.defineProperty(prototype, name, {
    set(this: Element, value: unknown) {
      set.call(this, change(value, this));
    },
  });
}
