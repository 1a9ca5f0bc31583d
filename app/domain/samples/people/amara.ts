import { accentOf } from "../../portfolios/accent";
import { picture } from "../picture";
import type { Sample } from "../sample";

export const amara: Sample = {
  username: "amara",
  name: "Amara Lindqvist",
  title: "Learning designer for frontline teams",
  theme: "studio",
  availability: "roles",
  look: {
    accent: accentOf("#f26b3a"),
    type: "modern",
    grid: "tiles",
    wordmark: "",
    logo: picture("amara-logo", [96, 96]),
  },
  pitch: "I make training that works with gloves on, three minutes before the lorry leaves.",
  bio: "I design for people who do not sit at a desk. That means short practice on a shared phone, job aids that survive a pocket, and a good deal of time spent on the warehouse floor before I open an authoring tool.",
  processStatement:
    "I watch the work first. Then I ask what the smallest thing is that would change it, and test that with five people before building the rest.",
  skills: ["Microlearning", "Job Aids", "Needs Analysis", "ADDIE"],
  about: {
    story: [
      "My first job was picking orders on a night shift. The induction was ninety slides long, and <strong>everything useful came from the woman in the next aisle</strong>.",
      "I have been trying to design something as good as her ever since: close to hand, brief, and there at the moment that you need it.",
    ],
    lists: {
      experience: [
        {
          role: "Learning designer",
          organisation: "Harrowmere Learning",
          period: "2022 to now",
          description:
            "Safety and induction projects for warehouses and depots, from the first site visit to the follow-up.",
        },
        {
          role: "Shift trainer",
          organisation: "Kelderby Freight",
          period: "2018 to 2022",
          description: "Trained new pickers on the floor, and wrote the site's first job aids.",
        },
      ],
      certificates: [{ name: "Workplace Learning Design", issuer: "Aldermoss College", year: "2021", url: "" }],
    },
  },
  work: [
    {
      id: "ladders",
      title: "Before you climb",
      description: "A three-minute ladder check for warehouse crews, built around one hard decision.",
      role: "Sole designer and developer",
      audience: "420 pickers and packers",
      client: "A regional distributor",
      kind: "client",
      year: 2026,
      tools: ["Figma", "HTML"],
      tags: ["Safety Training", "Microlearning"],
      cover: "ladder",
      course: "ladder",
      template: "addie",
      story: {
        "The problem": [
          "Everyone had passed the yearly ladder course, and damaged ladders were still in use. The crews knew the rules. What they had never practised was stopping when an order was late.",
          "[figure:near-misses]",
        ],
        "What I made": [
          "One decision under time pressure, with a consequence for each shortcut, and three questions. It runs on the handsets that pickers already carry.",
          "[figure:ladder-screens]",
        ],
        "What testing changed": [
          "I tried the first version with five pickers, in the aisle. Four took off a glove to answer, and none read to the end of the question.",
          "[figure:buttons-before] [figure:buttons-after]",
          "In the second round, all five finished with their gloves on.",
        ],
      },
      phases: {
        addie_analyze:
          "I shadowed three shifts and read a year of near-miss reports. Most came from the last half hour before a lorry left, so I treated this as a problem of pressure and not of knowledge.",
        addie_design:
          "The client asked for a refreshed 25-minute module. I proposed one scenario, and took its wrong answers from things that I had seen people do.",
        addie_develop:
          "In the first test, pickers could not hit the buttons in gloves. I made every option a full-width bar and cut each screen to about thirty words.",
        addie_implement:
          "Shift leads ran it at the start-of-shift huddle. We also hung red tags on every rack, since the right answer is no use without one.",
        addie_evaluate:
          "We repeated the monthly ladder audit for three months. Next time I would involve agency staff, who missed the huddles.",
      },
      pictures: [
        {
          file: "near-misses",
          place: "work",
          title: "A year of near misses",
          caption: "Twelve of the eighteen came in the last half hour before a lorry left.",
          alt: "A bar chart of near misses in the four half hours before a lorry leaves: one, two, three and then twelve.",
        },
        {
          file: "ladder-screens",
          place: "work",
          layout: "wide",
          size: [1600, 760],
          title: "Decide, see what happens, try again",
          caption: "A shortcut is never marked wrong. It plays out.",
          alt: "Three handset screens: a choice of three actions, a ladder slipping on cardboard, and a ladder with a red tag.",
        },
        {
          file: "buttons-before",
          place: "work",
          layout: "side",
          size: [800, 720],
          title: "Before",
          caption: "Small targets.",
          alt: "A handset screen with six lines of small text above three tiny radio buttons.",
        },
        {
          file: "buttons-after",
          place: "work",
          layout: "side",
          size: [800, 720],
          title: "After",
          caption: "Made for gloves.",
          alt: "The same screen with a short heading above three full-width buttons.",
        },
        {
          file: "storyboard",
          place: "addie_design",
          title: "Storyboard",
          caption: "Both shortcuts lead back to the decision, so nobody leaves without making the safe choice.",
          alt: "A flow chart: a check leads to a decision with three branches, of which two loop back and one goes on to the quiz.",
        },
      ],
      outcome:
        "Crews now take damaged ladders out of use before the audit finds them. The tags arrived in the same week as the course, so I credit the two together.",
      measures: [
        { label: "Ladders that pass the audit", before: "71%", after: "96%", level: 3, basis: "measured" },
        { label: "Time off the floor for training", before: "25 min", after: "3 min", level: 4, basis: "measured" },
        { label: "Near misses in a year", before: "18", after: "8", level: 4, basis: "projected" },
      ],
    },
    {
      id: "handover",
      title: "The ninety-second handover",
      description: "A pocket job aid that replaced a forty-slide deck.",
      role: "Designer and writer",
      audience: "36 shift leads",
      client: "A regional distributor",
      kind: "client",
      year: 2025,
      tools: ["Figma"],
      tags: ["Job Aids", "Performance Support"],
      cover: "job-aid",
      template: "free",
      story: {
        "The problem": "Orders stalled at each change of shift, because what the last lead knew went home with them.",
        "What I made":
          "A card for the back of a lanyard, with four questions in the order that the best leads already asked them. The video that introduces it has no sound, because it loops on a screen beside the time clock.\n\n[figure:job-aid]",
      },
      pieces: [
        {
          media: "handover",
          posterSize: [1280, 720],
          captions: "captions",
          title: "Four quick questions",
          caption: "A silent sample video, 21 seconds long.",
          transcript:
            "A ring fills over ninety seconds as two shift leads go through four questions.\n1. Who is here? Eleven in. Nobody on bay two.\n2. What is late? The Leeds order, by one pallet.\n3. What is broken? The scanner in aisle six.\n4. What comes first? Leeds. Its lorry leaves at three.\nNow say it back. The questions are on your lanyard.",
        },
      ],
      process:
        "I recorded twelve handovers and compared the quick ones with the slow. The first card had nine questions; leads used four, so the other five went.",
      pictures: [
        {
          file: "job-aid",
          place: "work",
          title: "The card",
          caption: "Printed at badge size, on both sides.",
          alt: "A handover card with four questions: who is here, what is late, what is broken, and what comes first.",
        },
      ],
      outcome: "The card took a week to make, and the course that was asked for was never needed.",
      measures: [
        { label: "Orders stalled at handover, each week", before: "31", after: "9", level: 4, basis: "measured" },
      ],
    },
    {
      id: "first-shift",
      title: "A first shift that makes sense",
      description: "A concept for learning the warehouse by walking it.",
      role: "Designer",
      audience: "New starters",
      kind: "concept",
      year: 2025,
      tools: ["Figma"],
      tags: ["Onboarding"],
      cover: "route",
      template: "free",
      story: {
        "The idea":
          "New starters follow one real order from the loading bay to the lorry, and meet each rule at the place where it matters.",
      },
      pictures: [
        {
          file: "route",
          place: "work",
          title: "The route",
          caption: "Five stops, in about forty minutes.",
          alt: "A floor plan with a dotted route through five numbered stops.",
        },
      ],
      outcome: "",
      measures: [],
    },
  ],
};
