import { expect, test } from "vitest";
import { xapiReport } from "~/stage/xapi/report";

const state = (method, document, content) => ({ resource: "activities/state", status: 204, method, document, content });
const seen = { statement: { id: "1", verb: { id: "urn:experienced" }, object: { id: "Slide 2" } } };

test.each([
  ["a bookmark", [state("PUT", "bookmark", '{"location":"7"}')], "7"],
  ["an emptied bookmark", [seen, state("PUT", "bookmark", "7"), state("PUT", "bookmark")], undefined],
  ["an empty place in JSON", [state("PUT", "bookmark", '{"location":""}')], undefined],
  ["a deleted bookmark", [state("PUT", "bookmark", "7"), state("DELETE", "bookmark")], undefined],
  ["deleting all state", [seen, state("PUT", "resume", "abc"), state("DELETE")], undefined],
  ["state beside a deleted bookmark", [state("PUT", "resume", "abc"), state("DELETE", "bookmark")], "Place saved"],
  ["state and a slide", [seen, state("PUT", "resume", "abc")], "Slide 2"],
])("the panel's bookmark after %s", (_name, calls, bookmark) => {
  expect(xapiReport(calls, "urn:course").bookmark).toBe(bookmark);
});
