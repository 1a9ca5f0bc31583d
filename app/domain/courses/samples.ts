/** The courses in `samples/`, which the build packages. They belong to no member and have no row. */
export const SAMPLE_COURSES = {
  ladder: { title: "Before you climb", standard: "scorm12" },
  refund: { title: "The refund call", standard: "scorm2004" },
  invoice: { title: "The urgent invoice", standard: "xapi" },
} as const;

export type SampleCourse = keyof typeof SAMPLE_COURSES;

const PREFIX = "samplecourse";

/** In the shape of any package's id. */
export function samplePackageId(name: SampleCourse): string {
  return (PREFIX + name).padEnd(20, "0");
}

export function findSampleById(id: string): SampleCourse | undefined {
  return id.startsWith(PREFIX)
    ? (Object.keys(SAMPLE_COURSES) as SampleCourse[]).find((name) => samplePackageId(name) === id)
    : undefined;
}
