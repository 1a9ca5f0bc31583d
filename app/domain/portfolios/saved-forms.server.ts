import { type Account, getAccount } from "../accounts/records.server";
import type { MemberViewer } from "../accounts/viewer";
import { findFileInSlot } from "../files/records.server";
import type { SavedForm } from "../revisions.server";
import { aboutOf } from "./about.server";
import { savedProfileFields } from "./profiles.server";

export function savedProfile({ member: { id } }: MemberViewer): SavedForm {
  const account = getAccount(id);
  const photo = account.avatarUrl || findFileInSlot({ kind: "avatar", ownerId: id })?.id;
  return {
    id,
    values: savedProfileFields(account),
    companions: { avatar_mode: "avatar_held" },
    files: { avatar_held: photo, remove_avatar: photo },
  };
}

export function savedPortfolio({ member: { id } }: MemberViewer): SavedForm {
  const [logo, banner] = (["logo", "banner"] as const).map((kind) => findFileInSlot({ kind, ownerId: id })?.id);
  return {
    id,
    values: portfolioFields(getAccount(id)),
    files: { logo_held: logo, remove_logo: logo, banner_held: banner, remove_banner: banner },
  };
}

/** As the dashboard's form, the API and an export name them. */
export function portfolioFields(account: Account) {
  return {
    theme: account.theme,
    availability: account.availability,
    is_out_of_search: account.isOutOfSearch,
    pitch: account.pitch,
    accent_color: account.accentColor,
    type_pairing: account.typePairing,
    project_grid: account.projectGrid,
    wordmark: account.wordmark,
  };
}

export function savedAboutText({ member: { id } }: MemberViewer): SavedForm {
  return { id, values: { about_html: aboutOf(id).html } };
}
