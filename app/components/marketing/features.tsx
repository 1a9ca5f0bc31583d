import { Contrast, ListChecks, Lock, type LucideIcon, MonitorPlay, Route, TrendingUp } from "lucide-react";

const FEATURES = {
  courses: [
    MonitorPlay,
    "Interactive course hosting",
    "SCORM, xAPI, cmi5, H5P and web exports play in the page, beside a live view of what an LMS would record.",
  ],
  impact: [
    TrendingUp,
    "Business impact showcase",
    "Put before and after beside the work, with its Kirkpatrick level, in figures that a manager can repeat.",
  ],
  process: [
    Route,
    "ADDIE process templates",
    "ADDIE, SAM or action mapping, with a prompt for each phase and room for storyboards, pictures and video.",
  ],
  wizard: [
    ListChecks,
    "Portfolio wizard",
    "Six short steps, saved as you go, take you from an empty account to a link that you can send.",
  ],
  themes: [
    Contrast,
    "Accessible themes",
    "Three looks, each with strong contrast, visible focus and a layout that fits a phone.",
  ],
  passwords: [
    Lock,
    "Project-level password protection",
    "A password guards the course's files as well as its page. A share link lets one employer in without it.",
  ],
} satisfies Record<string, [LucideIcon, string, string]>;

type Feature = keyof typeof FEATURES;

export function Features({ only = Object.keys(FEATURES) as Feature[] }: { only?: Feature[] }) {
  return (
    <ul className="features">
      {only.map((key) => {
        const [Icon, heading, text] = FEATURES[key];
        return (
          <li key={key}>
            <Icon aria-hidden />
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        );
      })}
    </ul>
  );
}
