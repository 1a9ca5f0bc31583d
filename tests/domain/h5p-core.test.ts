import { expect, test } from "vitest";
import { courseOfProject } from "~/domain/projects/course.server";
import { addedTo, libraryFiles, libraryNamed } from "../support/h5p";
import { h5pFiles, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();
const needing = (majorVersion, minorVersion) => ({ coreApi: { majorVersion, minorVersion } });

async function findingsOf(files) {
  const { owner, id } = await publish({ course: zip(files) });
  return (await courseOfProject(owner, id)).checkUp.findings;
}

test("each library that plays and needs a newer core is named, with both versions", async () => {
  const files = h5pFiles({
    ...libraryFiles("H5P.Kettle", { ...needing(1, 29), preloadedDependencies: [libraryNamed("H5P.Lid")] }),
    ...libraryFiles("H5P.Lid", needing("2", "0")),
    ...libraryFiles("H5P.Formulas", { ...needing(1, 100), ...addedTo("/hot/") }),
    ...libraryFiles("H5PEditor.Kettle", needing(1, 29)),
  });
  expect(await findingsOf(within("Quiz/", files))).toMatchObject([
    {
      kind: "core",
      level: "problem",
      items: [
        "H5P.Kettle 1.0 needs H5P core 1.29, and this site has 1.28",
        "H5P.Formulas 1.0 needs H5P core 1.100, and this site has 1.28",
        "H5P.Lid 1.0 needs H5P core 2.0, and this site has 1.28",
      ],
    },
  ]);
});

test.each([needing(1, 28), needing(1, 3), needing(0, 99), needing("new", {}), { coreApi: null }])(
  "a library with %j is not reported",
  async (definition) => {
    expect(await findingsOf(h5pFiles(libraryFiles("H5P.Kettle", definition)))).toEqual([]);
  },
);

test("the server never runs an add-on's pattern", async () => {
  const files = h5pFiles({
    "content/content.json": JSON.stringify({ question: `${"a".repeat(100)}!` }),
    ...libraryFiles("H5P.Endless", addedTo("/^(a+)+$/")),
  });
  expect(await findingsOf(files)).toEqual([]);
});
