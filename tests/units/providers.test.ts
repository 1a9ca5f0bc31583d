import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUILT_IN_TOOLS } from "~/domain/labels/built-in";
import { addressInCode } from "~/domain/providers/embed-code";
import { embedFor, isOwnAddress } from "~/domain/providers/embeds";

const WIDE = 16 / 9;
const VIDEO = "aB3dE6gH9_-";
const LIST = "PLabcdefghijklmnop";
const HEX = "0123456789abcdef0123456789abcdef";
const UUID = "01234567-89ab-cdef-0123-456789abcdef";
const GENIALLY = HEX.slice(0, 24);
const DESIGN = "DAFabcdef_1/aBcDeFgHiJkLmNoPqRsT-_";
const FIGMA = "aBcDeFgHiJkLmNoPqRsTuV";
const FILE = "1aBcDeFgHiJkLmNoPqRsTuVwXyZ_-0123";
const PUBLISHED = "e/2PACX-1vAbCdEfGhIjKl";

const youTube = `www.youtube-nocookie.com/embed/${VIDEO}`;
const watch = `www.youtube.com/watch?v=${VIDEO}`;
const wistia = "fast.wistia.net/embed/iframe/abcde12345";
const docs = "docs.google.com";

/** Each row is the frame's address, the page's, then the other addresses that lead to both. All lack `https://`. */
const PROVIDERS = [
  {
    is: { provider: "YouTube", kind: "video", ratio: WIDE, tool: null },
    rows: [
      [
        `${youTube}?autoplay=1`,
        watch,
        `youtu.be/${VIDEO}?si=tracking`,
        `m.youtube.com/watch?feature=share&v=${VIDEO}`,
        `music.youtube.com/watch?v=${VIDEO}`,
        `youtube.com/live/${VIDEO}?feature=share`,
        `www.youtube.com/embed/${VIDEO}?autoplay=0`,
        `www.youtube.com/v/${VIDEO}&hl=en_US&fs=1`,
        `studio.youtube.com/video/${VIDEO}/edit`,
        `WWW.YouTube.COM./watch?v=${VIDEO}`,
        `${watch}&list=WL&t=soon`,
      ],
      [
        `${youTube}?start=90&autoplay=1`,
        `${watch}&t=90`,
        ...["?t=90", "?t=90s", "?t=1m30s", "?t=1:30", "?t=90.5", "?start=90", "#t=1m30s"].map(
          (time) => `youtu.be/${VIDEO}${time}`,
        ),
      ],
      [`${youTube}?start=3723&autoplay=1`, `${watch}&t=3723`, `${watch}&t=1h2m3s`],
      [`${youTube}?list=${LIST}&autoplay=1`, `${watch}&list=${LIST}`, `youtu.be/${VIDEO}?list=${LIST}`],
      [
        `www.youtube-nocookie.com/embed?listType=playlist&list=${LIST}&autoplay=1`,
        `www.youtube.com/playlist?list=${LIST}`,
        `www.youtube.com/embed/videoseries?si=x&list=${LIST}`,
      ],
    ],
  },
  {
    is: { provider: "Vimeo", kind: "video", ratio: WIDE, tool: null },
    rows: [
      [
        "player.vimeo.com/video/1234?dnt=1&autoplay=1",
        "vimeo.com/1234",
        "www.vimeo.com/1234?share=copy",
        "vimeo.com/manage/videos/1234/privacy",
        "vimeo.com/channels/staffpicks/1234",
        "vimeo.com/groups/77/videos/1234",
        "vimeo.com/showcase/77/video/1234",
        "vimeo.com/album/77/video/1234",
        "vimeo.com/ondemand/film/1234",
        "vimeo.com/moogaloop.swf?clip_id=1234",
      ],
      [
        "player.vimeo.com/video/1234?h=0a1b2c3d4e&dnt=1&autoplay=1#t=90s",
        "vimeo.com/1234/0a1b2c3d4e#t=90s",
        "vimeo.com/1234?h=0a1b2c3d4e#t=1m30s",
        "vimeo.com/manage/videos/1234/0a1b2c3d4e?share=copy#t=90.2",
      ],
      ["vimeo.com/showcase/77/embed?dnt=1", "vimeo.com/showcase/77", "vimeo.com/album/77"],
      ["vimeo.com/event/77/embed?dnt=1&autoplay=1", "vimeo.com/event/77", "vimeo.com/event/77/embed/interaction"],
      ["vimeo.com/event/77/embed/0a1b2c3d4e?dnt=1&autoplay=1", "vimeo.com/event/77/0a1b2c3d4e"],
    ],
  },
  {
    is: { provider: "Loom", kind: "video", ratio: WIDE, tool: "Loom" },
    rows: [
      [`www.loom.com/embed/${HEX}?autoplay=1`, `www.loom.com/share/${HEX}`, `loom.com/share/Course-tour-${HEX}`],
      [`www.loom.com/embed/${HEX}?sid=${UUID}&t=90s&autoplay=1`, `www.loom.com/share/${HEX}?sid=${UUID}&t=90`],
    ],
  },
  {
    is: { provider: "Wistia", kind: "video", ratio: WIDE, tool: null },
    rows: [
      [
        `${wistia}?autoPlay=true`,
        wistia,
        "fast.wistia.com/embed/iframe/abcde12345?plugin[x][src]=https://other.example/x.js",
        "fast.wistia.com/embed/medias/abcde12345.jsonp",
        "acme.wistia.com/projects/other?wvideo=abcde12345",
      ],
      [`${wistia}?time=90&autoPlay=true`, `${wistia}?time=90`],
      ["fast.wistia.net/embed/playlists/abcde12345", "fast.wistia.net/embed/playlists/abcde12345"],
    ],
  },
  {
    is: { provider: "Vyond", kind: "video", ratio: WIDE, tool: "Vyond" },
    rows: [
      [`app.vyond.com/videos/${UUID}?key=1`, `app.vyond.com/videos/${UUID}?key=1`],
      ["ga.vyond.com/player/embed/0aBcDeFgHiJk", "ga.vyond.com/videos/0aBcDeFgHiJk"],
    ],
  },
  {
    is: { provider: "Genially", kind: "interactive", ratio: WIDE, tool: "Genially" },
    rows: [
      [
        `view.genially.com/${GENIALLY}`,
        `view.genially.com/${GENIALLY}`,
        `view.genial.ly/${GENIALLY}/interactive-content-safety`,
        `www.genial.ly/View/Index/${GENIALLY}`,
        `app.genially.com/editor/${GENIALLY}`,
      ],
      [`view.genially.com/${GENIALLY}?idSlide=${UUID}`, `view.genially.com/${GENIALLY}?idSlide=${UUID}`],
      ["view.genially.com/acme/safety", "view.genially.com/acme/safety"],
    ],
  },
  {
    is: { provider: "Canva", kind: "slides", ratio: WIDE, tool: "Canva" },
    rows: [
      [
        `www.canva.com/design/${DESIGN}/view?embed`,
        `www.canva.com/design/${DESIGN}/view`,
        `canva.com/design/${DESIGN}/edit?utm_content=x`,
      ],
      ["www.canva.com/design/DAFabcdef_1/view?embed#3", "www.canva.com/design/DAFabcdef_1/view#3"],
    ],
  },
  {
    is: { provider: "Canva", kind: "video", ratio: WIDE, tool: "Canva" },
    rows: [[`www.canva.com/design/${DESIGN}/watch?embed`, `www.canva.com/design/${DESIGN}/watch`]],
  },
  {
    is: { provider: "Figma", kind: "interactive", ratio: WIDE, tool: "Figma" },
    rows: [
      [
        `embed.figma.com/design/${FIGMA}?node-id=1-2&embed-host=coursefolio`,
        `www.figma.com/design/${FIGMA}?node-id=1-2`,
        `figma.com/file/${FIGMA}/Name?node-id=1-2&t=tracking`,
        `www.figma.com/design/${HEX}/branch/${FIGMA}/Name?node-id=1-2`,
        `www.figma.com/embed?embed_host=share&url=${encodeURIComponent(`https://www.figma.com/file/${FIGMA}/N?node-id=1-2`)}`,
      ],
      [
        `embed.figma.com/proto/${FIGMA}?starting-point-node-id=5%3A3&scaling=contain&embed-host=coursefolio`,
        `www.figma.com/proto/${FIGMA}?starting-point-node-id=5%3A3&scaling=contain`,
      ],
      [
        `embed.figma.com/board/${FIGMA}?embed-host=coursefolio`,
        `www.figma.com/board/${FIGMA}`,
        `www.figma.com/file/${FIGMA}/Name?type=whiteboard`,
      ],
    ],
  },
  {
    is: { provider: "Figma", kind: "slides", ratio: WIDE, tool: "Figma" },
    rows: ["slides", "deck"].map((type) => [
      `embed.figma.com/${type}/${FIGMA}?embed-host=coursefolio`,
      `www.figma.com/${type}/${FIGMA}`,
    ]),
  },
  {
    is: { provider: "Miro", kind: "interactive", ratio: WIDE, tool: "Miro" },
    rows: [
      [
        "miro.com/app/live-embed/uXjVabc_-12=/?share_link_id=5&moveToWidget=7&autoplay=true",
        "miro.com/app/board/uXjVabc_-12=/?share_link_id=5&moveToWidget=7",
        "miro.com/app/board/uXjVabc_-12%3D?moveToWidget=7&share_link_id=5&cot=14",
        "miro.com/app/embed/uXjVabc_-12=/?share_link_id=5&moveToWidget=7",
      ],
    ],
  },
  {
    is: { provider: "Google Slides", kind: "slides", ratio: WIDE, tool: "Google Slides" },
    rows: [
      [
        `${docs}/presentation/d/${FILE}/embed?resourcekey=0-k&slide=id.p3`,
        `${docs}/presentation/d/${FILE}/preview?resourcekey=0-k&slide=id.p3`,
        `${docs}/presentation/d/${FILE}/edit?usp=sharing&resourcekey=0-k#slide=id.p3`,
        `${docs}/presentation/u/0/d/${FILE}/present?slide=id.p3&resourcekey=0-k`,
        `${docs}/a/example.org/presentation/d/${FILE}?slide=id.p3&resourcekey=0-k`,
      ],
      [
        `${docs}/presentation/d/${PUBLISHED}/pubembed?start=false&delayms=3000`,
        `${docs}/presentation/d/${PUBLISHED}/pub?start=false&delayms=3000`,
        `${docs}/presentation/d/${PUBLISHED}/embed?start=false&delayms=3000`,
      ],
    ],
  },
  {
    is: { provider: "Google Docs", kind: "document", ratio: null, tool: "Google Docs" },
    rows: [
      [
        `${docs}/document/d/${FILE}/preview?tab=t.0#heading=h.1`,
        `${docs}/document/d/${FILE}/preview?tab=t.0#heading=h.1`,
        `${docs}/document/u/1/d/${FILE}/edit?usp=sharing&tab=t.0#heading=h.1`,
      ],
      [`${docs}/document/d/${PUBLISHED}/pub?embedded=true`, `${docs}/document/d/${PUBLISHED}/pub`],
      [`${docs}/document/d/${FILE}/pub?embedded=true`, `${docs}/document/d/${FILE}/pub`],
    ],
  },
  {
    is: { provider: "Google Sheets", kind: "document", ratio: null, tool: null },
    rows: [
      [
        `${docs}/spreadsheets/d/${FILE}/preview?gid=7`,
        `${docs}/spreadsheets/d/${FILE}/preview?gid=7`,
        `${docs}/spreadsheets/d/${FILE}/edit#gid=7`,
      ],
      [
        `${docs}/spreadsheets/d/${PUBLISHED}/pubhtml?widget=true&headers=false`,
        `${docs}/spreadsheets/d/${PUBLISHED}/pubhtml`,
      ],
    ],
  },
  {
    is: { provider: "Google Forms", kind: "interactive", ratio: null, tool: null },
    rows: [[`${docs}/forms/d/${PUBLISHED}/viewform?embedded=true`, `${docs}/forms/d/${PUBLISHED}/viewform`]],
  },
  {
    is: { provider: "Google Drive", kind: "document", ratio: 4 / 3, tool: null },
    rows: [
      [
        `drive.google.com/file/d/${FILE}/preview?resourcekey=0-k`,
        `drive.google.com/file/d/${FILE}/view?resourcekey=0-k`,
        `drive.google.com/file/u/0/d/${FILE}/edit?usp=drive_link&resourcekey=0-k`,
        `drive.google.com/open?id=${FILE}&resourcekey=0-k`,
        `drive.google.com/u/0/uc?export=download&id=${FILE}&resourcekey=0-k`,
        `drive.usercontent.google.com/download?id=${FILE}&resourcekey=0-k`,
      ],
      [`drive.google.com/file/d/${FILE}/preview?t=90`, `drive.google.com/file/d/${FILE}/view?t=90`],
    ],
  },
  {
    is: { provider: "H5P", kind: "interactive", ratio: null, tool: "H5P" },
    rows: [
      ["acme.h5p.com/content/1291/embed", "acme.h5p.com/content/1291"],
      ["h5p.org/h5p/embed/617", "h5p.org/node/617"],
    ],
  },
  {
    is: { provider: "Articulate", kind: "interactive", ratio: null, tool: "Articulate Rise" },
    rows: [
      "rise.articulate.com/share",
      "rise.eu.articulate.com/share",
      "share.articulate.com",
      "share.eu.articulate.com",
    ]
      .map((base) => `${base}/${FILE}#/lessons/abc`)
      .map((address) => [address, address]),
  },
  {
    is: { provider: "Articulate", kind: "interactive", ratio: null, tool: "Articulate 360" },
    rows: ["360", "360.eu"]
      .map((host) => `${host}.articulate.com/review/content/${UUID}/review`)
      .map((address) => [address, address]),
  },
];

