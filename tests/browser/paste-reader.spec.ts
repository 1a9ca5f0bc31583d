import { buildSync } from "esbuild";
import { expect, test } from "playwright/test";
import sharp from "sharp";
import { png } from "../support/word";

const [{ text: SCRIPT }] = buildSync({
  entryPoints: ["app/ui/rich-text/paste/read-paste.ts"],
  bundle: true,
  write: false,
  globalName: "reader",
}).outputFiles;
const POLICY =
  "style-src 'self'; style-src-attr 'unsafe-inline'; img-src data: https:; base-uri 'none'; object-src 'none'";
const DATA_URI = `data:image/png;base64,${png().toString("base64")}`;
const HOST = "https://pictures.test";

let requests = [];
let violations = [];

test.beforeEach(async ({ page }) => {
  [requests, violations] = [[], []];
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()));
  await page.route("**", (route) => {
    requests.push(route.request().url());
    return route.abort();
  });
  await page.route("https://folio.test/", (route) =>
    route.fulfill({
      contentType: "text/html",
      headers: { "Content-Security-Policy": POLICY },
      body: "<!doctype html>",
    }),
  );
  await page.goto("https://folio.test/");
  await page.addScriptTag({ content: SCRIPT });
});

test.afterEach(() => expect({ requests, violations }).toEqual({ requests: [], violations: [] }));

/** Each figure in `html` is shortened to its piece's index, as `[0]`. With `load`, a file has its `bytes` or `error`. */
function paste(page, html, { rtf = "", file = "", load = false } = {}) {
  return page.evaluate(
    async ({ html, rtf, file, load }) => {
      const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
      const files = file ? [new File([bytes], "image.png", { type: "image/png" })] : [];
      let count = 0;
      const started = performance.now();
      const read = reader.readPaste({ html, rtf, files }, () => `id${count++}`);
      const ms = performance.now() - started;
      const pieces = [];
      for (const { load: loadFile, ...piece } of read.pieces) {
        try {
          const loaded = load && (await loadFile?.());
          if (loaded) Object.assign(piece, { bytes: loaded.size, type: loaded.type, fileName: loaded.name });
        } catch (error) {
          piece.error = error.message;
        }
        pieces.push(piece);
      }
      const indexOf = (_, id) => `[${pieces.findIndex((piece) => piece.id === id)}]`;
      return { ms, pieces, html: read.html.replace(/<figure data-artefact="(id\d+)"><\/figure>/g, indexOf) };
    },
    { html, rtf, file, load },
  );
}

const vml = (xml) => `<!--[if gte vml 1]>${xml}<![endif]-->`;
const wordImage = (id, alt = "") =>
  `<![if !vml]><img width=200 height=100 src="file:///C:/Temp/clip_image001.png" alt="${alt}" v:shapes="${id}"><![endif]>`;
const wordShape = (number, kind = "i") =>
  vml(
    `<v:shape id="Picture_x0020_${number}" o:spid="_x0000_${kind}${number}" style='width:150pt;height:75pt'><v:imagedata src="file:///C:/Temp/a.png"/></v:shape>`,
  );
const wordPicture = (number, alt = "", kind = "i") =>
  wordShape(number, kind) + wordImage(`Picture_x0020_${number}`, alt);
const wordItem = (marker, level, text, list = "l0") =>
  `<p class=MsoListParagraph style='mso-list:${list} level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp; </span></span><![endif]>${text}</p>`;

/** Tests tell these apart by their length. */
const blip = (bytes, width = 3000) =>
  `\\picscalex100\\picscaley100\\picwgoal${width}\\pichgoal1500\\pngblip\\bliptag-12{\\*\\blipuid ${"ab".repeat(16)}}${"89504e47".padEnd(2 * bytes, "0").replace(/.{128}/g, "$&\r\n")}`;
const inlinePicture = (number, bytes, width) =>
  `{\\*\\shppict{\\pict{\\*\\picprop\\shplid${number}}${blip(bytes, width)}}}{\\nonshppict{\\pict\\wmetafile8 0100}}`;
const floatingPicture = (number, bytes) =>
  `{\\shp{\\*\\shpinst\\shplid${number}{\\sp{\\sn pib}{\\sv {\\pict${blip(bytes)}}}}}{\\shprslt{\\pict\\wmetafile8 0100}}}`;

