import { Contrast, ListChecks, Lock, type LucideIcon, MonitorPlay, Route, TrendingUp } from "lucide-react";

const FEATURES = {
  courses: [
    MonitorPlay,
    "Interactive course hosting",
    "Storyline, Rise, Captivate, iSpring and other exports play in the page, with a working SCORM 1.2 and 2004 runtime.",
  ],
  impact: [
    TrendingUp,
    "Business impact showcase",
    "Put time saved, cost, engagement and completion beside the work, in figures that a manager can repeat.",
  ],
  process: [
    Route,
    "Your process, written up",
    "Every project has room for the decisions behind it. Paste from Word or Google Docs.",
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
    "A password guards the course's files as well as its page. Work can also be unlisted, or stay a draft.",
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
