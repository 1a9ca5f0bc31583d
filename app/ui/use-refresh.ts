import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";

/** Loads the page's data again at this interval, while the site can be reached. Without an interval it does nothing. */
export function useRefresh(everyMs: number | undefined): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (!everyMs) return;
    // A load that fails would replace the page with an error.
    const refresh = () =>
      fetch("/up").then(
        ({ ok }) => ok && revalidate(),
        () => {},
      );
    const timer = setInterval(() => document.hidden || refresh(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, revalidate]);
}
