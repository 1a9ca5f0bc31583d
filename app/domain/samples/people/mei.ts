import type { Sample } from "../sample";

export const mei: Sample = {
  username: "mei",
  name: "Mei Halloran",
  title: "Security awareness and learning analytics",
  theme: "nocturne",
  availability: "both",
  bio: "I build security training that treats staff as colleagues, and I instrument it so that we learn which wrong answers are tempting.",
  processStatement:
    "A rough prototype in the first week, real data by the third, and no screen that I cannot explain with a number.",
  skills: ["xAPI", "SAM", "Learning Analytics", "Simulations"],
  work: [
    {
      id: "invoice",
      title: "The urgent invoice",
      description: "A payment-fraud scenario that reports each choice as it is made.",
      role: "Designer and xAPI developer",
      audience: "85 finance staff",
      client: "A housing charity",
      kind: "client",
      year: 2026,
      tools: ["HTML", "JavaScript"],
      tags: ["xAPI", "Simulations"],
      cover: "invoice",
      course: "invoice",
      template: "sam",
      story: {
        "The problem":
          "Staff had been taught to look for bad spelling and strange addresses. The fraud that nearly worked had neither.",
        "What I made":
          "A flawless email and three ways to check it, of which only one is a real check. Press Simulate LMS to see what it reports.",
      },
      phases: {
        sam_preparation:
          "In a half-day start with finance and IT we agreed on one behaviour: confirm any change of bank details by a number already on file.",
        sam_design:
          "The first paper prototype asked “Is this a scam?”, and everyone said yes. Asking what they would do next made it a real decision.",
        sam_development:
          "The alpha showed that many people rang the number in the email. That option got its own consequence in the beta.",
      },
      pictures: [
        {
          file: "choices",
          place: "sam_development",
          title: "First choices in the alpha",
          caption: "Most people did check. They checked with the fraudster.",
          alt: "A bar chart: 46% rang the number in the email, 23% replied, and 31% used their own records.",
        },
      ],
      outcome: "In an announced drill six weeks later, most staff confirmed the change by a number on file.",
      measures: [
        { label: "Staff who check by a known number", before: "31%", after: "82%", level: 3, basis: "measured" },
        { label: "Time to report a suspect email", before: "190 min", after: "25 min", level: 3, basis: "measured" },
      ],
    },
    {
      id: "signals",
      title: "What the clicks were telling us",
      description: "An evaluation plan for a year of awareness training.",
      role: "Evaluation lead",
      audience: "The security committee",
      kind: "concept",
      year: 2025,
      tools: ["Microsoft Excel"],
      tags: ["Evaluation", "Learning Analytics"],
      cover: "choices",
      template: "free",
      story: {
        "The problem": "A completion rate of 99% said nothing about risk.",
        "What I propose":
          "Report first choices and time to report, by team and never by person, so that nobody has a reason to hide a mistake.",
      },
      pictures: [
        {
          file: "choices",
          place: "work",
          title: "One chart for the committee",
          caption: "It takes the place of a nine-page completion report.",
          alt: "A bar chart of three first choices, with the safe one marked.",
        },
      ],
      outcome: "",
      measures: [],
    },
  ],
};