test("desktop Word keeps its title, headings, lists, pictures and captions", async ({ page }) => {
  const { html, pieces } = await paste(
    page,
    `<html><head><style>p { margin: 0 }</style></head><body><p class=MsoTitle>Refunds</p><h1>Problem</h1><h2>Cause</h2>
    <p class=MsoNormal><b>Before ${wordPicture(1026, "A desk&#10;&#10;Description automatically generated")} after</b><o:p></o:p></p>
    <p class=MsoNormal><o:p>&nbsp;</o:p></p><p>${wordPicture(1026, "map.png", "s").replaceAll("_x0020_", "_x0020_9")}</p><p class=MsoCaption>Figure 1</p>
    ${wordItem("1.", 1, "One")}${wordItem("o", 2, "Inner")}${wordItem("2.", 1, "Two")}<p>Aside</p>${wordItem("3.", 1, "Three")}`,
    {
      rtf: `{\\rtf1{\\headerr ${inlinePicture(1025, 100)}}${floatingPicture(1026, 300)}${inlinePicture(1026, 200)}}`,
      load: true,
    },
  );
  expect(html).toBe(
    "<h2>Refunds</h2><h2>Problem</h2><h3>Cause</h3><p><strong>Before</strong></p>[0]<p><strong>after</strong></p>[1]" +
      '<ol><li><p>One</p><ul><li><p>Inner</p></li></ul></li><li><p>Two</p></li></ol><p>Aside</p><ol start="3"><li><p>Three</p></li></ol>',
  );
  expect(pieces).toMatchObject([
    { alt: "A desk", bytes: 200, fileName: "Picture.png" },
    { alt: "", caption: "Figure 1", bytes: 300 },
  ]);
});

test("a picture from Word that cannot be matched for certain is a gap", async ({ page }) => {
  const bare = '<p><img width=200 height=100 src="file:////Users/a/clip_image001.png"></p>';
  const outcome = async (html, rtf) =>
    (await paste(page, html, { rtf, load: true })).pieces.map((one) => one.bytes ?? one.kind);
  expect(await outcome(bare + bare, inlinePicture(1, 100) + inlinePicture(2, 200))).toEqual([100, 200]);
  expect(await outcome(bare + bare, inlinePicture(1, 100))).toEqual(["gap", "gap"]);
  expect(await outcome(bare, inlinePicture(1, 100, 9000))).toEqual(["gap"]);
  expect(await outcome(wordPicture(1) + wordPicture(2), inlinePicture(2, 200))).toEqual(["gap", 200]);
  expect(await outcome(wordShape(1), inlinePicture(1, 100))).toEqual([100]);
  expect(await outcome(wordPicture(1), "")).toEqual(["gap"]);
});

test("Word's text boxes keep their text, and its shapes and equations leave gaps", async ({ page }) => {
  const box = vml(
    '<v:shape id="Box"><v:textbox><![if !mso]><table><tr><td><![endif]><div><p>Tip</p></div><![if !mso]></td></tr></table><![endif]></v:textbox></v:shape>',
  );
  const { html, pieces } = await paste(
    page,
    `<p>${box}${wordImage("Box")}Text</p><p>${vml('<v:oval id="Oval"/><v:line id="Line"/>')}${wordImage("Oval")}</p>
    <p><!--[if gte msEquation 12]><m:oMath/><![endif]--><![if !msEquation]><span>${wordPicture(5)}</span><![endif]></p>`,
  );
  expect(html).toBe("<p>Text</p><p>Tip</p>[0][1][2]");
  expect(pieces.map(({ description }) => description.split(" from ")[0])).toEqual([
    "A shape or diagram",
    "A shape or diagram",
    "An equation",
  ]);
});

test("Word for the web keeps its headings and nested lists", async ({ page }) => {
  const item = (list, level, text) =>
    `<div class="ListContainerWrapper"><${list}><li data-listid="1" data-aria-level="${level}"><p>${text}<span class="EOP">&nbsp;</span></p></li></${list}></div>`;
  const { html, pieces } = await paste(
    page,
    `<div><p role="heading" aria-level="1"><span>Plan</span></p></div>${item("ol", 1, "A")}${item("ul", 2, "B")}${item("ol", 1, "C")}
    <div><p><span class="WACImageContainer"><img src="${DATA_URI}"></span></p></div><div><p><span data-ccp-parastyle="caption">Map</span></p></div>`,
  );
  expect(html).toBe("<h2>Plan</h2><ol><li><p>A</p><ul><li><p>B</p></li></ul></li><li><p>C</p></li></ol>[0]");
  expect(pieces[0].caption).toBe("Map");
});

