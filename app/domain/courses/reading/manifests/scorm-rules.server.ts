import { KB } from "~/platform/format";
import { childOf, childrenOf, outermost, type Tag, textOf } from "~/platform/markup.server";
import type { PartRules } from "../../outline";
import { fraction, type ListedPart } from "./manifest";

const MAX_OBJECTIVES = 250;
/** Of all the parts' objective ids together. They share the outline's limit, and must not get a course refused. */
const MAX_OBJECTIVES_LENGTH = 64 * KB;
const MAX_SETTING_LENGTH = 40;

/** Returns the reader of what the manifest tells an LMS about one item. */
export function rulesReader(manifest: Tag): (item: Tag) => PartRules {
  const shared = outermost(manifest, "sequencingcollection").flatMap((tag) => childrenOf(tag, "sequencing"));
  const byId = new Map(shared.map((sequencing) => [sequencing.attributes.id?.trim(), sequencingRules(sequencing)]));

  return (item) => {
    const sequencing = childOf(item, "sequencing");
    const rules = { ...byId.get(sequencing?.attributes.idref?.trim() ?? "\0"), ...sequencingRules(sequencing) };
    return {
      objectives: rules.objectives,
      masteryScore: rules.masteryScore ?? fraction(textOf(childOf(item, "masteryscore")), 100),
      completionThreshold: thresholdOf(childOf(item, "completionthreshold")),
      timeLimit: rules.timeLimit ?? setting(textOf(childOf(item, "maxtimeallowed"))),
      timeLimitAction: setting(textOf(childOf(item, "timelimitaction"))),
    };
  };
}

export function withObjectivesLimited(parts: ListedPart[]): ListedPart[] {
  let room = MAX_OBJECTIVES_LENGTH;
  return parts.map((part) => {
    if (room >= 0 && part.objectives) room -= JSON.stringify(part.objectives).length;
    return room >= 0 ? part : { ...part, objectives: undefined };
  });
}

/** An element that is present sets all of its fields, since an item's own replaces the whole of a shared one. */
function sequencingRules(sequencing: Tag | undefined): PartRules {
  const [objectives, limits] = [childOf(sequencing, "objectives"), childOf(sequencing, "limitconditions")];
  return {
    ...(objectives && objectiveRules(objectives)),
    ...(limits && { timeLimit: setting(limits.attributes.attemptabsolutedurationlimit) }),
  };
}

function objectiveRules(objectives: Tag): PartRules {
  const primary = childOf(objectives, "primaryobjective");
  const ids = [primary, ...childrenOf(objectives, "objective")].flatMap(
    (objective) => objective?.attributes.objectiveid?.trim() || [],
  );
  return {
    objectives: ids.length > 0 ? [...new Set(ids)].slice(0, MAX_OBJECTIVES) : undefined,
    masteryScore: isTrue(primary?.attributes.satisfiedbymeasure)
      ? fraction(textOf(childOf(primary, "minnormalizedmeasure")) || "1", 1)
      : undefined,
  };
}

/** The 4th Edition gives it in attributes, and earlier ones as the element's text. */
function thresholdOf(threshold: Tag | undefined): number | undefined {
  const { completedbymeasure, minprogressmeasure } = threshold?.attributes ?? {};
  if (completedbymeasure === undefined) return fraction(textOf(threshold), 1);
  return isTrue(completedbymeasure) ? fraction(minprogressmeasure || textOf(threshold) || "1", 1) : undefined;
}

function isTrue(attribute = ""): boolean {
  return /^(true|1)$/i.test(attribute.trim());
}

function setting(text = ""): string | undefined {
  return text.length > MAX_SETTING_LENGTH ? undefined : text.trim() || undefined;
}
