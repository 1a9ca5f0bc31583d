import { loginForm } from "~/domain/accounts/forms";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { logIn } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forAnyone(async (context) => {
    const { member, cookie } = await logIn(context, await readPayload(context.request, loginForm));
    const { name, avatar } = designerOf(context.viewer, member.id);
    const user = { ...member, name, avatar_path: avatar?.src ?? null, photo: avatar?.src ?? null };
    return json({ message: "Login successful.", user }, { headers: { "Set-Cookie": cookie } });
  }),
});

export const action = loader;
