import { courseDownloadUrl } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { redirectToContent } from "~/http/notices.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => redirectToContent(courseDownloadUrl(viewer, param("id")))),
});

export const action = loader;