const FORMS = PROVIDERS.flatMap(({ is, rows }) =>
  rows.flatMap((row) =>
    [...new Set(row)].map((address) => ({ address, is, src: `https://${row[0]}`, pageUrl: `https://${row[1]}` })),
  ),
);

describe("a provider's address", () => {
  test.each(FORMS.map((form) => [form.address, form]))("%s plays, from http too", (address, { is, src, pageUrl }) => {
    expect(embedFor(`https://${address}`)).toEqual({ ...is, src, pageUrl });
    expect(embedFor(`http://${address}`)).toEqual({ ...is, src, pageUrl });
  });

  test.each([
    [`youtube.com/shorts/${VIDEO}?si=x`, `${youTube}?autoplay=1`, `www.youtube.com/shorts/${VIDEO}`],
    [`youtube.com/embed/${VIDEO}?start=5&end=9`, `${youTube}?start=5&end=9&autoplay=1`, `${watch}&t=5`],
    [`youtube.com/embed/${VIDEO}?clip=a&clipt=b`, `${youTube}?clip=a&clipt=b&autoplay=1`, watch],
    [
      "youtube.com/embed/live_stream?channel=UC1",
      "www.youtube-nocookie.com/embed/live_stream?channel=UC1&autoplay=1",
      "www.youtube.com/channel/UC1/live",
    ],
    ...["vimeo.com/ada/review/1234/0a1b2c3d4e", `vimeo.com/reviews/${UUID}/videos/1234`].map((review) => [
      review,
      "player.vimeo.com/video/1234?dnt=1&autoplay=1",
      review,
    ]),
    [
      "acme.wistia.com/medias/abcde12345/manage?wtime=1m30s",
      `${wistia}?time=90&autoPlay=true`,
      "acme.wistia.com/medias/abcde12345?wtime=90s",
    ],
    ["acme.wi.st/m/abcde12345", `${wistia}?autoPlay=true`, "acme.wi.st/medias/abcde12345"],
    [
      "miro.com/app/live-embed/o9J=/?moveToViewport=1,2&embedId=3",
      "miro.com/app/live-embed/o9J=/?moveToViewport=1%2C2&embedId=3&autoplay=true",
      "miro.com/app/board/o9J=/?moveToViewport=1%2C2",
    ],
  ])("%s keeps what only one of its two addresses can hold", (address, src, pageUrl) => {
    expect(embedFor(`https://${address}`)).toMatchObject({ src: `https://${src}`, pageUrl: `https://${pageUrl}` });
  });

  test("a Short stands upright", () => {
    expect(embedFor(`https://youtube.com/shorts/${VIDEO}`).ratio).toBe(9 / 16);
  });

  test("names only tools that are built in", () => {
    expect(BUILT_IN_TOOLS).toEqual(expect.arrayContaining(PROVIDERS.flatMap(({ is }) => is.tool ?? [])));
  });

  test.each([
    "www.youtube.com",
    "www.youtube.com/@ada",
    "www.youtube.com/watch?v=short",
    "www.youtube.com/clip/Ugkxabc",
    "www.youtube.com/playlist?list=WL",
    "www.youtube.com/embed/videoseries",
    "vimeo.com/ada",
    "vimeo.com/ada/my-film",
    "vimeo.com/channels/1234",
    `vimeo.com/share/${UUID}`,
    `www.loom.com/share/folder/${HEX}`,
    "acme.wistia.com/s/abcde12345",
    "acme.wistia.com/projects/abcde12345",
    "www.vyond.com/videos/for-training-teams",
    "app.vyond.com/v2/login",
    "genially.com/templates/games",
    "canva.link/abc123",
    "www.canva.com/design/play",
    "www.figma.com/community/file/1234",
    `www.figma.com/embed?url=https://other.example/file/${FIGMA}`,
    "miro.com/app/dashboard/",
    "miro.com/welcomeonboard/abc",
    `drive.google.com/drive/folders/${FILE}`,
    `${docs}/document/u/0/`,
    "forms.gle/abc123",
    "acme.h5p.com/content",
    "h5p.org/interactive-video",
    `rise.articulate.com/authoring/${FILE}`,
    "360.articulate.com/review",
    "articulate.com",
  ])("%s stays a link", (address) => {
    expect(embedFor(`https://${address}`)).toBeNull();
  });

  test("is framed only from that provider's hosts, however it is altered", () => {
    const hosts = {
      YouTube: /^www\.youtube(-nocookie)?\.com$/,
      Wistia: /(^|\.)(wistia\.(com|net)|wi\.st)$/,
      H5P: /(^|\.)h5p\.(com|org)$/,
    };
    const noise = fc.oneof(
      fc.constantFrom("/", "//", "\\", "..", "@", ":", "?", "#", "&", ".", "%2F", "\n", "\ud800", "other.example"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(150), fc.nat(3), noise), { maxLength: 3 });
    const staysHome = fc.property(fc.constantFrom(...FORMS), edits, ({ address }, changes) => {
      const altered = changes.reduce((text, [at, cut, add]) => text.slice(0, at) + add + text.slice(at + cut), address);
      const embed = embedFor(`https://${altered}`);
      if (!embed?.provider) return;
      const allowed = hosts[embed.provider] ?? new RegExp(`(^|\\.)${embed.provider.split(" ")[0]}\\.com$`, "i");
      for (const url of [new URL(embed.src), new URL(embed.pageUrl)]) {
        expect([url.protocol, url.username, url.host]).toEqual(["https:", "", expect.stringMatching(allowed)]);
      }
    });
    fc.assert(staysHome, { seed: 21, numRuns: 3000 });
  });
});

