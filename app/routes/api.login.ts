import { loginForm } from "~/domain/accounts/forms";
import { displayName } from "~/domain/accounts/viewer";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { logIn } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forAnyone(async (visit) => {
    const { member, cookie } = await logIn(visit, await readPayload(visit.request, loginForm));
    const user = { ...member, name: displayName(member) };
    return json({ message: "Login successful.", user }, { headers: { "Set-Cookie": cookie } });
  }),
});

export const action = loader;
