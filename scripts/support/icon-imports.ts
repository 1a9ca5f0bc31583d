import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FOLDER = "lucide-react/dist/esm";

/**
 * Imports each icon from its own file. Through the library's index every page seems to use every icon, so all of them
 * would be in the script that pages share.
 */
export function iconImports(): Plugin {
  const index = readFileSync(createRequire(import.meta.url).resolve(`${FOLDER}/lucide-react.mjs`), "utf8");
  const files = new Map<string, string>();
  for (const [, names = "", file = ""] of index.matchAll(/^export \{(.*)\} from '\.(\/icons\/.*)';/gm))
    for (const [, name = ""] of names.matchAll(/default as (\w+)/g)) files.set(name, FOLDER + file);

  const importOf = (specifier: string): string => {
    const [name = "", local = name] = specifier.trim().split(" as ");
    return files.has(name)
      ? `import ${local} from "${files.get(name)}";`
      : `import { ${specifier} } from "lucide-react";`;
  };
  return {
    name: "icon-imports",
    apply: (_config, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    transform(code, id) {
      if (!id.includes("/app/") || !code.includes('"lucide-react"')) return undefined;
      const direct = code.replace(/import \{([^}]+)\} from "lucide-react";/g, (_whole, specifiers: string) =>
        specifiers
          .split(",")
          .filter((one) => one.trim())
          .map(importOf)
          .join(""),
      );
      return { code: direct, map: null };
    },
  };
}
