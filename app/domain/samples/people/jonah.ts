import type { Sample } from "../sample";

export const jonah: Sample = {
  username: "jonah",
  name: "Jonah Reyes",
  title: "Teacher turned instructional designer",
  theme: "studio",
  availability: "roles",
  bio: "After nine years of teaching history I am finishing a certificate in learning design. These are my first two projects outside a school.",
  processStatement: "",
  skills: ["Assessment Design", "Curriculum Design", "Facilitation"],
  work: [
    {
      id: "rubrics",
      title: "Rubrics students can read",
      description: "A one-hour workshop for new lecturers.",
      role: "Designer and facilitator",
      audience: "14 new lecturers",
      kind: "coursework",
      year: 2026,
      tools: ["Google Slides"],
      tags: ["Higher Education", "Assessment Design"],
      cover: "rubric",
      template: "addie",
      story: {
        "The problem": "Students could not tell “good” from “very good” in a rubric, and neither could two markers.",
        "What I made": "A workshop in which lecturers rewrite one row of their own rubric and test it on a partner.",
      },
      phases: {
        addie_analyze: "I asked six students to explain a rubric back to me. Every one stalled on the adjectives.",
        addie_design: "One rule, practised three times: describe what the work does.",
        addie_evaluate:
          "Pairs marked the same essay before and after. It is a small group, so I read the result as a reason to run it again.",
      },
      pictures: [
        {
          file: "rubric",
          place: "work",
          title: "One row, rewritten",
          caption: "The second version can be checked against the page.",
          alt: "A rubric row before and after: adjectives such as good are replaced by actions such as quotes a source.",
        },
      ],
      outcome: "Markers agreed more often once the rubric named things that they could point to.",
      measures: [{ label: "Pairs who gave the same grade", before: "3", after: "6", level: 2, basis: "measured" }],
    },
    {
      id: "first-week",
      title: "A better first week",
      description: "A concept for welcoming library volunteers.",
      role: "Designer",
      audience: "Library volunteers",
      kind: "concept",
      year: 2026,
      tools: ["Canva"],
      tags: ["Onboarding"],
      cover: "week",
      template: "free",
      story: {
        "The idea":
          "Five short shifts, each ending with one thing that the volunteer can do alone. The handbook arrives last.",
      },
      pictures: [
        {
          file: "week",
          place: "work",
          title: "The week on one page",
          caption: "Each day has one outcome.",
          alt: "Five cards, Monday to Friday: greet, shelve, lend, find and lead.",
        },
      ],
      outcome: "Not yet tried. The figure is a target.",
      measures: [
        {
          label: "Volunteers still active after three months",
          before: "55%",
          after: "75%",
          level: 4,
          basis: "projected",
        },
      ],
    },
  ],
};
