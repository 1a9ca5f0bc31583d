import { ALL_PHASES } from "./process";

/** The parts of the project's form, in order. */
export const SECTIONS = {
  work: "The work",
  details: "Details",
  "write-up": "Write-up",
  process: "Process",
  impact: "Impact",
  cover: "Cover",
  access: "Who can see it",
};

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

const FIELDS: [Section, RegExp][] = [
  ["work", /^(title|description|course_zip|remove_course|launch_page|work_)/],
  ["details", /^(role|audience|kind|client|year|url|tags|tools)$/],
  ["write-up", /^(content|word_file)/],
  ["process", new RegExp(`^(process_|${ALL_PHASES.map(({ key }) => key).join("|")})`)],
  ["impact", /^(impact_|metric\d|timeSaved|costReduced|engagementIncrease|completionRate)/],
  ["cover", /^(project_image|image_url|remove_image)/],
  ["access", /^(visibility|allow_download)$|password/],
];

export function sectionOfField(field: string): Section | undefined {
  return FIELDS.find(([, pattern]) => pattern.test(field))?.[0];
}

/** The section that an address's query names. The first needs no name. */
export function sectionIn(query: URLSearchParams): Section {
  return SECTION_NAMES.find((name) => name === query.get("section")) ?? "work";
}

export function sectionQuery(section: Section = "work"): string {
  return section === "work" ? "" : `?section=${section}`;
}
