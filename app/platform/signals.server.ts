/** Calls `stop` once when the process is told to end. It replaces other handlers, which would close only their own part. */
export function onStopSignal(stop: () => unknown): void {
  let isStopping = false;
  const stopOnce = (): void => {
    if (!isStopping) stop();
    isStopping = true;
  };
  for (const signal of ["SIGTERM", "SIGINT"] as const) process.removeAllListeners(signal).on(signal, stopOnce);

  // npm passes a signal to its shell, and some shells die without passing it on.
  const shell = process.ppid;
  const isRunByNpm = ["start", "dev"].includes(process.env.npm_lifecycle_event ?? "");
  if (isRunByNpm) setInterval(() => process.ppid === shell || stopOnce(), 200).unref();
}
