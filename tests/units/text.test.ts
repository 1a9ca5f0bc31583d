import { expect, test } from "vitest";
import { decodeText } from "~/platform/text.server";

const WORDS = "<p>Sécurité 安全 😀</p>";
const latin1 = (text) => Buffer.from(text, "latin1");
const xml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s is read with or without its mark", (_name, encode) => {
  expect([decodeText(encode(WORDS)), decodeText(encode(`\uFEFF${WORDS}`))]).toEqual([WORDS, WORDS]);
});

test.each(["", xml("UTF-8"), xml("UTF-16"), xml("no-such-encoding"), '<meta charset="utf-8">', xml("ISO-8859-1")])(
  "Windows' Latin-1 is read as that after %j",
  (claim) => {
    expect(decodeText(latin1(`${claim}\x93Caf\xe9\x94 \x80`))).toBe(`${claim}“Café” €`);
  },
);

test.each([xml("ISO-8859-1"), xml("UTF-16"), '<meta charset="shift_jis">'])(
  "UTF-8 is read as that after %j",
  (claim) => {
    expect(decodeText(Buffer.from(claim + WORDS))).toBe(claim + WORDS);
  },
);

test.each([
  [xml("Shift_JIS"), "\x88\xc0\x91\x53", "安全"],
  ["<meta charset=shift_jis>", "\x88\xc0\x91\x53", "安全"],
  [xml("windows-1251"), "\xca\xf3\xf0\xf1", "Курс"],
  ["<?xml version='1.0' encoding = 'windows-1251'?>", "\xca\xf3\xf0\xf1", "Курс"],
  [`\r\n${xml("windows-1251")}`, "\xca\xf3\xf0\xf1", "Курс"],
  ['<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">', "\xca\xf3\xf0\xf1", "Курс"],
])("the encoding that %j declares is believed", (claim, bytes, text) => {
  expect(decodeText(latin1(claim + bytes))).toBe(claim + text);
});

test("a declaration is found after a long comment", () => {
  const head = `<!--${" ".repeat(2000)}--><meta charset="windows-1251">`;
  expect(decodeText(latin1(`${head}\xca\xf3\xf0\xf1`))).toBe(`${head}Курс`);
});

test.each([1, 2, 3])("a head that ends %i bytes into a character is still UTF-8", (kept) => {
  expect(decodeText(Buffer.from("Sécurité 😀").subarray(0, kept - 4), false)).toMatch(/^Sécurité \uFFFD?$/);
});

test("a whole file that ends in a Latin-1 letter is not taken for UTF-8 that was cut", () => {
  expect(decodeText(latin1("Caf\xe9"))).toBe("Café");
});

test("an empty file is empty text", () => {
  expect([decodeText(Buffer.alloc(0)), decodeText(Buffer.alloc(0), false)]).toEqual(["", ""]);
});
