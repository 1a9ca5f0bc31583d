import { loginForm } from "~/domain/accounts/forms";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { logIn } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forAnyone(async (visit) => {
    const { member, cookie } = await logIn(visit, await readPayload(visit.request, loginForm));
    const { name, avatar } = designerOf(visit.viewer, member.id);
    const user = { ...member, name, avatar_path: avatar?.src ?? null, photo: avatar?.src ?? null };
    return json({ message: "Login successful.", user }, { headers: { "Set-Cookie": cookie } });
  }),
});

export const action = loader;
