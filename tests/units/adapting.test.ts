import fc from "fast-check";
import { expect, test } from "vitest";
import { adaptPage } from "~/content-host/adapting/page";
import { RootUrls } from "~/content-host/adapting/root-urls";
import { PackageFiles } from "~/domain/courses/package-files.server";

const PATHS = ["dist/index.html", "dist/assets/a.js", "dist/assets/é.png", "dist/it's/index.html", "common/b.css"];
const files = new PackageFiles(
  "packages/p",
  PATHS.map((path) => ({ path, size: 1 })),
);
const urlsFrom = (folder = "dist/") => new RootUrls(files, "dist/", folder);
const OURS = /(<script type="importmap">[^<]*<\/script>)?<script>\(function\(s\).*?<\/script>/;
const adapted = async (html, folder) => (await adaptPage(html, urlsFrom(folder))).replace(OURS, "");
const mapIn = (html) => JSON.parse(/<script type="importmap">(.*?)<\/script>/.exec(html)[1]).imports;

test.each([
  ['<img src="/assets/a.js?v=1#x">', '<img src="./assets/a.js?v=1#x">'],
  ["<IMG SRC=/Assets/A.JS>", "<IMG SRC=./Assets/A.JS>"],
  ["<link href='/common/b.css'>", "<link href='../common/b.css'>"],
  ['<img src="/my-repository/assets/a.js">', '<img src="./assets/a.js">'],
  ['<img src="/assets/\xc3\xa9.png">', '<img src="./assets/\xc3\xa9.png">'],
  ['<img srcset="/assets/a.js 1x,/assets/a.js 2x">', '<img srcset="./assets/a.js 1x,./assets/a.js 2x">'],
  ['<a href="/">Home</a><a href="/it\'s/">', '<a href="./">Home</a><a href="./it\'s/">'],
  ['<p style="background:url(/assets/a.js)">', '<p style="background:url(./assets/a.js)">'],
  ['<style>@import "/common/b.css";</style>', '<style>@import "../common/b.css";</style>'],
  [
    '<meta http-equiv="refresh" content="0; URL=/index.html">',
    '<meta http-equiv="refresh" content="0; URL=./index.html">',
  ],
  ['<script src="/assets/a.js"></script>', '<script data-authored-src="/assets/a.js" src="./assets/a.js"></script>'],
  ['<base href="/my-app/"><img src="/assets/a.js">', '<base href="./"><img src="./assets/a.js">'],
  ['<base href="assets/"><img src="/assets/a.js">', '<base href="assets/"><img src="../assets/a.js">'],
  ['<link rel="stylesheet" href="b.css" integrity="sha256-x">', '<link rel="stylesheet" href="b.css" integrity="">'],
  ['<meta name="Referrer" content="unsafe-url">', '<meta name="Referrer" content="strict-origin-when-cross-origin">'],
  ['<iframe referrerpolicy="no-referrer-when-downgrade">', '<iframe referrerpolicy="strict-origin-when-cross-origin">'],
  ['<a onclick="top.close()">', '<a onclick="Object(top===window.top?window:top).close()">'],
])("%s becomes %s", async (html, expected) => {
  expect(await adapted(html)).toBe(expected);
});

test.each([
  '<img src="//example.com/assets/a.js"><img src="assets/a.js"><img src="/missing.png"><img src="/../assets/a.js">',
  '<base href="https://example.com/"><img src="/assets/a.js">',
  '<!-- <img src="/assets/a.js"> --><textarea><img src="/assets/a.js"></textarea><p title="/assets/a.js">',
  "<script>document.write('<img src=\"/assets/a.js\">')</script>",
  '<meta name="referrer" content="no-referrer">',
])("%s is left alone", async (html) => {
  expect(await adapted(html)).toBe(html);
});

test("a page deeper in the package climbs to the root", async () => {
  expect(await adapted('<img src="/assets/a.js">', "dist/it's/")).toBe('<img src="../assets/a.js">');
});

test("our script follows the doctype and the head's tag, and precedes all else", async () => {
  const start = '\xef\xbb\xbf<?xml version="1.0"?>\n<!-- a > b --><!DOCTYPE html><html lang="en" data-a=">"><head>\n';
  const page = await adaptPage(`${start}<header><script>first()</script>`, urlsFrom());
  expect(page.search(OURS)).toBe(start.length);
});

test("root-relative imports are mapped, in the page's own map if it has one", async () => {
  const entry = '<script type="module" src="/my-app/assets/a.js"></script>';
  const ours = { "/": "./", "../": "../", "/my-app/": "./" };
  expect(mapIn(await adaptPage(entry, urlsFrom()))).toEqual(ours);
  const page = await adaptPage(
    `<script type="importmap">{"imports":{"a":"/my-app/assets/a.js"}}</script>${entry}`,
    urlsFrom(),
  );
  expect([mapIn(page), page.match(/importmap/g).length]).toEqual([{ ...ours, a: "./assets/a.js" }, 1]);
});

test("a page of any length is adapted, and grows by a bounded amount", async () => {
  const long = `<p title="${"x".repeat(65_515)}"><img src="/assets/a.js">`;
  expect(await adapted(long)).toBe(long.replace('"/', '"./'));
  const many = '<img src="/assets/a.js">'.repeat(100_000);
  expect((await adapted(many)).length - many.length).toBe(5000);
});

test("whatever the markup, only a root-relative URL's start is changed", async () => {
  const pieces = [
    "<img",
    "<style>",
    "</style>",
    "<!--",
    "-->",
    " src=",
    " style=",
    '"',
    "'",
    ">",
    "<",
    "url(",
    ")",
    " ",
    "/assets/a.js",
    "\xff",
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), async (chosen) => {
      const html = chosen.join("");
      expect((await adapted(html)).replaceAll("./assets", "/assets")).toBe(html);
    }),
    { seed: 14, numRuns: 400 },
  );
});
