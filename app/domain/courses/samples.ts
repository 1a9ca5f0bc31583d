/** The courses in `samples/`, which the build packages. They belong to no member and have no row. */
export const SAMPLE_COURSES = {
  ladder: { title: "Before you climb", standard: "scorm12" },
  refund: { title: "The refund call", standard: "scorm2004" },
  invoice: { title: "The urgent invoice", standard: "xapi" },
} as const;

export type SampleCourse = keyof typeof SAMPLE_COURSES;

/** Plain pages, each a folder in `samples/pages`. They are packaged too, and framed as an outside piece is. */
export const SAMPLE_PAGES = {
  shift: { title: "Monday: greet", standard: "web" },
} as const;

export type SamplePage = keyof typeof SAMPLE_PAGES;

export const SAMPLE_PACKAGES = { ...SAMPLE_COURSES, ...SAMPLE_PAGES };

type SamplePackage = keyof typeof SAMPLE_PACKAGES;

const PREFIX = "samplecourse";

/** In the shape of any package's id. */
export function samplePackageId(name: SamplePackage): string {
  return (PREFIX + name).padEnd(20, "0");
}

export function findSampleById(id: string): SamplePackage | undefined {
  return id.startsWith(PREFIX)
    ? (Object.keys(SAMPLE_PACKAGES) as SamplePackage[]).find((name) => samplePackageId(name) === id)
    : undefined;
}
