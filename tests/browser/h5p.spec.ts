import { expect, play, publish, test } from "../support/browser";
import { addedTo, libraryFiles, libraryNamed } from "../support/h5p";
import { h5pFiles, within } from "../support/packages";
import { zip } from "../support/zip";

/** A package whose content type runs `code` as it is drawn in `box`. */
const drawing = (code, more = {}) =>
  h5pFiles({
    "H5P.Kettle-1.0/kettle.js": `H5P.Kettle = function () {
      H5P.EventDispatcher.call(this);
      this.attach = (box) => { ${code} };
    };
    H5P.Kettle.prototype = Object.create(H5P.EventDispatcher.prototype);`,
    ...more,
  });

const contentOf = async (page, designer, files) =>
  (await play(page, (await publish(designer, zip(files))).path)).locator(".h5p-container");

test("current content has H5P's tooltips, theme and fonts", async ({ page, designer }) => {
  const code = `box.addClass("h5p-theme").css("color", "var(--h5p-theme-main-cta-base)");
    Promise.all(["Inter", "h5p-theme"].map((name) => document.fonts.load("1em " + name)))
      .then((fonts) => box.text([typeof H5P.Tooltip, ...fonts.flat().map((font) => font.status)].join(" ")));`;
  const content = await contentOf(page, designer, drawing(code));
  await expect(content).toHaveText("function loaded loaded");
  await expect(content).toHaveCSS("color", "rgb(0, 111, 191)");
  await expect(content).toHaveCSS("font-family", "Inter, sans-serif");
});

test("content is told when its frame changes size", async ({ page, designer }) => {
  const code = 'this.on("resize", () => box.text(innerWidth < 400 ? "Narrow" : "Wide"));';
  const content = await contentOf(page, designer, drawing(code));
  await expect(content).toHaveText("Wide");
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(content).toHaveText("Narrow");
});

test("add-ons that match the content load before it starts, after what they need", async ({ page, designer }) => {
  const files = drawing('box.text(window.ran.join(" "));', {
    ...libraryFiles("H5P.Formulas", addedTo("/hot/")),
    ...libraryFiles("H5P.Formulas", {
      ...addedTo("/HOT/i"),
      minorVersion: 10,
      preloadedCss: [{ path: "main.css" }],
      preloadedDependencies: [libraryNamed("H5P.Kettle"), libraryNamed("H5P.Symbols")],
    }),
    "H5P.Formulas-1.10/main.css": ".h5p-container { color: rgb(1, 2, 3) }",
    ...libraryFiles("H5P.Symbols", { preloadedDependencies: [libraryNamed("H5P.Formulas", 10)] }),
    ...libraryFiles("H5P.Unmatched", addedTo("/cold/")),
    ...libraryFiles("H5P.Unused"),
  });
  const content = await contentOf(page, designer, within("My quiz/", files));
  await expect(content).toHaveText("H5P.Symbols-1.0 H5P.Formulas-1.10");
  await expect(content).toHaveCSS("color", "rgb(1, 2, 3)");
});

test("an add-on that h5p.json lists runs once, and a broken one is left out", async ({ page, designer, problems }) => {
  const preloadedDependencies = [libraryNamed("H5P.Kettle"), libraryNamed("H5P.Listed")];
  const files = drawing('box.text(window.ran.join(" "));', {
    "h5p.json": JSON.stringify({ title: "Quiz", mainLibrary: "H5P.Kettle", preloadedDependencies }),
    ...libraryFiles("H5P.Listed", addedTo("/hot/")),
    ...libraryFiles("H5P.Lost", { ...addedTo("/hot/"), preloadedJs: [{ path: "absent.js" }] }),
    ...libraryFiles("H5P.Odd", { ...addedTo("/hot/"), preloadedJs: 3 }),
    "H5P.Damaged-1.0/library.json": "{",
  });
  await expect(await contentOf(page, designer, files)).toHaveText("H5P.Listed-1.0");
  // The browser itself complains of the file that is absent.
  expect(problems.splice(0).filter((problem) => !problem.includes("absent.js"))).toEqual([]);
});
