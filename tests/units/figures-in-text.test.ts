import fc from "fast-check";
import { expect, test } from "vitest";
import { withMarkerNames } from "~/domain/writing/figure-markers";
import { figureHtml, figureIdsIn, gapHtml, withoutGaps } from "~/domain/writing/figures";
import { fromPlainText, toPlainText } from "~/domain/writing/plain-text.server";
import { sanitise } from "~/domain/writing/sanitising.server";
import { partsOf } from "~/ui/html-parts";

const [A, B] = ["a1", "b2"].map(figureHtml);

test.each([
  [A, A],
  ["<FIGURE class=x data-artefact='a1' onclick=a()><img src=x></FIGURE>", A],
  [`<p>One ${A} two</p>`, `<p>One </p>${A} two`],
  [`<h2>Why${A}</h2><p>Then</p>`, `<h2>Why</h2>${A}<p>Then</p>`],
  [`<a href="https://example.com">${A}</a>`, A],
  [`<div><div>${A}</div></div>`, A],
  [`${A}<p>x</p>${A}${B}`, `${A}<p>x</p>${B}`],
  ['<figure data-artefact="a1"><p>Never closed</p>', `${A}<p>Never closed</p>`],
  [`<ul><li><p>Step</p>${A}</li></ul>`, `<ul><li><p>Step</p>${A}</li></ul>`],
  [`<table><tr><td>${A}</td></tr></table>`, `<table><tr><td>${A}</td></tr></table>`],
  [`<ul>${A}<li>x</li></ul>`, `<ul><li>x</li></ul>${A}`],
  ['<figure data-artefact="a&quot;b"></figure><p>x</p>', "<p>x</p>"],
  ["<figure><img src=x><figcaption>Words</figcaption></figure>", "Words"],
  ['<figure data-gap="<b>&amp; [x]"></figure>', '<figure data-gap="&lt;b&gt;&amp; x"></figure>'],
])("%s is stored as %s", (html, stored) => {
  expect(sanitise(html)).toBe(stored);
});

test("a gap is taken out whatever it says", () => {
  expect(withoutGaps(sanitise(`<p>a</p>${gapHtml('"></figure><p>')}`))).toBe("<p>a</p>");
});

const STORY = `<p>A <strong>bold</strong> start.</p>${A}<ol><li><p>Step</p>${B}</li><li><p>Next</p></li></ol>${gapHtml("A chart")}`;
const SHOWN = withMarkerNames(toPlainText(STORY), (id) => `Picture [${id}].png`);

test("a textarea shows each figure as a line, and leaves them as they were", () => {
  expect(SHOWN).toBe(
    "A bold start.\n\n[figure:a1 Picture a1 .png]\n\n1. Step\n[figure:b2 Picture b2 .png]\n2. Next\n\n[gap: A chart]",
  );
  expect(fromPlainText(SHOWN, STORY)).toBe(STORY);
});

test("editing any paragraph without scripts loses no figure", () => {
  expect(fromPlainText(SHOWN.replace("bold start", "new start"), STORY)).toBe(
    STORY.replace("<strong>bold</strong>", "new"),
  );
  expect(fromPlainText(SHOWN.replace("Step", "First").replace(".\n\n[", ". ["), STORY)).toBe(
    `<p>A bold start.</p>${A}<ol><li>First</li></ol>${B}<ol start="2"><li>Next</li></ol>${gapHtml("A chart")}`,
  );
});

test("a heading or a table that is reworded without scripts stays one", () => {
  const table = (word) =>
    `<table><tbody><tr><th>What</th><th>Before</th></tr><tr><td>${word}</td><td>40</td></tr></tbody></table>`;
  const before = `<h2>The problem</h2><p>Text</p>${A}${table("Escalations")}`;
  const edited = toPlainText(before).replace("problem", "brief").replace("Escalations", "Lost calls");
  expect(fromPlainText(edited, before)).toBe(`<h2>The brief</h2><p>Text</p>${A}${table("Lost calls")}`);
  expect(fromPlainText(`Added\n\n${toPlainText(before)}`, before)).toBe(`<p>Added</p>${before}`);
});

const fragment = fc.constantFrom(
  ...[A, B, gapHtml("Lost"), '<figure data-artefact="c3">', "</figure>", "text", " ", "<br>"],
  ..."<p> </p> <ul><li> </li> </ul> <table><tr><td> </table> <blockquote> <b> <h2> </h2> <div> <pre>".split(" "),
);
const soup = fc.array(fragment, { maxLength: 12 }).map((fragments) => fragments.join(""));

test("wherever figures are put, each is kept once, empty, and can be found again", () => {
  const holds = (html) => {
    const stored = sanitise(html);
    const ids = new Set(Array.from(html.matchAll(/data-artefact="(\w+)"/g), ([, id]) => id));
    expect(figureIdsIn(stored).sort()).toEqual([...ids].sort());
    expect(stored.match(/<figure/g)?.length).toBe(stored.match(/<figure[^>]*><\/figure>/g)?.length);
    expect(figureIdsIn(sanitise(fromPlainText(`Added\n\n${toPlainText(stored)}`, stored)))).toEqual(
      figureIdsIn(stored),
    );
    const rejoined = partsOf(stored, () => true).map(({ tag, attributes, inner }) =>
      tag ? `<${tag}${attributes}>${inner}</${tag}>` : inner,
    );
    expect(rejoined.join("").replace(/\s/g, "")).toBe(stored.replace(/\s/g, ""));
  };
  fc.assert(fc.property(soup, holds), { seed: 15, numRuns: 1000 });
});
