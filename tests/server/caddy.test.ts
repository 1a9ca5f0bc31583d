import { once } from "node:events";
import { createServer } from "node:http";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freePorts } from "../../scripts/support/site";
import { hasCaddy, startCaddy } from "../support/caddy";
import { raw } from "../support/server";

const [APP, CONTENT, MEMBER] = ["folio.example.com", "content.folio.example.com", "ada.example.org"];
const asked = [];
let caddy = null;

/** Stands in for one of the site's ports, and answers with what Caddy sent it. */
const upstreams = ["app", "content"].map((name) =>
  createServer(({ url, headers, socket }, response) => {
    const [, domain] = /^\/api\/domains\/allowed\?domain=(.*)/.exec(url) ?? [];
    if (domain) asked.push(domain);
    if (url.includes("hang-up")) socket.destroy();
    else response.writeHead(domain && domain !== MEMBER ? 404 : 200).end(JSON.stringify({ name, ...headers }));
  }),
);

async function get(host, path = "/", headers = {}) {
  const options = { host: "127.0.0.1", port: caddy.port, servername: host, ca: caddy.root, path };
  const [response] = await once(request({ ...options, headers: { Host: host, ...headers } }).end(), "response");
  return response.statusCode === 200 ? json(response) : response.resume().statusCode;
}

describe.skipIf(!hasCaddy)("the Caddyfile", () => {
  beforeAll(async () => {
    for (const server of upstreams) await once(server.listen(0, "127.0.0.1"), "listening");
    const [PORT, CONTENT_PORT] = upstreams.map((server) => String(server.address().port));
    caddy = await startCaddy(APP, { PORT, CONTENT_PORT }, (await freePorts(1))[0]);
  });

  afterAll(async () => {
    await caddy?.close();
    for (const server of upstreams) server.close();
  });

  test("gives the app its host name, cookies and the true address, whatever the visitor claims", async () => {
    const claims = { Cookie: "a=1", "X-Forwarded-For": "192.0.2.9", "X-Member-Domains-Only": "true" };
    const seen = await get(APP, "/", claims);
    expect(seen).toMatchObject({ name: "app", host: APP, cookie: "a=1" });
    expect([seen["x-forwarded-for"], seen["x-forwarded-proto"]]).toEqual(["127.0.0.1", "https"]);
    expect(seen).not.toHaveProperty("x-member-domains-only");
  });

  test("gives the content host no cookie", async () => {
    const seen = await get(CONTENT, "/", { Cookie: "a=1" });
    expect([seen.name, seen.host, seen.cookie]).toEqual(["content", CONTENT, undefined]);
  });

  test("serves a member's domain only once the app allows it, and marks its requests", async () => {
    expect(await get(MEMBER, "/", { "X-Member-Domains-Only": "false" })).toMatchObject({
      name: "app",
      host: MEMBER,
      "x-member-domains-only": "true",
    });
    await expect(get("stranger.example.org")).rejects.toThrow(/alert/);
    expect(asked).toEqual(expect.arrayContaining([MEMBER, "stranger.example.org"]));
  });

  test.each([APP, CONTENT, MEMBER])("sends http://%s to https", async (host) => {
    const { status, headers } = await raw(`http://127.0.0.1:${caddy.httpPort}/work`, { headers: { Host: host } });
    expect([status, new URL(headers.location).hostname, headers.location]).toEqual([
      308,
      host,
      expect.stringMatching(/^https:.*\/work$/),
    ]);
  });

  test("logs a failed request without its path, query or Referer", async () => {
    for (const host of [APP, CONTENT, MEMBER])
      expect(await get(host, "/s/SECRET/hang-up?token=SECRET", { Referer: `https://${host}/r/SECRET` })).toBe(502);
    await expect.poll(() => caddy.output().match(/"status":502/g)).toHaveLength(3);
    expect(caddy.output()).not.toContain("SECRET");
  });
});
