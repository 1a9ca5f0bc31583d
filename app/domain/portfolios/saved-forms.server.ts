import { getAccount } from "../accounts/records.server";
import type { MemberViewer } from "../accounts/viewer";
import { findFileInSlot } from "../files/records.server";
import type { SavedForm } from "../revisions.server";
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
  const { theme, availability, isOutOfSearch } = getAccount(id);
  return { id, values: { theme, availability, is_out_of_search: isOutOfSearch } };
}
