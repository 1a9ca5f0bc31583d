import { closeReview } from "~/domain/reviews/links.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  DELETE: forMembers(({ viewer, param }) => {
    closeReview(viewer, param("id"));
    return json({ message: "Review closed." });
  }),
});

export const action = loader;
