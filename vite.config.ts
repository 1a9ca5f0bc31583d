import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import { defineConfig, type Rollup } from "vite";
import manifest from "./package.json" with { type: "json" };
import remixConfig from "./remix.config.js";
import { iconImports } from "./scripts/support/icon-imports";

declare module "@remix-run/node" {
  interface Future {
    v3_singleFetch: true;
  }
}

const PROJECT_PAGE = /\/app\/(routes\/project\.\$id|root|entry\.client)\.tsx$/;
const OTHER_PAGES = /\/app\/(routes\/(_index|portfolio\.\$username|search|login)|root|entry\.client)\.tsx$/;

/** A project's page loads two files: what it shares with other pages, and the rest. As thirty, they compress worse. */
const chunkOf: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const importers = new Set(getModuleInfo(id)?.importers);
  for (const importer of importers) for (const next of getModuleInfo(importer)?.importers ?? []) importers.add(next);
  const isIn = (pages: RegExp): boolean => [...importers].some((importer) => pages.test(importer));
  return isIn(PROJECT_PAGE) ? (isIn(OTHER_PAGES) ? "site" : "project") : undefined;
};

/** Routes with no screen have no browser code, libraries' comments are their own, and the server is one file anyway. */
function isHarmless({ code, id, plugin }: Rollup.RollupLog, isServer: boolean): boolean {
  if (code === "INVALID_ANNOTATION") return Boolean(id?.includes("node_modules"));
  return code === "EMPTY_BUNDLE" || (isServer && plugin === "vite:reporter");
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [remix(remixConfig), iconImports()],
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  // Each library repeats its notice for every file. The build writes them all, in full, to /licences.txt.
  esbuild: { legalComments: "none" },
  // The Content-Security-Policy allows no data: fonts, so nothing is inlined.
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      onwarn: (warning, warn) => isHarmless(warning, Boolean(isSsrBuild)) || warn(warning),
      output: isSsrBuild ? {} : { manualChunks: chunkOf },
    },
  },
  // An installed site has no development dependencies, so the server build carries the parts of them that it uses.
  ssr: command === "build" ? { noExternal: true, external: Object.keys(manifest.dependencies) } : {},
  optimizeDeps: {
    // Without these, Vite finds each dependency at its first use, and reloads the page.
    entries: ["app/entry.client.tsx", "app/{components,ui}/**/*.tsx"],
    include: ["zod"],
    // Remix looks for styles through the server's imports, which would have Vite bundle those for the browser.
    exclude: Object.keys(manifest.dependencies).filter((name) => !/^(react|@remix-run\/react|zod)/.test(name)),
  },
}));
