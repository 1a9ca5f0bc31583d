import fc from "fast-check";
import { expect, test } from "vitest";
import { fromPlainText, toPlainText } from "~/domain/writing/plain-text.server";
import { sanitise } from "~/domain/writing/sanitising.server";
import { parseMarkup } from "~/platform/markup.server";

const ARTICLE = sanitise(
  '<h2>Why</h2><p>A <b>bold</b> <a href="https://example.com">claim</a>.</p><ol><li><p>One</p></li><li><p>Two</p></li></ol>',
);

test("a textarea shows paragraphs and lists", () => {
  expect(toPlainText(ARTICLE)).toBe("Why\n\nA bold claim.\n\n1. One\n2. Two");
});

test("untouched text keeps its formatting, and so does each untouched paragraph", () => {
  expect(fromPlainText(toPlainText(ARTICLE).replaceAll("\n", "\r\n"), ARTICLE)).toBe(ARTICLE);
  expect(fromPlainText(`${toPlainText(ARTICLE)}\n\n- a\n- b`, ARTICLE)).toBe(`${ARTICLE}<ul><li>a</li><li>b</li></ul>`);
});

test("Google Docs' wrapper is not bold, and its spans are", () => {
  const pasted =
    '<b style="font-weight:normal;" id="docs-internal-guid-1"><p><span style="font-weight:700">A</span><span style="font-weight:400">b</span></p></b>';
  expect(sanitise(pasted)).toBe("<p><strong>A</strong>b</p>");
});

const fragment = fc.constantFrom(
  ..."<p>|</p>|<script>|</script>|<img src=x onerror=a()>|<a href='javascript:a()'>|<a href=' jav&#x09;ascript:a()'>|<a href=//example.com>|</a>|<svg>|<math>|<style>|<textarea>|<noscript>|<!--|-->|<![CDATA[|<table>|<td onclick=a()>|<iframe srcdoc='|'|\"|<|>|&lt;|text| |\n\n|<ul><li>|<xmp>".split(
    "|",
  ),
);
const soup = fc.array(fragment, { maxLength: 14 }).map((fragments) => fragments.join(""));
const tagsIn = (tag) => tag.children.flatMap((child) => [child, ...tagsIn(child)]);

test("no markup gets a script, a handler or a foreign scheme through", () => {
  const safe = (html) => {
    for (const { name, attributes } of tagsIn(parseMarkup(sanitise(html), "html"))) {
      expect(name).toMatch(/^(p|a|ul|li|table|td)$/);
      expect(Object.keys(attributes).join()).toMatch(/^(href,rel)?$/);
      expect(attributes.href ?? "https://").toMatch(/^https:\/\//);
    }
  };
  fc.assert(fc.property(soup, safe), { seed: 11, numRuns: 1500 });
});

test("whatever is stored survives a save without scripts", () => {
  fc.assert(
    fc.property(soup.map(sanitise), (html) => fromPlainText(toPlainText(html), html) === html),
    { seed: 12, numRuns: 500 },
  );
});

test("whatever is typed stays text", () => {
  const staysText = (typed) =>
    tagsIn(parseMarkup(sanitise(fromPlainText(typed)), "html")).every(({ name }) => name === "p" || name === "br");
  fc.assert(fc.property(soup, staysText), { seed: 13, numRuns: 500 });
});

test("exponents, continued lists and <div> paragraphs survive", () => {
  const html = '<ol start="2"><li>10<sup>6</sup></li></ol>';
  expect(sanitise(`<div><div>one</div><div>two</div></div>${html}`)).toBe(`<p>one</p><p>two</p>${html}`);
});

test.each([
  ["Goals:\n- a\n- b\nThen", "<p>Goals:</p><ul><li>a</li><li>b</li></ul><p>Then</p>"],
  ["- a\n\n- b", "<ul><li>a</li><li>b</li></ul>"],
  ["Steps\n1. a\n\n2) b\n\n1. c", "<p>Steps</p><ol><li>a</li><li>b</li></ol><ol><li>c</li></ol>"],
  ["1. a\n\nWhy\n\n2. b", '<ol><li>a</li></ol><p>Why</p><ol start="2"><li>b</li></ol>'],
  ["We were\n12. It was\n-5 outside", "<p>We were<br>12. It was<br>-5 outside</p>"],
])("the lists in %j are recognised", (text, html) => {
  expect(fromPlainText(text)).toBe(html);
  expect(fromPlainText(toPlainText(html))).toBe(html);
});

test("an item after a blank line joins a saved list", () => {
  expect(fromPlainText(`${toPlainText(ARTICLE)}\n\n3. Three`, ARTICLE)).toBe(
    ARTICLE.replace("</ol>", "<li>Three</li></ol>"),
  );
});

test.each([
  ["ana@example.com", "mailto:ana@example.com"],
  [" mailto:ana@example.com", "mailto:ana@example.com"],
  ["example.com/@ana.b", "https://example.com/@ana.b"],
])("a link to %j leads to %s", (href, address) => {
  expect(sanitise(`<a href="${href}">Ana</a>`)).toContain(`href="${address}"`);
});

test.each([
  ["1. a\n\n1. b\n\n1. c", "<ol><li>a</li><li>b</li><li>c</li></ol>"],
  ["1. a\n2. b\n\n1. c", "<ol><li>a</li><li>b</li></ol><ol><li>c</li></ol>"],
  ["Aims:\n•a\n● b\n▪\tc", "<p>Aims:</p><ul><li>a</li><li>b</li><li>c</li></ul>"],
  ["●●●○○ Storyline\n-5 degrees", "<p>●●●○○ Storyline<br>-5 degrees</p>"],
])("a list that was pasted as %j is recognised as it reads", (text, html) => {
  expect(fromPlainText(text)).toBe(html);
});
