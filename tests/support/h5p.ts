export const libraryNamed = (machineName, minorVersion = 0) => ({ machineName, majorVersion: 1, minorVersion });

/** The files of one more library for `h5pFiles`. Its script adds its name and version to `window.ran`. */
export function libraryFiles(name, definition = {}) {
  const library = { ...libraryNamed(name), preloadedJs: [{ path: "main.js" }], ...definition };
  const folder = `${name}-1.${library.minorVersion}`;
  return {
    [`${folder}/library.json`]: JSON.stringify(library),
    [`${folder}/main.js`]: `(window.ran ??= []).push("${folder}");`,
  };
}

export const addedTo = (regex) => ({ addTo: { content: { types: [{ text: { regex } }] } } });
