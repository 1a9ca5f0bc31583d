// Preloaded into a server, to stop its date at the moment that it starts. Timers stay real.
import { mock } from "node:test";

mock.timers.enable({ apis: ["Date"], now: Date.now() });
