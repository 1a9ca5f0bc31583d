import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "./programs";

export interface Setup {
  driver: string;
  capabilities: Record<string, unknown>;
  needsDisplay: boolean;
}

export interface ProxySettings {
  /** A host and port. */
  address: string;
  /** The hosts that are reached directly. */
  except: string[];
}

/** Each writes its settings into an empty home folder. */
export const ENGINES = { webkit, firefox } satisfies Record<string, (home: string, proxy: ProxySettings) => Setup>;

const NEEDS = [
  { name: "WebKitWebDriver", path: findProgram("WebKitWebDriver"), from: "Debian's webkit2gtk-driver" },
  { name: "WebKit's MiniBrowser", path: findMiniBrowser(), from: "Debian's webkit2gtk-driver" },
  { name: "Xvfb", path: findProgram("Xvfb"), from: "Debian's xvfb" },
  { name: "Firefox", path: findFirefox(), from: "Debian's firefox-esr" },
  { name: "geckodriver", path: findProgram("geckodriver"), from: "it from conda-forge or Mozilla, on the PATH" },
];

export function missingPrograms(): string[] {
  return NEEDS.filter(({ path }) => !path).map(({ name, from }) => `${name} was not found. Install ${from}.`);
}

function webkit(home: string, { address, except }: ProxySettings): Setup {
  // Without this, the toolbar keeps the window wider than a phone.
  write(
    join(home, ".config/gtk-3.0/gtk.css"),
    "* { min-width: 0; padding-left: 0; padding-right: 0; margin-left: 0; margin-right: 0; }",
  );
  write(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  // Given WebDriver's `noProxy` capability instead, WebKitGTK 2.50 often crashes as it starts.
  const args = ["--automation", `--proxy=http://${address}`, ...except.map((host) => `--ignore-host=${host}`)];
  return {
    driver: "WebKitWebDriver",
    capabilities: { "webkitgtk:browserOptions": { binary: findMiniBrowser(), args } },
    needsDisplay: true,
  };
}

function firefox(home: string, { address, except }: ProxySettings): Setup {
  // Without this, the window is at least 500 px wide.
  const profile = join(home, "profile");
  write(join(profile, "chrome/userChrome.css"), ":root { min-width: 0 !important; }");
  const prefs = {
    "toolkit.legacyUserProfileCustomizations.stylesheets": true,
    "ui.prefersReducedMotion": 1,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "app.update.disabledForTesting": true,
  };
  return {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless", "-profile", profile], prefs },
      proxy: { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: except },
    },
    needsDisplay: false,
  };
}

function findMiniBrowser(): string | undefined {
  const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib").map((name) => join("/usr/lib", name)) : [];
  return [...libraries, "/usr/libexec"].map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser")).find(existsSync);
}

function findFirefox(): string | undefined {
  return findProgram("firefox-esr", "firefox");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
