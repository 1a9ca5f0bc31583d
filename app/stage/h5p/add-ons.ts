import { type AddTo, appliesTo } from "./add-on-rules";
import type { H5pHost } from "./host";

interface LibraryName {
  machineName: string;
  majorVersion: number | string;
  minorVersion: number | string;
}

interface Library extends LibraryName {
  addTo?: AddTo;
  preloadedDependencies?: LibraryName[];
  preloadedJs?: { path: string }[];
  preloadedCss?: { path: string }[];
}

/**
 * Loads the libraries that `h5p.json` does not list but that ask to be added to such content, like the one that draws
 * formulas. `loaded` holds the URLs that the player has. A broken add-on is left out, and the content plays without it.
 */
export async function loadAddOns(host: H5pHost, content: unknown, loaded: string[]): Promise<void> {
  const urlOf = (folder: string): string => `${location.origin}${host.folder}/${folder}/`;
  const unloaded = new Set(host.libraries.filter((folder) => !loaded.some((url) => url.startsWith(urlOf(folder)))));
  const read = async (folder: string): Promise<Library | undefined> =>
    fetch(`${urlOf(folder)}library.json`)
      .then((response) => response.json())
      .catch(() => undefined);

  const load = async (folder: string, known?: Library): Promise<void> => {
    if (!unloaded.delete(folder)) return;
    const library = known ?? (await read(folder));
    for (const { machineName, majorVersion, minorVersion } of library?.preloadedDependencies ?? []) {
      const versioned = `${machineName}-${majorVersion}.${minorVersion}`;
      await load(host.libraries.includes(versioned) ? versioned : machineName);
    }
    await Promise.all([
      ...(library?.preloadedCss ?? []).map(({ path }) =>
        add("link", { rel: "stylesheet", href: urlOf(folder) + path }),
      ),
      ...(library?.preloadedJs ?? []).map(({ path }) => add("script", { async: false, src: urlOf(folder) + path })),
    ]);
  };

  // Most of the rest are the editor's, which a visitor should not wait for.
  const candidates = [...unloaded].filter((folder) => !folder.startsWith("H5PEditor."));
  const others = await Promise.all(candidates.map(async (folder) => ({ folder, library: await read(folder) })));
  const addOns = others.flatMap(({ folder, library }) => (library?.addTo ? [{ folder, library }] : []));
  for (const { folder, library } of addOns) {
    const isNewest = !addOns.some((other) => isLaterVersion(other.library, library));
    if (isNewest && appliesTo(library.addTo, content)) await load(folder, library).catch(console.warn);
  }
}

function isLaterVersion(one: LibraryName, other: LibraryName): boolean {
  const difference = (key: keyof LibraryName): number => Number(one[key]) - Number(other[key]);
  return one.machineName === other.machineName && (difference("majorVersion") || difference("minorVersion")) > 0;
}

function add(tag: "link" | "script", properties: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(`An add-on's file did not load: ${JSON.stringify(properties)}`));
    document.head.append(Object.assign(document.createElement(tag), properties, { onload: resolve, onerror }));
  });
}
