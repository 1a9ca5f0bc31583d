import type { MetaDescriptor } from "@remix-run/node";
import type { Designer, Portfolio } from "~/domain/portfolios/views";
import type { ProjectView } from "~/domain/projects/views";
import { isWithheld } from "~/domain/projects/visibility";

export const NOT_INDEXED = { name: "robots", content: "noindex" };

interface PageMeta {
  title: string;
  description: string;
  url: string;
  previewImage?: string | null;
  isIndexed: boolean;
}

/** What search engines and link previews read. */
export function pageMeta(
  { title, description, url, previewImage, isIndexed }: PageMeta,
  type = "website",
): MetaDescriptor[] {
  const image = previewImage && {
    image: previewImage,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": title,
  };
  const graph = Object.entries({ type, title, description, url, ...image }).filter(([, content]) => content);
  return [
    { title },
    ...(description ? [{ name: "description", content: description }] : []),
    { tagName: "link", rel: "canonical", href: url },
    ...graph.map(([name, content]) => ({ property: `og:${name}`, content })),
    { name: "twitter:card", content: previewImage ? "summary_large_image" : "summary" },
    ...(isIndexed ? [] : [NOT_INDEXED]),
  ];
}

/** It uses the card's fields alone, so it says nothing that a password hides. */
export function projectMeta(page: {
  project: ProjectView;
  designer: Designer;
  url: string;
  portfolioUrl: string;
  previewImage: string | null;
}): MetaDescriptor[] {
  const { project, designer, url, portfolioUrl, previewImage } = page;
  const isOpen = !isWithheld(project);
  const isIndexed = isOpen && project.visibility === "public" && !project.isProtected && !designer.isOutOfSearch;
  const description =
    shortened((!project.isProtected && project.details?.description) || project.summary) ||
    `A project by ${designer.name}.`;
  const work = {
    "@type": "CreativeWork",
    name: project.title,
    description,
    url,
    image: previewImage,
    keywords: project.tags,
    copyrightYear: project.year ?? undefined,
  };
  const oembed = `${new URL(url).origin}/oembed?${new URLSearchParams({ url, format: "json" })}`;
  return [
    ...pageMeta({ title: `${project.title} · ${designer.name}`, description, url, previewImage, isIndexed }, "article"),
    { name: "author", content: designer.name },
    ...(isOpen ? [{ tagName: "link", rel: "alternate", type: "application/json+oembed", href: oembed }] : []),
    ...(isIndexed ? [linkedData({ ...work, author: person(designer, portfolioUrl) })] : []),
  ];
}

export function portfolioMeta({
  portfolio,
  url,
  previewImage,
}: {
  portfolio: Portfolio;
  url: string;
  previewImage: string;
}): MetaDescriptor[] {
  const { name, title, bio, skills, linkedin, website, isOutOfSearch } = portfolio;
  const description = shortened(bio || portfolio.pitch) || `The portfolio of ${name}.`;
  const about = {
    ...person(portfolio, url),
    description,
    knowsAbout: skills,
    sameAs: [linkedin, website].filter((link) => /^https?:/.test(link)),
  };
  return [
    ...pageMeta(
      { title: [name, title].filter(Boolean).join(" · "), description, url, previewImage, isIndexed: !isOutOfSearch },
      "profile",
    ),
    ...(isOutOfSearch ? [] : [linkedData({ "@type": "ProfilePage", url, mainEntity: about })]),
  ];
}

/** A share link's preview names its sender, and nothing of the work. */
export function shareMeta(designer: Designer | undefined, subject?: string, previewImage?: string): MetaDescriptor[] {
  if (!designer) return [{ title: "Link not available" }, NOT_INDEXED];
  const graph = Object.entries({ title: `Selected work by ${designer.name}`, image: previewImage }).filter(
    ([, content]) => content,
  );
  return [
    { title: `${subject} · ${designer.name}` },
    NOT_INDEXED,
    ...graph.map(([name, content]) => ({ property: `og:${name}`, content })),
  ];
}

function person({ name, title }: Designer, url: string): object {
  return { "@type": "Person", name, jobTitle: title || undefined, url };
}

function linkedData(thing: object): MetaDescriptor {
  return { "script:ld+json": { "@context": "https://schema.org", ...thing } };
}

function shortened(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, " "));
  return characters.length > 200 ? `${characters.slice(0, 199).join("")}…` : characters.join("");
}
