import { zip } from "./zip";

export function archiveOf(projects, files = {}, more = {}) {
  const index = {
    format: "coursefolio-data",
    version: 1,
    profile: { fields: { name: "Imported" } },
    projects,
    ...more,
  };
  return zip({ "coursefolio.json": JSON.stringify(index), ...files });
}
