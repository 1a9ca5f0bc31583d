import { unlockForm } from "~/domain/projects/forms.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { apiFailure, json } from "~/http/json.server";
import { submitProjectPassword } from "~/http/password-gate.server";
import { Refusal } from "~/platform/refusal";

export const loader = endpoint({
  POST: forAnyone(async (context) => {
    try {
      const { password } = await readPayload(context.request, unlockForm);
      const cookie = await submitProjectPassword(context, context.param("id"), password);
      return json({ success: true, message: "Password verified." }, { headers: { "Set-Cookie": cookie } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return apiFailure(error, { success: false, message: error.message });
    }
  }),
});

export const action = loader;
