import { deleteSubmission } from "~/domain/messages/contact.server";
import { endpoint } from "~/http/api.server";
import { forAdmins } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  DELETE: forAdmins(({ viewer, param }) => {
    deleteSubmission(viewer, param("id"));
    return json({ message: "Message deleted." });
  }),
});

export const action = loader;
