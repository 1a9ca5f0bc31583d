import { expect, test } from "vitest";
import { accentOf, contrast, readColour } from "~/domain/portfolios/accent";
import { slugOf } from "~/domain/projects/slugs.server";
import { openingOf } from "~/domain/writing/opening";

test("every accent has shades that pass AA on each theme's page and surface", () => {
  const steps = ["00", "33", "66", "99", "cc", "ff"];
  for (const colour of steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => `#${r}${g}${b}`)))) {
    const { onLight, onDark } = accentOf(colour);
    for (const ground of ["#ffffff", "#f4f5f8", "#faf6ef", "#f1eadd"])
      expect(contrast(onLight, ground)).toBeGreaterThan(4.5);
    for (const ground of ["#12161c", "#1c222b"]) expect(contrast(onDark, ground)).toBeGreaterThan(4.5);
  }
});

test("a colour is read as people copy it", () => {
  const typed = ["#0F766E", " 0f766e ", "#abc", "rgb(15, 118, 110)", "teal", "#12345", "rgb(256,0,0)"];
  expect(typed.map(readColour)).toEqual(["#0f766e", "#0f766e", "#aabbcc", "#0f766e", undefined, undefined, undefined]);
});

test("a slug is short, whole words, and never empty", () => {
  expect(["A/B test?", "🎉", "word ".repeat(40)].map(slugOf)).toEqual([
    "a-b-test",
    "project",
    Array(12).fill("word").join("-"),
  ]);
});

test("an opening ends with a sentence where it can", () => {
  const sentence = "I design practice for people who work on their feet.";
  expect(openingOf(`${sentence}\n\nMore.`)).toBe(sentence);
  expect(openingOf(`${sentence} ${"word ".repeat(60)}`)).toBe(sentence);
  expect(openingOf("word ".repeat(60))).toMatch(/^(word ){30,}word…$/);
});
