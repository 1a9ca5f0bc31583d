import { z } from "zod";
import { checkbox } from "~/domain/fields";
import { markSubmission } from "~/domain/messages/contact.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forAdmins } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  PUT: forAdmins(async ({ request, viewer, param }) => {
    const { is_read } = await readPayload(request, z.object({ is_read: checkbox("is_read") }));
    markSubmission(viewer, param("id"), is_read);
    return json({ message: "Message updated.", is_read });
  }),
});

export const action = loader;
