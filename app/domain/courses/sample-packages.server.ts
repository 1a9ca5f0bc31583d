import type { Package } from "./packages.server";
import { findSampleById, SAMPLE_PACKAGES } from "./samples";

const LOADED_AT = new Date();

export function samplePackage(id: string): Package | undefined {
  const name = findSampleById(id);
  if (!name) return undefined;
  const { title, standard } = SAMPLE_PACKAGES[name];
  const part = { id: `https://coursefolio.invalid/samples/${name}`, title, path: "index.html", suffix: "" };
  return {
    id,
    ownerId: "",
    projectId: null,
    name: `${name}.zip`,
    bytes: 0,
    createdAt: LOADED_AT,
    state: "current",
    foundPage: part.path,
    outline: { title, tool: null, standard, parts: [part], size: null, frameset: false, cover: null },
  };
}
