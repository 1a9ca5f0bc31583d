import { registration } from "~/domain/accounts/forms";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { signUp } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forAnyone(async (visit) => {
    const member = await signUp(visit, await readPayload(visit.request, registration));
    return json({ message: "User created successfully.", userId: member.id }, { status: 201 });
  }),
});

export const action = loader;
