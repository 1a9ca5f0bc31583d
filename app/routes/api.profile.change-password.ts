import { passwordChangeForm } from "~/domain/accounts/forms";
import { endpoint, readPayload } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { changePassword } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  PUT: forMembers(async (context) => {
    await changePassword(context, await readPayload(context.request, passwordChangeForm));
    return json({ message: "Password changed successfully." });
  }),
});

export const action = loader;
