import { childOf, childrenOf, descendantsOf, outermost, type Tag, textOf } from "~/platform/markup.server";
import type { PartRules } from "../../outline";
import { MAX_URL_LENGTH } from "../../package-files.server";
import { isOutside } from "../../paths";
import type { ListedPart, Manifest } from "./manifest";
import { rulesReader, withObjectivesLimited } from "./scorm-rules.server";

interface Resource {
  url: string;
  isSco: boolean;
  files: string[];
}

export function readScormManifest(document: Tag): Manifest | undefined {
  const [manifest] = descendantsOf(document, "manifest");
  if (!manifest) return undefined;

  const resources = resourcesOf(manifest);
  const rulesOf = rulesReader(manifest);
  const organizations = outermost(manifest, "organization");
  const wanted = descendantsOf(manifest, "organizations")[0]?.attributes.default?.trim();
  const isDefault = (organization: Tag): number => Number(organization.attributes.identifier?.trim() === wanted);
  const chosen = organizations
    .toSorted((a, b) => isDefault(b) - isDefault(a))
    .map((organization) => ({ organization, parts: partsUnder(organization, resources, rulesOf) }))
    .find(({ parts }) => parts.length > 0);

  return {
    standard: editionOf(manifest),
    title: textOf(childOf(chosen?.organization ?? organizations[0], "title")),
    parts: chosen ? withObjectivesLimited(chosen.parts) : withoutOrganization(resources),
    files: [...resources.values()].flatMap((resource) => resource.files),
  };
}

/** LOM metadata has `schemaversion` elements of its own, so the namespaces settle what they leave open. */
function editionOf(manifest: Tag): "scorm12" | "scorm2004" {
  const versions = descendantsOf(manifest, "schemaversion").map(textOf);
  const stated = versions.find((version) => /2004|1[.,][23]/.test(version));
  if (stated) return /2004|1[.,]3/.test(stated) ? "scorm2004" : "scorm12";
  return Object.values(manifest.attributes).some((value) => value?.includes("adlcp_v1p3")) ? "scorm2004" : "scorm12";
}

function resourcesOf(manifest: Tag): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  const manifestBase = baseOf(manifest);
  for (const group of outermost(manifest, "resources")) {
    const groupBase = baseOf(group);
    for (const resource of descendantsOf(group, "resource")) {
      const bases = [baseOf(resource), groupBase, manifestBase];
      const based = (href: string): string => withBases(href, bases);
      const { identifier = "", href = "", scormtype = "sco" } = resource.attributes;
      resources.set(identifier.trim(), {
        url: href.trim() && based(href.trim()),
        isSco: scormtype.trim().toLowerCase() !== "asset",
        files: childrenOf(resource, "file").flatMap((file) =>
          file.attributes.href ? [based(file.attributes.href)] : [],
        ),
      });
    }
  }
  return resources;
}

/** A base can be shared by any number of files, so no more of it is copied than shows that the address is too long. */
function withBases(href: string, innermostFirst: string[]): string {
  return innermostFirst.reduce((url, base) => {
    if (!base || url.length > MAX_URL_LENGTH || isOutside(url)) return url;
    return `${base}/${url}`;
  }, href);
}

function baseOf(tag: Tag): string {
  return (tag.attributes.base ?? "")
    .trim()
    .slice(0, MAX_URL_LENGTH + 2)
    .replace(/[\\/]$/, "");
}

function partsUnder(
  parent: Tag,
  resources: Map<string, Resource>,
  rulesOf: (item: Tag) => PartRules,
  section?: string,
): ListedPart[] {
  return childrenOf(parent, "item").flatMap((item) => {
    const title = textOf(childOf(item, "title"));
    const resource = resources.get(item.attributes.identifierref?.trim() ?? "\0");
    const invisible = /^(false|0)$/i.test(item.attributes.isvisible?.trim() ?? "");
    const inner = partsUnder(item, resources, rulesOf, invisible ? section : title || section);
    const id = item.attributes.identifier?.trim() ?? "";
    if (!resource?.url) {
      return inner.map((part, index) => (index === 0 ? { ...part, opens: [...(part.opens ?? []), id] } : part));
    }

    const part: ListedPart = {
      id,
      title,
      section,
      url: resource.url,
      parameters: item.attributes.parameters?.trim(),
      hidden: invisible || undefined,
      asset: !resource.isSco || undefined,
      launchData: childOf(item, "datafromlms")?.text.trim() || undefined,
      ...rulesOf(item),
    };
    return [part, ...inner];
  });
}

function withoutOrganization(resources: Map<string, Resource>): ListedPart[] {
  const launchable = [...resources].filter(([, resource]) => resource.url);
  const scos = launchable.filter(([, resource]) => resource.isSco);
  return (scos.length > 0 ? scos : launchable.slice(0, 1)).map(([id, { url }]) => ({ id, title: "", url }));
}
