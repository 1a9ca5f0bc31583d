import { Refusal } from "~/platform/refusal";
import type { Account } from "../accounts/records.server";
import { findAccountByUsername, getAccount } from "../accounts/records.server";
import { displayName, isOnThisHost, type Viewer } from "../accounts/viewer";
import { PUBLIC } from "../files/grants.server";
import type { Picture } from "../files/picture";
import { logoIconUrl } from "../files/preview-urls.server";
import { findFileInSlot } from "../files/records.server";
import { documentUrl, filePicture, filePoster, viewerUrl } from "../files/views.server";
import { pathFor } from "../own-domains/views";
import { openingOf } from "../writing/opening";
import type { About } from "./about";
import { aboutOf } from "./about.server";
import { accentOf } from "./accent";
import type { Filter } from "./filtering";
import { type Designer, messagePath, type Portfolio, type Profile, portfolioPath, type Resume } from "./views";
import { listedWork } from "./work.server";

export function designerOf(viewer: Viewer, id: string): Designer {
  return asDesigner(viewer, getAccount(id));
}

export function viewPortfolio(viewer: Viewer, username: string, page = 1, filter: Filter = {}): Portfolio {
  const account = findAccountByUsername(username);
  if (!account || !isOnThisHost(viewer, account.id))
    throw new Refusal("Portfolio Not Found", {
      advice: `User not found with username: ${username.slice(0, 60)}`,
      status: 404,
    });
  const { data: projects, filtering, ...paging } = listedWork(viewer, account.id, page, filter);
  return {
    ...asProfile(viewer, account),
    projects,
    paging,
    filtering,
    isOwn: viewer.member?.id === account.id,
  };
}

export function asProfile(viewer: Viewer, account: Account, about: About = aboutOf(account.id)): Profile {
  const { bio, skills, tools, linkedinUrl: linkedin, websiteUrl: website, processStatement, impactStatement } = account;
  return {
    ...asDesigner(viewer, account),
    bio,
    availability: account.availability,
    pitch: account.pitch || openingOf(bio),
    banner: brandPicture(viewer, account.id, "banner"),
    about,
    skills,
    tools,
    linkedin,
    website,
    processStatement,
    impactStatement,
    resume: resumeOf(viewer, account.id),
  };
}

export function resumeOf({ origins }: Viewer, memberId: string): Resume | null {
  const file = findFileInSlot({ kind: "resume", ownerId: memberId });
  if (!file) return null;
  return {
    name: file.name,
    url: documentUrl(origins, file, PUBLIC),
    viewerUrl: viewerUrl(origins, file, PUBLIC),
    updatedAt: file.createdAt,
  };
}

/** One that was uploaded as an animation stands still. */
export function brandPicture({ origins }: Viewer, memberId: string, kind: "logo" | "banner"): Picture | null {
  const file = findFileInSlot({ kind, ownerId: memberId });
  return file ? (filePoster(origins, file, PUBLIC) ?? filePicture(origins, file, PUBLIC)) : null;
}

/** A profile as its form's fields. */
export function savedProfileFields(account: Account) {
  return {
    name: account.name,
    professional_title: account.professionalTitle,
    bio: account.bio,
    linkedin_url: account.linkedinUrl,
    website_url: account.websiteUrl,
    skills: account.skills,
    tools: account.tools,
    process_statement: account.processStatement,
    impact_statement: account.impactStatement,
    avatar_path: account.avatarUrl,
    avatar_mode: account.avatarUrl ? "url" : "upload",
  };
}

function asDesigner(viewer: Viewer, account: Account): Designer {
  const file = account.avatarUrl ? undefined : findFileInSlot({ kind: "avatar", ownerId: account.id });
  const avatar = file
    ? filePicture(viewer.origins, file, PUBLIC)
    : account.avatarUrl
      ? { src: account.avatarUrl }
      : null;
  const { id, username, professionalTitle: title, theme, isOutOfSearch } = account;
  const logo = brandPicture(viewer, id, "logo");
  return {
    id,
    path: pathFor(viewer, portfolioPath(account)),
    isOutOfSearch,
    username,
    name: displayName(account),
    title,
    avatar,
    theme,
    messagePath: messagePath(account),
    look: {
      accent: accentOf(account.accentColor),
      type: account.typePairing,
      grid: account.projectGrid,
      wordmark: account.wordmark,
      logo,
      ...(logo && { icon: logoIconUrl(viewer.origins, username, logo) }),
    },
  };
}
