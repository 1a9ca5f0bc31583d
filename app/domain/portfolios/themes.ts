export const THEMES = {
  studio: { name: "Studio", about: "Bright and direct. Bold headings over a grid of work." },
  editorial: { name: "Editorial", about: "Warm paper and a serif voice. Each project reads as a feature." },
  nocturne: { name: "Nocturne", about: "A dark room for the work, with your profile alongside." },
};

export type Theme = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];
