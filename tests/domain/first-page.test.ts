import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MB } from "~/platform/format";
import { sharp } from "~/platform/images.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { closeWorkers, runInWorker } from "~/platform/workers.server";
import { pdfOf, pdfWith } from "../support/pdfs";
import { siteForEachTest } from "../support/site";

siteForEachTest();

async function firstPageOf(file, widths = [480, 1600]) {
  const [source, folder] = [tempKey(), tempKey()];
  await store.write(source, Buffer.from(await file.arrayBuffer()));
  await store.makeFolder(folder);
  await sharp();
  const set = await runInWorker("writeFirstPage", { source, folder, widths }, { memberId: "m", subject: "The PDF" });
  return { set, written: (await store.list(folder)).sort(), folder };
}

async function channelsOf(key) {
  return (await (await sharp())(await store.read(key)).stats()).channels;
}

const filledWith = (colour) => ({ content: Buffer.from(`${colour} rg 0 0 612 792 re f`) });

test("a page is written at each width, on white, in a standard font that the PDF does not hold", async () => {
  const { set, written, folder } = await firstPageOf(pdfWith(["Ladder safety"]));
  expect(set).toEqual({ width: 1600, height: 2071, widths: [480, 1600] });
  expect(written).toEqual([`${folder}/1600.webp`, `${folder}/480.webp`]);
  const [red] = await channelsOf(written[0]);
  expect(red.mean).toBeGreaterThan(250);
  expect(red.min).toBeLessThan(30);
});

test("the page is the first", async () => {
  const { written } = await firstPageOf(pdfOf([filledWith("1 0 0"), filledWith("0 0 1")]));
  const [red, , blue] = await channelsOf(written[0]);
  expect(red.mean - blue.mean).toBeGreaterThan(240);
});

test.each([
  ["tall", { size: [200, 14400] }, { width: 56, height: 4000 }],
  ["wide", { size: [14400, 3] }, { width: 1600, height: 1 }],
  ["tiny", { size: [4, 3] }, { width: 1600, height: 1200 }],
  ["turned", { entries: "/Rotate 90" }, { width: 1600, height: 1236 }],
])("a %s page keeps its shape within bounds", async (_shape, page, size) => {
  expect((await firstPageOf(pdfOf([{ ...filledWith("0 0 0"), ...page }]))).set).toMatchObject(size);
});

test("a PDF that is encrypted but opens without a password is drawn", async () => {
  expect((await firstPageOf(pdfOf([{ text: "No copying" }], { password: "" }))).set).not.toBeNull();
});

describe("there is no picture, and nothing in the log", () => {
  test.each([
    ["is damaged", new File(["%PDF-1.4\n%%EOF"], "a.pdf")],
    ["has no bytes", new File([], "a.pdf")],
    ["has no pages", pdfWith([])],
    ["starts with a blank page", pdfWith(["", "Second"])],
    ["needs a password", pdfOf([{ text: "Secret" }], { password: "rungs" })],
  ])("for a PDF that %s", async (_case, file) => {
    expect(await firstPageOf(file)).toMatchObject({ set: null, written: [] });
  });

  test("for a small PDF that inflates past the memory limit", async () => {
    const content = Buffer.alloc(400 * MB, " ");
    content.write("0 0 612 792 re f");
    const twice = deflateSync(deflateSync(content, { level: 1 }));
    const file = pdfOf([{ content: twice, filter: "[/FlateDecode /FlateDecode]" }]);
    expect(await firstPageOf(file)).toMatchObject({ set: null, written: [] });
  });
});

test("drawing works again after a worker was stopped in the middle of it", async () => {
  const slow = pdfOf([{ content: Buffer.from("0 0 m 600 700 300 10 5 790 c S\n".repeat(100_000)) }]);
  const stopped = firstPageOf(slow).catch(() => "stopped");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await closeWorkers();
  expect(await stopped).toBe("stopped");
  expect((await firstPageOf(pdfWith(["Ladder safety"]))).set).not.toBeNull();
});
