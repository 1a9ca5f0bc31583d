// Preloaded into a server, to start its clock at CLOCK_START. Recorded sessions and grants would have expired by now.
const offset = Number(process.env.CLOCK_START) - Date.now();
const now = Date.now;
Date.now = () => now() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (Real, given) => new Real(...(given.length > 0 ? given : [Date.now()])),
});
