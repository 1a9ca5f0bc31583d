import { unlockForm } from "~/domain/projects/forms.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { apiFailure, json } from "~/http/json.server";
import { passGate } from "~/http/password-gate.server";
import { Refusal } from "~/platform/refusal";

export const loader = endpoint({
  POST: forAnyone(async (visit) => {
    try {
      const { password } = await readPayload(visit.request, unlockForm);
      const cookie = await passGate(visit, visit.param("id"), password);
      return json({ success: true, message: "Password verified." }, { headers: { "Set-Cookie": cookie } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return apiFailure(error, { success: false, message: error.message });
    }
  }),
});

export const action = loader;
