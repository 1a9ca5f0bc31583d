interface Shown {
  id: string;
  title: string;
  text: string;
}

export interface Lesson extends Shown {
  points?: string[];
  /** The screen that follows, where it is not simply the next one. */
  next?: string;
}

/** Each option leads to a screen of its own, which shows what came of it. */
export interface Decision extends Shown {
  options: { text: string; next: string; isBest?: boolean }[];
}

export interface Question extends Shown {
  answers: string[];
  /** The index of the right answer. */
  right: number;
  why: string;
}

export type Screen = Lesson | Decision | Question;

export interface Script {
  name: string;
  title: string;
  colours: { deep: string; bright: string; paper: string };
  screens: [Screen, ...Screen[]];
}

export const PASS_MARK = 0.6;
