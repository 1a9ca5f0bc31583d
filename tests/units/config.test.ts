import { expect, test } from "vitest";
import { readConfig } from "~/platform/config.server";

test("nothing needs setting", () => {
  expect(readConfig({ PORT: " ", APP_URL: "" })).toMatchObject({ port: 3000, contentPort: 3001, appUrl: undefined });
});

test("addresses are reduced to their origin", () => {
  const config = readConfig({ APP_URL: "https://Folio.example.com/", CONTENT_URL: "https://*.content.example.com" });
  expect([config.appUrl, config.contentUrl]).toEqual(["https://folio.example.com", "https://*.content.example.com"]);
});

test.each([
  [{ PORT: "eighty" }, /PORT must be a whole number.*"eighty"/],
  [{ PORT: "70000" }, /PORT must be a whole number/],
  [{ PORT: "4000", CONTENT_PORT: "4000" }, /CONTENT_PORT must be a second port/],
  [{ APP_URL: "folio.example.com" }, /APP_URL must be an address/],
  [{ APP_URL: "https://example.com/folio" }, /APP_URL must be an address with no path/],
  [{ CONTENT_URL: "https://content.*.example.com" }, /CONTENT_URL must be an address/],
  [{ APP_URL: "https://example.com", CONTENT_URL: "https://example.com/" }, /must differ from APP_URL/],
  [{ APP_URL: "https://example.com", CONTENT_URL: "http://c.example.com" }, /must use https/],
  [{ TRUST_PROXY: "perhaps" }, /TRUST_PROXY must be true, false/],
])("%o is refused by name", (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test("the page cache's size and the DNS servers are read, or refused by name", () => {
  expect(readConfig({ PAGE_CACHE_MB: "0", DNS_SERVERS: "192.0.2.53, [2001:db8::53]:5353 ::1" })).toMatchObject({
    pageCacheBytes: 0,
    dnsServers: ["192.0.2.53", "[2001:db8::53]:5353", "::1"],
  });
  for (const PAGE_CACHE_MB of ["-1", "1.5", "off"])
    expect(() => readConfig({ PAGE_CACHE_MB })).toThrow("PAGE_CACHE_MB");
  for (const DNS_SERVERS of ["dns.example.com", "192.0.2.53:0", "192.0.2.53:99999", ","])
    expect(() => readConfig({ DNS_SERVERS })).toThrow("DNS_SERVERS");
});
