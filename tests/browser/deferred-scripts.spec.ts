import { Client, expect, test, visit } from "../support/browser";

test("a page for reading holds its scripts back and then runs them, and a form holds none", async ({ page, site }) => {
  const tags = async (path) =>
    new Set(
      (await new Client(site).get(path)).text
        .match(/<(link rel|script [^>]*type)="(held|module)\w*"/g)
        ?.map((tag) => /"(\w+)"$/.exec(tag)[1]),
    );
  expect([await tags("/explore"), await tags("/login")]).toEqual([
    new Set(["held"]),
    new Set(["modulepreload", "module"]),
  ]);

  await visit(page, "/explore");
  await expect(page.locator("link[rel=held], script[type=held]")).toHaveCount(0);
});
