import { expect, test } from "vitest";
import { appliesTo } from "~/stage/h5p/add-on-rules";

const rule = (...patterns) => ({ content: { types: patterns.map((regex) => ({ text: { regex } })) } });
const FORMULA = String.raw`/\$\$.+\$\$|\\\(.+\\\)/`;

test.each([
  [FORMULA, { slides: [{ params: { text: String.raw`<p>\(E = Pt\)</p>` } }] }, true],
  [FORMULA, { text: "It costs $5 (or less)", count: 3, none: null }, false],
  [FORMULA, { $$key$$: "text" }, false],
  [FORMULA, { first: "$$a", second: "b$$" }, false],
  ["/3/", { count: 3 }, false],
  ["/watt/", ["Watt"], false],
  ["/watt/i", ["Watt"], true],
  ["/a.b/", ["a\nb"], false],
  ["/a.b/s", ["a\nb"], true],
  ["#a/b#", ["a/b"], true],
  ["#a/b#", ["ab"], false],
  ["{^a{2}$}", ["aa"], true],
  ["{^a{2}$}", ["a"], false],
  [String.raw`/\\A/`, ["A"], false],
])("the pattern %s on %j gives %s", (pattern, content, applies) => {
  expect(appliesTo(rule(pattern), content)).toBe(applies);
});

test("one matching pattern is enough", () => {
  expect(appliesTo(rule("/x/", "/y/"), ["y"])).toBe(true);
});

test.each([String.raw`/\Aa/`, String.raw`/\x{e9}/`, "/[[:digit:]]/", "/a b/x", "/a++/", "/(/", "a"])(
  "the pattern %s cannot be read as PHP would, so the add-on is loaded",
  (pattern) => {
    expect(appliesTo(rule(pattern), ["nothing"])).toBe(true);
  },
);

test.each([undefined, null, "text", {}, { editor: ["H5P.Kettle"] }, { content: { types: [null, 3, {}] } }, rule(7)])(
  "an addTo of %j asks for nothing",
  (addTo) => {
    expect(appliesTo(addTo, ["7"])).toBe(false);
  },
);

test("text is found however deep it lies", () => {
  expect(appliesTo(rule("/x/"), JSON.parse(`${"[".repeat(50_000)}"x"${"]".repeat(50_000)}`))).toBe(true);
});
