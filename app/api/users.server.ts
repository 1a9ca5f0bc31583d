import type { Account } from "~/domain/accounts/records.server";
import { isAdmin, type Viewer } from "~/domain/accounts/viewer";
import { parseOrRefuse } from "~/domain/fields";
import { NO_ABOUT } from "~/domain/portfolios/about";
import { aboutFields } from "~/domain/portfolios/about.server";
import { type ProfileChanges, profileFields } from "~/domain/portfolios/forms";
import { asProfile } from "~/domain/portfolios/profiles.server";
import { portfolioFields } from "~/domain/portfolios/saved-forms.server";
import type { Fields } from "~/http/body.server";
import { domainJson } from "./domains.server";

/** Only the fields that are sent are changed, under their own names or the alternative ones. */
export function profileChanges(viewer: Viewer, account: Account, payload: Fields): ProfileChanges {
  const contact = Object(payload.contact) as Fields;
  const alternatives = {
    professional_title: payload.title,
    bio: payload.about,
    linkedin_url: contact.linkedin,
    website_url: contact.website,
  };
  const given = Object.entries({ ...alternatives, ...payload }).filter(([name, value]) => {
    // A client that sends back what it read must not turn an uploaded avatar into a link to itself.
    const isEcho = name === "avatar_path" && value === asProfile(viewer, account).avatar?.src;
    return value !== undefined && Object.hasOwn(profileFields.shape, name) && !isEcho;
  });
  const removals = ["avatar", "logo", "banner"]
    .filter((kind) => payload[`${kind}_path`] === "" || payload[`${kind}_path`] === null)
    .map((kind) => [`remove_${kind}`, true]);
  const fields = Object.fromEntries([...given, ...removals]);
  const changes = parseOrRefuse(profileFields.partial(), fields);
  return Object.fromEntries(Object.entries(changes).filter(([name]) => name in fields));
}

/** The account's own details are added for the member and for admins. An abridged one has no About fields, which can be long. */
export function userJson(viewer: Viewer, account: Account, isAbridged = false): Record<string, unknown> {
  const { resume, avatar, ...profile } = asProfile(viewer, account, isAbridged ? NO_ABOUT : undefined);
  const seesPrivateFields = viewer.member?.id === account.id || isAdmin(viewer);
  return {
    id: profile.id,
    username: profile.username,
    name: profile.name,
    professional_title: profile.title,
    title: profile.title,
    bio: profile.bio,
    about: profile.bio,
    avatar_path: avatar?.src ?? null,
    photo: avatar?.src ?? null,
    skills: profile.skills,
    tools: profile.tools,
    linkedin_url: profile.linkedin,
    website_url: profile.website,
    contact: { linkedin: profile.linkedin, website: profile.website },
    process_statement: profile.processStatement,
    impact_statement: profile.impactStatement,
    ...portfolioFields(account),
    logo_path: profile.look.logo?.src ?? null,
    banner_path: profile.banner?.src ?? null,
    ...(!isAbridged && aboutFields(profile.about)),
    resume_path: resume?.url ?? null,
    resume_filename: resume?.name ?? null,
    resumeFilename: resume?.name ?? null,
    resume_updated_at: resume?.updatedAt ?? null,
    ...domainJson(viewer, account.id, seesPrivateFields),
    ...(seesPrivateFields && {
      email: account.email,
      role: account.role,
      created_at: account.createdAt,
      updated_at: account.updatedAt,
      last_login: account.lastLogin,
    }),
  };
}
