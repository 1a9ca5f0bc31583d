import { accentOf } from "../../portfolios/accent";
import { picture } from "../picture";
import type { Sample } from "../sample";

export const jonah: Sample = {
  username: "jonah",
  name: "Jonah Reyes",
  title: "Teacher turned instructional designer",
  theme: "studio",
  availability: "roles",
  look: { accent: accentOf("#5b3fb0"), type: "friendly", grid: "grid", wordmark: "", logo: null },
  banner: picture("jonah-banner", [1600, 400]),
  pitch: "Nine years of teenagers taught me to explain things clearly. Now I do it for adults.",
  bio: "After nine years of teaching history I am finishing a certificate in learning design. These are my first two projects outside a school.",
  processStatement: "",
  skills: ["Assessment Design", "Curriculum Design", "Facilitation"],
  about: {
    story: [
      "A class of thirty tells you at once when a lesson is not working. I learnt to <strong>plan backwards from what they should be able to do</strong>, and only later found that this was a profession.",
      "I am looking for my first design role, on a team that gives honest feedback.",
    ],
    lists: {
      experience: [
        {
          role: "History teacher",
          organisation: "Marlowe Fen School",
          period: "2016 to 2025",
          description: "Rewrote three years of the curriculum, and mentored five new teachers.",
        },
      ],
      certificates: [
        { name: "Certificate in Learning Design", issuer: "Eastwold College", year: "In progress", url: "" },
        { name: "Secondary Teaching Diploma", issuer: "Eastwold College", year: "2016", url: "" },
      ],
    },
  },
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
        "What I made": [
          "A workshop in which lecturers rewrite one row of their own rubric and test it on a partner. By the end of the hour, each of them can:",
          "- find the words in a rubric that two markers would read differently\n- replace each with something that the work does\n- check the new row against a real essay",
          "[figure:workshop-hour]",
        ],
        "From adjectives to actions": [
          "The handout gives three worked examples. The test for each is whether a student could point to it on the page.",
          [
            ["It used to say", "It now says"],
            ["Very good use of sources", "Weighs two sources against each other"],
            ["Clear and convincing", "States a claim and answers one objection"],
            ["Well organised", "Opens each paragraph with its point"],
          ],
        ],
        "Did markers agree?": [
          "Seven pairs graded one essay with the old row, and again with the new. The pair who still differed had kept the word “appropriate”.",
          "[figure:agreement]",
        ],
      },
      phases: {
        addie_analyze: "I asked six students to explain a rubric back to me. Every one stalled on the adjectives.",
        addie_design: "One rule, practised three times: describe what the work does.",
        addie_evaluate:
          "Pairs marked the same essay before and after. It is a small group, so I read the result as a reason to run it again.",
      },
      pictures: [
        {
          file: "workshop-hour",
          place: "work",
          size: [1600, 600],
          title: "The hour",
          caption: "I talk for five minutes of it.",
          alt: "A timeline of sixty minutes: mark for 10, hear the rule for 5, rewrite for 25 and swap for 20.",
        },
        {
          file: "agreement",
          place: "work",
          size: [1600, 600],
          title: "Pairs who gave the same grade",
          caption: "Each circle is one pair of markers.",
          alt: "Two rows of seven circles. Three are ticked before the rewrite, and six after it.",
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
      tools: ["Canva", "HTML"],
      tags: ["Onboarding"],
      cover: "week",
      template: "free",
      story: {
        "The idea":
          "Five short shifts, each ending with one thing that the volunteer can do alone. The handbook arrives last.",
        "The prototype":
          "Monday is the only day that I have built. Three visitors come to the desk, and the volunteer chooses what to say to each. I want to learn whether that is enough to make the first real greeting easier.",
      },
      pictures: [],
      pieces: [
        {
          page: "shift",
          title: "Monday’s shift",
          caption: "A clickable sample. It is served by this site, and framed as a Figma or Genially link would be.",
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
