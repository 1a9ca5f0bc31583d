import { digestOf } from "~/platform/ids.server";
import type { Key } from "~/platform/store/keys.server";
import { fileKey } from "~/platform/store/keys.server";
import { findAccountByUsername, getAccount } from "../accounts/records.server";
import { ANONYMOUS, displayName, type Origins } from "../accounts/viewer";
import { currentPackage } from "../courses/packages.server";
import { coverKey } from "../courses/storage.server";
import { findFile, findFileInSlot, type Slot } from "../files/records.server";
import type { Theme } from "../portfolios/themes";
import type { Designer } from "../portfolios/views";
import { maySeeAll, maySeeCard } from "../projects/access.server";
import { findProject, imageSlot, type Project } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { isWithheld } from "../projects/visibility";

/** Where the content host serves preview images. They need no grant, as they show only what a stranger may see. */
export const PREVIEW_IMAGES = "__card__";

/** What the Open Graph image of a page shows. */
export interface PreviewImage {
  heading: string;
  lines: string[];
  theme: Theme;
  /** The stored picture to set beside the words. */
  picture: Key | undefined;
}

export function projectPreviewUrl(
  origins: Origins,
  project: ProjectCard,
  { name, title, theme }: Designer,
): string | null {
  if (isWithheld(project)) return null;
  // Previews are cached by address for a long time, so it changes with what is shown.
  const picture = project.isProtected || project.cover?.src;
  return previewUrl(origins, `project/${project.id}`, [project.title, name, title, theme, picture]);
}

export function portfolioPreviewUrl(origins: Origins, { username, name, title, theme, avatar }: Designer): string {
  return previewUrl(origins, `portfolio/${username}`, [name, title, theme, avatar?.src]);
}

export function findPreviewImage(kind: string, key: string): PreviewImage | undefined {
  if (kind === "portfolio") {
    const account = findAccountByUsername(key);
    if (!account) return undefined;
    const picture = storedPicture({ kind: "avatar", ownerId: account.id });
    return {
      heading: displayName(account),
      lines: [account.professionalTitle || "Portfolio"],
      theme: account.theme,
      picture,
    };
  }
  const project = findProject(key);
  if (!project || !maySeeCard(ANONYMOUS, project)) return undefined;
  const account = getAccount(project.ownerId);
  const picture =
    storedPicture(imageSlot(project)) ?? (maySeeAll(ANONYMOUS, project) ? pictureFromWork(project) : undefined);
  return {
    heading: project.title,
    lines: [displayName(account), account.professionalTitle],
    theme: account.theme,
    picture,
  };
}

function previewUrl(origins: Origins, path: string, shown: unknown[]): string {
  return `${origins.content.replace("*", "files")}/${PREVIEW_IMAGES}/${path}.jpg?v=${digestOf(JSON.stringify(shown)).slice(0, 8)}`;
}

function storedPicture(slot: Slot): Key | undefined {
  const file = findFileInSlot(slot);
  return file?.image ? fileKey(file) : undefined;
}

function pictureFromWork(project: Project): Key | undefined {
  const course = currentPackage(project.id);
  const width = course?.outline.cover?.widths.findLast((size) => size >= 480);
  if (course && width) return coverKey(course.id, width);
  const file = project.imageUrl ? undefined : findFile(project.coverFileId ?? "");
  return file && fileKey(file, (file.image ?? file.poster)?.widths.at(-1));
}
