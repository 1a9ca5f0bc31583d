import { expect, test } from "vitest";
import { hostNameProblem, parseHostName } from "~/platform/host-names";

const longest = `${"a".repeat(63)}.`.repeat(3) + "b".repeat(61);

test.each([
  ["folio.example.com", "folio.example.com"],
  ["  HTTPS://Folio.Example.COM/ ", "folio.example.com"],
  ["http://folio.example.com./", "folio.example.com"],
  ["bücher.example", "xn--bcher-kva.example"],
  ["例え。テスト", "xn--r8jz45g.xn--zckzah"],
  ["3m.com", "3m.com"],
  [longest, longest],
])("%j is read as a host name", (typed, name) => {
  expect(parseHostName(typed)).toBe(name);
  expect(parseHostName(name)).toBe(name);
});

test.each([
  [" ", "is empty"],
  ["localhost", "only one part"],
  ["localhost.", "only one part"],
  ["ftp://example.com", "other than https://"],
  ["192.0.2.1", "IP address"],
  ["[2001:db8::1]", "IP address"],
  ["2001:db8::1", "IP address"],
  ["0xc0.0x201", "not a name that DNS allows"],
  ["example.123", "not a name that DNS allows"],
  ["xn--a.example", "not a name that DNS allows"],
  ["example.com:443", "port"],
  ["example.com/work", "path"],
  ["example.com?x", "path"],
  ["ada@example.com", "@"],
  ["*.example.com", "wildcard"],
  ["exam\nple.com", "line break"],
  ["a.example b.example", "space"],
  ["ex%61mple.com", "character"],
  ["{$HOME}.example", "character"],
  ["my_site.example", "character"],
  ["example..com", "nothing before it"],
  ["example.com..", "nothing before it"],
  ["-a.example", "hyphen"],
  [`${"a".repeat(64)}.example`, "63"],
  [`${longest}b`, "253"],
])("%j is refused, with the cause", (typed, cause) => {
  expect(parseHostName(typed)).toBeUndefined();
  expect(hostNameProblem(typed)).toContain(cause);
});
