import type { Key } from "~/platform/store/keys.server";
import { fileKey } from "~/platform/store/keys.server";
import { type Account, findAccountByUsername, getAccount } from "../accounts/records.server";
import { ANONYMOUS, displayName, type Origins } from "../accounts/viewer";
import { currentPackage } from "../courses/packages.server";
import { coverKey } from "../courses/storage.server";
import { previewUrl } from "../files/preview-urls.server";
import { findFile, findFileInSlot, type Slot } from "../files/records.server";
import { type Accent, accentOf } from "../portfolios/accent";
import type { Look } from "../portfolios/look";
import type { Theme } from "../portfolios/themes";
import type { Designer } from "../portfolios/views";
import { maySeeAll, maySeeCard } from "../projects/access.server";
import { findProject, imageSlot, type Project } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { isWithheld } from "../projects/visibility";

interface PreviewLook {
  theme: Theme;
  accent: Accent | null;
  type: Look["type"];
  wordmark: string;
  logo: Key | undefined;
}

/** What the Open Graph image of a page shows. */
export interface PreviewImage extends PreviewLook {
  heading: string;
  lines: string[];
  /** The stored picture to set beside the words. */
  picture: Key | undefined;
}

export function projectPreviewUrl(
  origins: Origins,
  project: ProjectCard,
  { name, title, theme, look }: Designer,
): string | null {
  if (isWithheld(project)) return null;
  // Previews are cached by address for a long time, so it changes with what is shown.
  const picture = project.isProtected || project.cover?.src;
  return previewUrl(origins, `project/${project.id}`, [project.title, name, title, theme, picture, ...shownOf(look)]);
}

export function portfolioPreviewUrl(
  origins: Origins,
  { username, name, title, theme, avatar, look }: Designer,
): string {
  return previewUrl(origins, `portfolio/${username}`, [name, title, theme, avatar?.src, ...shownOf(look)]);
}

export function findLogo(username: string): Key | undefined {
  const account = findAccountByUsername(username);
  return account && storedPicture({ kind: "logo", ownerId: account.id });
}

export function findPreviewImage(kind: string, key: string): PreviewImage | undefined {
  if (kind === "portfolio") {
    const account = findAccountByUsername(key);
    if (!account) return undefined;
    const picture = storedPicture({ kind: "avatar", ownerId: account.id });
    return {
      heading: displayName(account),
      lines: [account.professionalTitle || "Portfolio"],
      ...lookOf(account),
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
    ...lookOf(account),
    picture,
  };
}

function lookOf({ id, theme, accentColor, typePairing: type, wordmark }: Account): PreviewLook {
  return { theme, accent: accentOf(accentColor), type, wordmark, logo: storedPicture({ kind: "logo", ownerId: id }) };
}

function shownOf({ accent, type, wordmark, logo }: Look): unknown[] {
  return [accent?.chosen, type, wordmark, logo?.src];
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