describe("any other address", () => {
  test.each([
    "https://bucket.s3.example/course/story.html?v=2#intro",
    "https://example.com",
    `https://youtube.com.evil.example/watch?v=${VIDEO}`,
    `https://evilyoutube.com/watch?v=${VIDEO}`,
    `https://youtube.com:8443/watch?v=${VIDEO}`,
    "https://noth5p.com/content/1",
  ])("%s is framed as it is", (url) => {
    expect(embedFor(url)).toEqual({
      src: url,
      pageUrl: url,
      provider: null,
      kind: "interactive",
      ratio: null,
      tool: null,
    });
  });

  test("is never left in a form that a page would read as its own path", () => {
    expect(embedFor("https:/admin").src).toBe("https://admin/");
  });

  test.each([
    "",
    "example.com",
    "/admin",
    "http://example.com/story.html",
    "javascript:alert(1)",
    "data:text/html,hello",
    "blob:https://example.com/1",
    `ftp://youtu.be/${VIDEO}`,
    "https://:secret@example.com/",
    `https://ada@youtu.be/${VIDEO}`,
  ])("%j stays a link", (url) => {
    expect(embedFor(url)).toBeNull();
  });
});

test.each([
  ["https://app.example.com/admin", "https://content.example.com", true],
  ["http://APP.example.com./", "https://content.example.com", true],
  ["http://app.example.com:443/", "https://content.example.com", true],
  ["https://app.example.com:8443/", "https://content.example.com", false],
  ["https://app.example.com.evil.example/", "https://content.example.com", false],
  ["https://content.example.com/a", "https://content.example.com", true],
  ["https://localhost:3001/", "http://localhost:3001", true],
  ["https://localhost:3002/", "http://localhost:3001", false],
  ["https://A1.content.example.com./", "https://*.content.example.com", true],
  ["https://a.b.content.example.com/", "https://*.content.example.com", false],
  ["https://content.example.com/", "https://*.content.example.com", false],
  ["https://c-1.example.com/", "https://c-*.example.com", true],
  ["https://blog.example.com/", "https://c-*.example.com", false],
  ["not an address", "https://content.example.com", false],
])("%s, with content at %s, is our own: %s", (url, content, expected) => {
  expect(isOwnAddress(url, { app: "https://app.example.com", content })).toBe(expected);
});

