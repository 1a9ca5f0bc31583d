import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** A Chromium that can reach this machine and nothing else. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium() ?? installChromium(),
    args: [
      "--disable-quic",
      "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  };
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM_PATH ?? "", chromium.executablePath(), ...onPath, ...USUAL_PLACES].find(existsSync);
}

function installChromium(): string {
  const attempts: string[][][] = [
    [[process.execPath, "node_modules/playwright/cli.js", "install", "--no-shell", "chromium"]],
  ];
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    attempts.unshift([
      ["apt-get", "update", "-qq"],
      ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"],
    ]);
  }
  console.log("No Chromium was found, so one is being installed.");
  for (const commands of attempts) {
    try {
      for (const [command = "", ...args] of commands) {
        execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
      }
    } catch (error) {
      console.error(String(error));
    }
    const installed = findChromium();
    if (installed) return installed;
  }
  throw new Error("Chromium could not be installed. Install Chromium or Chrome, or set CHROMIUM_PATH to one.");
}
