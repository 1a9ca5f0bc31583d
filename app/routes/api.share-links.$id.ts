import { revokeShareLink } from "~/domain/sharing/links.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  DELETE: forMembers(({ viewer, param }) => {
    revokeShareLink(viewer, param("id"));
    return json({ message: "Share link revoked." });
  }),
});

export const action = loader;