describe("an embed code", () => {
  const PAGE = "https://example.com/a";
  const WISTIA = `https://${wistia}`;

  test.each([
    [
      `<iframe width="560" src="${PAGE}?b=1&amp;c=2&copy=3" title="YouTube video player">`,
      `${PAGE}?b=1&c=2&copy=3`,
      "",
    ],
    [`<div><IFRAME\n SRC = '${PAGE}' title='Ada&#39;s  "A > B"'></IFRAME></div>`, PAGE, `Ada's "A > B"`],
    [`<iframe width=”560″ src=“${PAGE}” title=‘Safety’></iframe>`, PAGE, "Safety"],
    [`<iframe src=${PAGE} title="vimeo-player"></iframe>`, PAGE, ""],
    ['<iframe src="//example.com/a" title="Video editing"/>', PAGE, "Video editing"],
    [`<iframe src="about:blank" data-src="${PAGE}"></iframe>`, PAGE, ""],
    [`&lt;iframe src=&quot;${PAGE}?b=1&amp;amp;c=2&quot;&gt;`, `${PAGE}?b=1&c=2`, ""],
    [`<!-- <iframe src="https://old.example"> --><iframe src="${PAGE}">`, PAGE, ""],
    ['<a href="https://author.example">Ada</a><iframe src="https:&#x2F;&#x2F;example.com&#x2F;a">', PAGE, ""],
    [
      `<iframe src="${PAGE}" aria-label="Quiz"></iframe><script src="https://h5p.example/h5p-resizer.js">`,
      PAGE,
      "Quiz",
    ],
    ['<script src="https://fast.wistia.com/player.js"></script><wistia-player media-id="abcde12345">', WISTIA, ""],
    ['<script src="https://fast.wistia.com/embed/abcde12345.js" async></script>', WISTIA, ""],
    ['<script src="//fast.wistia.com/embed/medias/abcde12345.jsonp"></script>', WISTIA, ""],
    ['<div class="wistia_embed wistia_async_abcde12345 videoFoam=true">&nbsp;</div>', WISTIA, ""],
    [`<a href="${PAGE}?wvideo=abcde12345"><img src="${PAGE}.jpg"></a>`, `${WISTIA}?wvideo=abcde12345`, ""],
    ['<div class="canva-embed" data-design-id="DAFabcdef_1">', "https://www.canva.com/design/DAFabcdef_1/view", ""],
    [
      `<video><source src="${PAGE}.mp4"></video><div id="${GENIALLY}" class="genially-embed"></div>`,
      `https://view.genially.com/${GENIALLY}`,
      "",
    ],
    ['<div data-vimeo-id="1234"></div>', "https://vimeo.com/1234", ""],
    [`<object><param name="base" value="https://other.example"><param name="movie" value="${PAGE}">`, PAGE, ""],
    [`<object data="${PAGE}"></object>`, PAGE, ""],
    [`<embed src="${PAGE}">`, PAGE, ""],
    [`<a href="${PAGE}"><img src="${PAGE}.gif"></a>`, PAGE, ""],
  ])("%j gives its address", (code, url, title) => {
    expect(addressInCode(code)).toEqual({ url, title });
  });

  test.each([
    "",
    PAGE,
    "1 < 2",
    "<p>Hello</p>",
    '<iframe src="javascript:alert(1)">',
    '<iframe src="/admin" title="&#x110000;">',
    '<script src="https://example.com/a.js"></script>',
  ])("%j gives nothing", (text) => {
    expect(addressInCode(text)).toBeUndefined();
  });

  test("gives a web address or nothing, whatever it is made of", () => {
    const part = fc.constantFrom("<iframe ", "<a ", "src=", "href=", '"', "'", "”", ">", "<!--", "&#", ";", PAGE, " ");
    const text = fc.array(fc.oneof(part, part, fc.string({ unit: "binary", maxLength: 3 })), { maxLength: 20 });
    const isWebAddress = (parts) => /^https?:\/\//i.test(addressInCode(parts.join(""))?.url ?? PAGE);
    fc.assert(fc.property(text, isWebAddress), { seed: 22, numRuns: 2000 });
  });
});

test.each(["<", "<a ", '<a b="', "<a b=“", "<!--", " ", "/", "a", "a ", "=", "&#1", ".", "-", "1"])(
  "%j repeated takes no time to read",
  (unit) => {
    const started = performance.now();
    for (const opening of ["", "<iframe ", "<iframe src", '<iframe src="https://example.com" title="']) {
      addressInCode(opening + unit.repeat(100_000));
    }
    for (const opening of ["https://", "https://loom.com/share/", "https://vimeo.com/", `https://${watch}&t=`]) {
      for (const times of [1900, 7900, 100_000]) embedFor(`${opening}${unit.repeat(times)}x`);
    }
    expect(performance.now() - started).toBeLessThan(5000);
  },
);
