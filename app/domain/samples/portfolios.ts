import type { Theme } from "../portfolios/themes";
import type { Portfolio } from "../portfolios/views";

type Work = [id: string, title: string, summary: string, tags: string[]];

/** Invented people and work, to show the product. They are not members, and each screen labels them as samples. */
function sample(username: string, name: string, title: string, theme: Theme, work: Work[]): Portfolio {
  const author = { id: username, username, name };
  const card = {
    author,
    year: null,
    isProtected: false,
    isFeatured: false,
    isHidden: false,
    visibility: "public",
    cover: null,
    createdAt: new Date(0),
  } as const;
  const unsaid = {
    avatar: null,
    bio: "",
    skills: [],
    tools: [],
    linkedin: "",
    website: "",
    processStatement: "",
    impactStatement: "",
    resume: null,
  };
  return {
    ...author,
    ...unsaid,
    title,
    theme,
    isOwn: false,
    projects: work.map(([id, title, summary, tags], index) => ({
      ...card,
      palette: (name.length + index * 2) % 6,
      id,
      title,
      summary,
      tags,
    })),
  };
}

export const SAMPLES: [Portfolio, ...Portfolio[]] = [
  sample("amara", "Amara Lindqvist", "Learning designer for frontline teams", "studio", [
    [
      "ladders",
      "Before you climb",
      "A five-minute ladder check for warehouse crews, built around one hard decision.",
      ["Safety Training", "Microlearning"],
    ],
    ["handover", "The ninety-second handover", "A pocket job aid that replaced a slide deck.", ["Job Aids"]],
  ]),
  sample("tomas", "Tomás Okafor", "Instructional designer, customer experience", "editorial", [
    [
      "refund",
      "The refund call",
      "A branching conversation in which support agents practise saying no.",
      ["Branching Scenarios"],
    ],
    ["coaching", "Coaching from call notes", "A facilitator guide for team leads.", ["Facilitation"]],
  ]),
  sample("mei", "Mei Halloran", "Security awareness and learning analytics", "nocturne", [
    [
      "invoice",
      "The urgent invoice",
      "A phishing scenario that reports each choice as it is made.",
      ["xAPI", "Simulations"],
    ],
    [
      "signals",
      "What the clicks were telling us",
      "An evaluation plan for a year of awareness training.",
      ["Evaluation"],
    ],
  ]),
  sample("jonah", "Jonah Reyes", "Teacher turned instructional designer", "studio", [
    ["rubrics", "Rubrics students can read", "Coursework: a workshop for new lecturers.", ["Higher Education"]],
    ["first-week", "A better first week", "A concept for onboarding library volunteers.", ["Onboarding"]],
  ]),
];