test("Google Docs keeps its title, emphasis, nested lists and tables", async ({ page }) => {
  const picture = `<p><span><span><img src="${DATA_URI}" width=300 height=200></span></span></p>`;
  const { html, pieces } = await paste(
    page,
    `<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-size:26pt">Title</span></p>
    <p><span style="font-weight:700;font-style:italic">Both</span><span style="font-weight:400"> plain</span></p><br>
    <ul><li aria-level="1"><p>A</p></li><ul><li aria-level="2"><p>B</p></li></ul></ul>
    <div><table><tr><td>${picture}</td><td>${picture}</td></tr></table></div><table><tr><td colspan=2>Text</td><td>${picture}</td></tr></table></b>`,
    { load: true },
  );
  expect(html).toBe(
    "<h2>Title</h2><p><strong><em>Both</em></strong> plain</p><ul><li><p>A</p><ul><li><p>B</p></li></ul></li></ul>[0][1]" +
      '<table><tbody><tr><td colspan="2"><p>Text</p></td><td>[2]</td></tr></tbody></table>',
  );
  expect(pieces.map(({ isSideBySide, bytes }) => [isSideBySide, bytes])).toEqual(
    [true, true, false].map((is) => [is, png().length]),
  );
});

test("a web page's pictures come once each, at a sensible size", async ({ page }) => {
  const { html, pieces } = await paste(
    page,
    `<figure><a href="${HOST}"><img src="${HOST}/s.jpg" srcset="/w_1,h_1/s.jpg 300w,/w_2,h_2/l.jpg 2500w, /xl.jpg 6000w"></a><figcaption>The <b>map</b></figcaption></figure>
    <div><noscript>&lt;img src="${HOST}/lazy.jpg"&gt;</noscript><img src="data:image/gif;base64,R0lG" data-src="${HOST}/lazy.jpg"></div>
    <picture><source srcset="${HOST}/p.webp 1400w"><img></picture><noscript><img src="${HOST}/p.jpg"></noscript>
    <p>Good <img class="emoji" alt="🎉" src="${HOST}/e.svg"><img src="${HOST}/t.gif" width=1 height=1><img src="${HOST}/i.png" style="width:16px"><svg viewBox="0 0 24 24"><style>a{}</style></svg></p>
    <section style="background-image:url(&quot;${HOST}/hero.jpg&quot;)"><h4>Hero</h4></section><img src="images/a.png" alt="Team">
    <figure class="wp-block-gallery"><figure><img src="${HOST}/1.png"><figcaption>One</figcaption></figure><figure><img src="${HOST}/2.png"></figure></figure>
    <p><img src="${HOST}/3.png"> <img src="${HOST}/4.png"></p>`,
  );
  expect(html).toBe("[0][1][2]<p>Good 🎉</p>[3]<h3>Hero</h3>[4][5][6][7][8]");
  expect(pieces).toMatchObject([
    { address: `${HOST}/w_2,h_2/l.jpg`, caption: "The map", isSideBySide: false },
    { address: `${HOST}/lazy.jpg` },
    { address: `${HOST}/p.webp` },
    { address: `${HOST}/hero.jpg` },
    { kind: "gap", description: "A picture could not be pasted: Team" },
    { caption: "One", isSideBySide: true },
    ...Array(3).fill({ caption: "", isSideBySide: true }),
  ]);
});

