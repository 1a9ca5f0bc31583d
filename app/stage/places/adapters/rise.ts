import type { Adapter } from "./adapter";

export const adapter: Adapter = { current: () => undefined, goTo() {} };
