import { childOf, descendantsOf, type Tag, textOf } from "~/platform/markup.server";
import { fraction, type ListedPart, type Manifest } from "./manifest";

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
  return { standard: "cmi5", title: titleOf(childOf(structure, "course")), parts: unitsUnder(structure), files: [] };
}

function unitsUnder(parent: Tag, section?: string): ListedPart[] {
  return parent.children.flatMap((tag): ListedPart[] => {
    if (tag.name === "block") return unitsUnder(tag, titleOf(tag) || section);
    const url = childOf(tag, "url")?.text.trim();
    if (tag.name !== "au" || !url) return [];
    const unit: ListedPart = {
      id: tag.attributes.id?.trim() ?? "",
      title: titleOf(tag),
      section,
      url,
      launchData: childOf(tag, "launchparameters")?.text.trim() || undefined,
      masteryScore: fraction(tag.attributes.masteryscore, 1),
      moveOn: tag.attributes.moveon?.trim(),
    };
    return [unit];
  });
}

function titleOf(tag: Tag | undefined): string {
  const title = childOf(tag, "title");
  return textOf(childOf(title, "langstring") ?? title);
}
