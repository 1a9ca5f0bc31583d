export const THEMES = {
  studio: {
    name: "Studio",
    about: "Bright and direct. Bold headings over a grid of work.",
    accent: "#1d43c4",
    grid: "grid",
  },
  editorial: {
    name: "Editorial",
    about: "Warm paper and a serif voice. Each project reads as a feature.",
    accent: "#9a3412",
    grid: "rows",
  },
  nocturne: {
    name: "Nocturne",
    about: "A dark room for the work, with your profile alongside.",
    accent: "#f2be5c",
    grid: "features",
  },
} as const;

export type Theme = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];
