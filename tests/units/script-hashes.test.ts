import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { hashScripts } from "~/http/script-hashes.server";

test("a script that got into the page some other way is not allowed to run", () => {
  const page = '<script>theirs()</script><script nonce="guess">theirs()</script><script nonce="m+/=">ours()</script>';
  expect(hashScripts(page, "m+/=")).toEqual({
    html: page.replace(' nonce="m+/="', ""),
    sources: [`'sha256-${createHash("sha256").update("ours()").digest("base64")}'`],
  });
});
