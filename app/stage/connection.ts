import type { Lms } from "./lms";

const RETRY_MS = 3000;

async function isReachable(): Promise<boolean> {
  // Any answer will do, except a proxy's word that the site is down. This address counts no play.
  return fetch("__stage__/reachable", { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Keeps `lms.isOffline` true to the network, and opens the course again if a lost connection had stopped it. */
export function watchConnection(lms: Lms): void {
  let isWaiting = false;

  async function check(): Promise<void> {
    const isBack = await isReachable();
    const wasStopped = lms.isOffline && lms.phase === "broken";
    lms.setOffline(!isBack);
    if (isBack && wasStopped) lms.retry();
    if (isBack || isWaiting) return;
    isWaiting = true;
    setTimeout(() => {
      isWaiting = false;
      void check();
    }, RETRY_MS);
  }

  addEventListener("offline", check);
  addEventListener("online", check);
  lms.addEventListener("unreachable", check);
  // The browser's error page is of another origin, as is a site that the course has gone to on purpose.
  lms.addEventListener("page", async () => {
    if (!lms.page() && !(await isReachable())) lms.fail();
  });
}
