export interface Progress {
  screen: string;
  /** The index of the answer given to each question. */
  answers: Record<string, number>;
}

export interface Answer {
  id: string;
  question: string;
  choices: string[];
  chosen: number;
  isRight: boolean;
}

/** How a sample course reports, whichever standard it was packaged for. */
export interface Tracker {
  /** What an earlier visit saved. */
  saved: Progress | undefined;
  save(progress: Progress, title: string): void;
  answer(answer: Answer): void;
  finish(right: number, outOf: number, isPassed: boolean): void;
  exit(): void;
}

const began = Date.now();

export function secondsSoFar(): number {
  return Math.round((Date.now() - began) / 1000);
}
