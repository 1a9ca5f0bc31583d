import { childOf, descendantsOf, type Tag, textOf } from "~/platform/markup.server";
import type { Group } from "../../outline";
import { fraction, type ListedPart, type Manifest } from "./manifest";

/** The units of any further block count towards the one that holds it. */
const MAX_GROUPS = 1000;

export function readTincanManifest(document: Tag): Manifest | undefined {
  const activities = descendantsOf(document, "activity");
  const parts = activities
    .map((activity) => ({
      id: activity.attributes.id?.trim() ?? "",
      title: textOf(childOf(activity, "name")),
      url: childOf(activity, "launch")?.text.trim() ?? "",
    }))
    .filter((part) => part.url);
  if (activities.length === 0) return undefined;
  return { standard: "xapi", title: textOf(childOf(activities[0], "name")), parts, files: [] };
}

export function readCmi5Manifest(document: Tag): Manifest | undefined {
  const [structure] = descendantsOf(document, "coursestructure");
  if (!structure) return undefined;
  const course = childOf(structure, "course");
  const groups: Group[] = [{ id: idOf(course) }];
  return { standard: "cmi5", title: titleOf(course), parts: unitsUnder(structure, groups, 0), files: [], groups };
}

/** Adds each block that it meets to `groups`. */
function unitsUnder(parent: Tag, groups: Group[], group: number, section?: string): ListedPart[] {
  return parent.children.flatMap((tag): ListedPart[] => {
    if (tag.name === "block") {
      const block = groups.length < MAX_GROUPS ? groups.push({ id: idOf(tag), parent: group }) - 1 : group;
      return unitsUnder(tag, groups, block, titleOf(tag) || section);
    }
    const url = childOf(tag, "url")?.text.trim();
    if (tag.name !== "au" || !url) return [];
    const unit: ListedPart = {
      id: idOf(tag),
      title: titleOf(tag),
      section,
      group,
      url,
      launchData: childOf(tag, "launchparameters")?.text.trim() || undefined,
      masteryScore: fraction(tag.attributes.masteryscore, 1),
      moveOn: tag.attributes.moveon?.trim(),
    };
    return [unit];
  });
}

function idOf(tag: Tag | undefined): string {
  return tag?.attributes.id?.trim() ?? "";
}

function titleOf(tag: Tag | undefined): string {
  const title = childOf(tag, "title");
  return textOf(childOf(title, "langstring") ?? title);
}
