import { expect, test } from "vitest";
import { BUILT_IN, canonicalLabels, withoutVendor } from "~/domain/labels/labels";
import { suggestionsFor } from "~/ui/suggestions";

test.each([
  ["tag", "Video", ["Video Production", "Video", "Interactive Video"]],
  ["tag", "Aids", ["Aids", "Job Aids"]],
  ["tag", "Agile, Video", ["Agile, Video"]],
  ["tag", "addie", []],
  ["tool", "story", ["Articulate Storyline", "story"]],
  ["tool", "canva", ["Canva", "Canvas"]],
])("the %s “%s” offers %j", (kind, typed, offered) => {
  const choices = { options: BUILT_IN[kind], tidy: (all) => canonicalLabels(kind, all), shortName: withoutVendor };
  expect(suggestionsFor(typed, ["ADDIE"], choices)).toEqual(offered);
});
