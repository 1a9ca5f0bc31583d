import { setTimeout as sleep } from "node:timers/promises";

// Reads a page over and over, and prints its longest wait once its input closes. It has a process of its own, so that
// the time that the benchmark spends sending is not counted.
const [, , page = ""] = process.argv;
const read = async (): Promise<string> => (await fetch(page)).text();
let [isWanted, longestWait] = [true, 0];
process.stdin.on("end", () => (isWanted = false)).resume();

await read();
console.log("ready");
for (; isWanted; await sleep(20)) {
  const began = performance.now();
  await read();
  longestWait = Math.max(longestWait, performance.now() - began);
}
console.log(longestWait);
