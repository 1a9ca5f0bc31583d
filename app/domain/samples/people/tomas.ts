import { accentOf } from "../../portfolios/accent";
import { picture } from "../picture";
import type { Sample } from "../sample";

export const tomas: Sample = {
  username: "tomas",
  name: "Tomás Okafor",
  title: "Instructional designer, customer experience",
  theme: "editorial",
  availability: "freelance",
  look: {
    accent: accentOf("#2f5d46"),
    type: "literary",
    grid: "rows",
    wordmark: "Said Aloud",
    logo: picture("tomas-logo", [96, 96]),
  },
  pitch: "Your agents will have the hard conversation either way. I write the rehearsal.",
  bio: "I answered support calls for four years before I trained anyone to. Now I write conversations that let people make their mistakes where no customer can hear.",
  processStatement:
    "I start from one number that the business wants to move, and from real transcripts. If a line would not be said aloud, it does not go in.",
  skills: ["Branching Scenarios", "Action Mapping", "Scriptwriting", "Facilitation"],
  about: {
    story: [
      "On the phones I kept a notebook of sentences that calmed people down. <em>Not one of them was in the script.</em>",
      "That notebook became <strong>Said Aloud</strong>, my one-person studio. I take on two clients at a time, and begin by listening to their calls.",
    ],
    lists: {
      services: [
        {
          name: "A call review",
          description:
            "I read sixty of your transcripts and tell you which moment is worth practising, or that training will not help.",
        },
        {
          name: "A branching conversation",
          description: "Written from real calls, read aloud with your agents, and ready for your LMS in six weeks.",
        },
        { name: "Coaching for team leaders", description: "A short workshop, and a guide to keep beside the headset." },
      ],
      experience: [
        {
          role: "Writer and designer",
          organisation: "Said Aloud",
          period: "2023 to now",
          description: "Conversation practice for support teams.",
        },
        {
          role: "Support agent, then trainer",
          organisation: "Pellwick Home",
          period: "2016 to 2023",
          description: "Four years on the phones, and three helping new colleagues through their first calls.",
        },
      ],
    },
  },
  work: [
    {
      id: "refund",
      title: "The refund call",
      description: "A branching conversation in which support agents practise saying no.",
      role: "Lead designer and scriptwriter",
      audience: "140 support agents",
      client: "A kitchenware retailer",
      kind: "client",
      year: 2026,
      tools: ["Twine", "HTML"],
      tags: ["Branching Scenarios", "Customer Service"],
      cover: "refund",
      course: "refund",
      template: "action",
      story: {
        "The problem":
          "Nearly one refused refund in four went to a manager. Agents either hid behind the policy or hinted at a refund that they could not give.",
        "What I made":
          "A call with three believable openings. Each plays out as it would on the phone, and only then is it explained.",
      },
      phases: {
        action_goal:
          "Halve the share of refused refunds that reach a manager, within a quarter, without giving more refunds.",
        action_actions:
          "In sixty transcripts, the calls that ended well all did three things in the same order. Agents skipped the clear no because it felt rude.",
        action_practice:
          "I wrote the wrong answers first, lifted from real calls, and tested the script aloud with two agents.",
        action_information:
          "The eleven-page returns policy became one screen. The rest stayed in the knowledge base, where agents already look.",
      },
      pictures: [
        {
          file: "action-map",
          place: "action_actions",
          title: "The action map",
          caption: "Anything that did not connect to the goal was cut.",
          alt: "A map from the goal of halving escalations, through three actions, to one practice call.",
        },
      ],
      outcome:
        "Escalations fell and refunds did not rise. The team that had not yet taken the course stayed where it was.",
      measures: [
        { label: "Refusals that reach a manager", before: "23%", after: "11%", level: 4, basis: "measured" },
        { label: "Calls with a clear no", before: "38%", after: "74%", level: 3, basis: "measured" },
      ],
    },
    {
      id: "coaching",
      title: "Coaching from call notes",
      description: "A facilitator guide that fits a team lead’s twenty spare minutes.",
      role: "Designer and facilitator",
      audience: "12 team leads",
      client: "A kitchenware retailer",
      kind: "client",
      year: 2025,
      tools: ["Google Docs"],
      tags: ["Facilitation", "Coaching"],
      cover: "guide",
      template: "free",
      story: {
        "The problem": "Leads were told to coach every week, and given no time to prepare.",
        "What I made": [
          "A four-page guide, built around one plan that turns any recorded call into a twenty-minute session.",
          "[figure:guide]",
        ],
        "How leads learnt it": [
          "I briefed them with four slides, and gave the rest of the hour to coaching each other.",
          "[figure:slides]",
        ],
      },
      pieces: [
        {
          media: "handbook",
          posterSize: [1400, 1980],
          title: "Facilitator guide",
          caption: "Four sample pages: the set-up, the session, what to try when it stalls, and a sheet for notes.",
        },
        {
          media: "slides",
          posterSize: [1440, 810],
          title: "Briefing slides",
          caption: "A sample deck of four slides.",
        },
      ],
      process: "I ran the first three sessions myself, then watched leads run them and cut whatever they skipped.",
      pictures: [
        {
          file: "guide",
          place: "work",
          title: "The session plan",
          caption: "The agent speaks first, and for longest.",
          alt: "A twenty-minute plan in four steps: listen, ask, replay and agree.",
        },
      ],
      outcome: "Coaching became a habit once it needed no preparation.",
      measures: [{ label: "Agents coached each week", before: "30%", after: "85%", level: 3, basis: "measured" }],
    },
  ],
};
