export const STEPS = {
  about: "About you",
  "work-sample": "Work sample",
  tools: "Tools",
  process: "Process",
  impact: "Impact",
  resume: "Resume and review",
};

export type Step = keyof typeof STEPS;

export const STEP_NAMES = Object.keys(STEPS) as Step[];

export const WIZARD_TOOLS = ["Articulate", "Captivate", "Camtasia", "Storyline", "Rise", "Adobe XD", "Figma", "H5P"];

/** The draft, by form field. */
export interface Answers {
  name: string;
  professional_title: string;
  bio: string;
  title: string;
  description: string;
  course_zip_held: string;
  tools: string[];
  process_statement: string;
  impact_statement: string;
  resume_held: string;
}

export function stepPath(step: Step): string {
  return `/wizard/${step}`;
}

export function adjacentStep(step: Step, by: 1 | -1): Step {
  return STEP_NAMES[STEP_NAMES.indexOf(step) + by] ?? step;
}

/** What the work sample lacks, when it has been started and so would be missed. */
export function missingFromSample({ title, description, course_zip_held: file }: Answers): string | undefined {
  if (Boolean(title) === Boolean(file)) return !title && description ? "a title and a file" : undefined;
  return title ? "a file" : "a title";
}
