import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False on the server and during hydration, so the first markup is the one that works without scripts. */
export function useScripted(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