test("frames stay in place, and other media leave gaps", async ({ page }) => {
  const { html, pieces } = await paste(
    page,
    `<base href="${HOST}/a/"><figure><div><iframe src="about:blank" data-src="one" title="Demo"></iframe></div><figcaption>Watch</figcaption></figure>
    <div data-html="&lt;iframe src=&quot;//video.test/2&quot;&gt;&lt;/iframe&gt;"><img src="poster.jpg"></div><lite-youtube videoid="abc"></lite-youtube>
    <video src="v.mp4">Unsupported</video><audio></audio><object data="a.pdf"><embed src="a.pdf"></object><canvas></canvas><svg width=400 height=300></svg>`,
  );
  expect(html).toBe("[0][1][2][3][4][5][6][7]");
  expect(pieces).toMatchObject([
    { kind: "frame", url: `${HOST}/a/one`, title: "Demo", caption: "Watch" },
    { url: "https://video.test/2" },
    { url: "https://www.youtube.com/embed/abc" },
    { description: `A video could not be pasted: ${HOST}/a/v.mp4` },
    ...Array(4).fill({ kind: "gap" }),
  ]);
});

test("what was copied in our own editor is left alone, but not what other editors copy", async ({ page }) => {
  const own = '<p data-pm-slice="1 1 []">a </p><p></p><figure data-artefact="kept"></figure>';
  expect(await paste(page, own)).toMatchObject({ html: own, pieces: [] });
  expect((await paste(page, `${own}<img src="${HOST}/a.png">`)).html).toBe(
    '<p>a</p><figure data-artefact="kept"></figure>[0]',
  );
});

test("a picture copied alone comes from its file, and Safari's from its blob", async ({ page }) => {
  const file = png().toString("base64");
  const alone = await paste(page, `<img src="${HOST}/cat.jpg" alt="A cat">`, { file, load: true });
  expect(alone.pieces).toMatchObject([{ alt: "A cat", fileName: "cat.png", bytes: png().length }]);
  expect((await paste(page, "", { file })).html).toBe("[0]");
  expect((await paste(page, "<p>Cells</p>", { file })).pieces).toEqual([]);

  const blob = await page.evaluate(() => URL.createObjectURL(new Blob(["GIF89a"])));
  expect(
    (await paste(page, `<p class=MsoNormal><img src="${blob}" width=24 height=24></p>`, { load: true })).pieces,
  ).toMatchObject([{ type: "image/gif" }]);
});

test("loading sends no cookie or referrer, converts what an upload may not be, and says why it failed", async ({
  page,
}) => {
  const answers = {
    "a.png": { body: png() },
    "b.webp": { body: await sharp(png()).webp().toBuffer() },
    "c.svg": {
      contentType: "image/svg+xml",
      body: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>a{}</style></svg>',
    },
    "page.png": { contentType: "image/png", body: "<html>Log in</html>" },
    "huge.png": { body: Buffer.concat([png(), Buffer.alloc(10 * 1024 * 1024)]) },
    "private.png": { status: 403 },
    "closed.png": { body: png(), headers: { "Access-Control-Allow-Origin": "https://other.test" } },
  };
  const sent = [];
  await page.context().addCookies([{ name: "a", value: "b", url: HOST, sameSite: "None", secure: true }]);
  await page.route(`${HOST}/*`, async (route) => {
    sent.push(await route.request().allHeaders());
    await route.fulfill({
      headers: { "Access-Control-Allow-Origin": "*" },
      ...answers[route.request().url().split("/").at(-1)],
    });
  });
  const html = Object.keys(answers).map((name) => `<img src="http://pictures.test/${name}">`);
  const { pieces } = await paste(page, html.join(""), { load: true });
  expect(pieces.map(({ fileName, error }) => fileName ?? error)).toEqual([
    "a.png",
    "b.webp",
    "c.png",
    ...[/not a picture/, /10 MB/, /private/, /does not allow/].map(expect.stringMatching),
  ]);
  expect(sent.filter(({ cookie, referer }) => cookie || referer)).toEqual([]);
});

test("a hundred pictures and 20 MB of RTF are read quickly", async ({ page }) => {
  const numbers = Array.from({ length: 100 }, (_, index) => 1025 + index);
  const html = numbers.map(
    (number) => `${"<p><b>Some</b> text</p>".repeat(20)}<p>${wordPicture(number)}</p><p class=MsoCaption>A</p>`,
  );
  const rtf = numbers.map((number) => inlinePicture(number, 100_000 + number)).join("");
  const { ms, pieces } = await paste(page, html.join(""), { rtf, load: true });
  expect(pieces.map(({ bytes }) => bytes - 100_000)).toEqual(numbers);
  expect(ms).toBeLessThan(3000);
});
