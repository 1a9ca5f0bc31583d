import "./player.css";
import { el } from "../../app/stage/views/dom";
import { type Decision, type Lesson, PASS_MARK, type Question, type Script } from "../courses/script";
import { scormTracker } from "./scorm";
import type { Progress, Tracker } from "./tracker";
import { xapiTracker } from "./xapi";

const RESULT = "result";

const script: Script = JSON.parse(document.getElementById("script")?.textContent ?? "");
const questions = script.screens.filter((screen) => "answers" in screen);
const main = document.body.appendChild(el("main"));
let tracker: Tracker | undefined;
let progress: Progress = { screen: location.hash.slice(1) || script.screens[0].id, answers: {} };

function control(label: string, onClick: () => void, className = "go"): HTMLElement {
  const button = el("button", { type: "button", class: className }, label);
  button.addEventListener("click", onClick);
  return button;
}

function draw(title: string, ...body: (HTMLElement | undefined)[]): void {
  const step = script.screens.findIndex(({ id }) => id === progress.screen);
  const bar = el("progress", {
    "aria-label": "Progress",
    max: String(script.screens.length),
    value: String(step < 0 ? script.screens.length : step),
  });
  const heading = el("h1", { tabindex: "-1" }, title);
  main.dataset.screen = progress.screen;
  main.replaceChildren(
    el("img", { src: "art.svg", alt: "" }),
    el("div", {}, el("p", { class: "label" }, "Sample course"), bar, heading, ...body),
  );
  if (document.hasFocus()) heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function go(id: string | undefined): void {
  const screen = script.screens.find((one) => one.id === id);
  const isFinishing = !screen && progress.screen !== RESULT;
  progress.screen = screen?.id ?? RESULT;
  tracker?.save(progress, screen?.title ?? "Your result");
  const following = screen && script.screens[script.screens.indexOf(screen) + 1]?.id;
  if (!screen) showResult(isFinishing);
  else if ("options" in screen) draw(screen.title, el("p", {}, screen.text), ...optionsOf(screen));
  else if ("answers" in screen) ask(screen, following);
  else teach(screen, following);
}

function teach(screen: Lesson, following: string | undefined): void {
  const points = screen.points && el("ol", {}, ...screen.points.map((point) => el("li", {}, point)));
  const label = screen.next ? "Choose again" : screen === script.screens[0] ? "Start" : "Continue";
  draw(
    screen.title,
    el("p", {}, screen.text),
    points,
    control(label, () => go(screen.next ?? following)),
  );
}

function optionsOf({ id, text: question, options }: Decision): HTMLElement[] {
  const choices = options.map(({ text }) => text);
  return options.map(({ text, next, isBest = false }, chosen) => {
    const choose = (): void => {
      tracker?.answer({ id, question, choices, chosen, isRight: isBest });
      go(next);
    };
    return control(text, choose, "option");
  });
}

function ask(screen: Question, following: string | undefined): void {
  const { id, title, text, answers, right, why } = screen;
  const given = progress.answers[id];
  if (given !== undefined) {
    const feedback = el(
      "p",
      { class: "feedback" },
      el("strong", {}, given === right ? "That's right. " : `Not quite. The answer is “${answers[right]}”. `),
      why,
    );
    draw(
      title,
      el("p", {}, text),
      feedback,
      control("Continue", () => go(following)),
    );
    return;
  }
  const answer = (chosen: number) => (): void => {
    progress.answers[id] = chosen;
    tracker?.answer({ id, question: text, choices: answers, chosen, isRight: chosen === right });
    go(id);
  };
  draw(title, el("p", {}, text), ...answers.map((label, index) => control(label, answer(index), "option")));
}

function showResult(isNew: boolean): void {
  const right = questions.filter((question) => progress.answers[question.id] === question.right).length;
  const isPassed = right / questions.length >= PASS_MARK;
  if (isNew) tracker?.finish(right, questions.length, isPassed);
  const exit = control("Exit", () => {
    tracker?.exit();
    exit.remove();
    retry.remove();
  });
  const retry = control("Try the questions again", () => {
    progress.answers = {};
    go(questions[0]?.id);
  });
  const advice = isPassed ? "You passed." : "You need two to pass.";
  draw(
    "Your result",
    el("p", { class: "score" }, `${right} of ${questions.length}`),
    el("p", {}, advice),
    isPassed ? undefined : retry,
    tracker && exit,
  );
}

async function start(): Promise<void> {
  for (const [name, colour] of Object.entries(script.colours)) document.body.style.setProperty(`--${name}`, colour);
  tracker = scormTracker() ?? (await xapiTracker(script.title));
  progress = tracker?.saved ?? progress;
  go(progress.screen);
}

void start();
