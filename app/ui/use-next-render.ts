import { useEffect, useState } from "react";

/** Returns a function whose promise resolves once the state that has been set so far is in the document. */
export function useNextRender(): () => Promise<void> {
  const [waiting, setWaiting] = useState<(() => void)[]>([]);
  useEffect(() => {
    if (waiting.length === 0) return;
    for (const resolve of waiting) resolve();
    setWaiting((all) => all.filter((resolve) => !waiting.includes(resolve)));
  }, [waiting]);
  return () => new Promise((resolve) => setWaiting((all) => [...all, resolve]));
}
