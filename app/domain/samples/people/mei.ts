import { accentOf } from "../../portfolios/accent";
import { picture } from "../picture";
import type { Sample } from "../sample";

export const mei: Sample = {
  username: "mei",
  name: "Mei Halloran",
  title: "Security awareness and learning analytics",
  theme: "nocturne",
  availability: "both",
  look: {
    accent: accentOf("#5fe0b7"),
    type: "technical",
    grid: "features",
    wordmark: "halloran/labs",
    logo: picture("mei-logo", [96, 96]),
  },
  pitch: "A completion rate never stopped a fraud. I measure what people do next.",
  bio: "I build security training that treats staff as colleagues, and I instrument it so that we learn which wrong answers are tempting.",
  processStatement:
    "A rough prototype in the first week, real data by the third, and no screen that I cannot explain with a number.",
  skills: ["xAPI", "SAM", "Learning Analytics", "Simulations"],
  about: {
    story: [
      "I used to investigate security incidents. Nearly every one began with <strong>a careful person making a reasonable choice</strong>, and nearly all of them had passed the training.",
      "So I changed sides. My simulations report each decision, and I use the results to mend the course, never to name the person.",
    ],
    lists: {
      services: [
        {
          name: "Simulations from your own incidents",
          description: "A near miss, made anonymous and turned into five minutes of practice.",
        },
        {
          name: "An xAPI measurement plan",
          description: "What to record, what to leave out, and one report that somebody will read.",
        },
      ],
      experience: [
        {
          role: "Independent designer and developer",
          organisation: "Halloran Labs",
          period: "2023 to now",
          description: "Security simulations and learning analytics for small organisations.",
        },
        {
          role: "Security analyst",
          organisation: "Thornquay Mutual",
          period: "2018 to 2023",
          description: "Investigated reported emails, and later ran the awareness programme.",
        },
      ],
      certificates: [{ name: "Applied Learning Analytics", issuer: "Wrenhollow Institute", year: "2022", url: "" }],
    },
  },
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
