export interface Phase {
  /** Also the name of its form field. */
  key: string;
  name: string;
  prompt: string;
}

const phase = (key: string, name: string, prompt: string): Phase => ({ key, name, prompt });

export const TEMPLATES = {
  free: { name: "Free-form", about: "Your own structure, in the Process text above.", phases: [] },
  addie: {
    name: "ADDIE",
    about: "Five phases, from analysis to evaluation.",
    phases: [
      phase(
        "addie_analyze",
        "Analyze",
        "What was going wrong, for whom, and how did you know that training could help?",
      ),
      phase("addie_design", "Design", "Which approach did you choose, and what did you rule out?"),
      phase("addie_develop", "Develop", "What did you build, and what changed after review or testing?"),
      phase("addie_implement", "Implement", "How did it reach the learners, and who helped?"),
      phase("addie_evaluate", "Evaluate", "What did you measure, and what would you do differently?"),
    ],
  },
  sam: {
    name: "SAM",
    about: "Prepare, then design and develop in short rounds.",
    phases: [
      phase("sam_preparation", "Preparation", "What did you learn beforehand, and what came out of the Savvy Start?"),
      phase("sam_design", "Iterative design", "What did each prototype test, and what did reviewers change?"),
      phase("sam_development", "Iterative development", "How did it grow from design proof to alpha, beta and gold?"),
    ],
  },
  action: {
    name: "Action mapping",
    about: "Work back from a business goal to the least that people need to know.",
    phases: [
      phase("action_goal", "Business goal", "Which measure had to move, by how much, and by when?"),
      phase(
        "action_actions",
        "What people need to do",
        "Which actions reach the goal, and why were they not happening?",
      ),
      phase("action_practice", "Practice activities", "Which realistic decisions do learners practise?"),
      phase("action_information", "Essential information", "What did you keep, and what did you leave out?"),
    ],
  },
} satisfies Record<string, { name: string; about: string; phases: Phase[] }>;

export type Template = keyof typeof TEMPLATES;

export const TEMPLATE_NAMES = Object.keys(TEMPLATES) as Template[];
export const ALL_PHASES: Phase[] = Object.values(TEMPLATES).flatMap(({ phases }): Phase[] => phases);

/** The names of a project's rich-text fields. */
export const RICH_TEXTS = ["content", "process_details", "impact_summary", ...ALL_PHASES.map(({ key }) => key)];

export const PROJECT_KINDS = { client: "Client work", concept: "Concept", coursework: "Coursework" };

export type ProjectKind = keyof typeof PROJECT_KINDS | "";
