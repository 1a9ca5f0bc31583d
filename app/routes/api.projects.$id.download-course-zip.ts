import { courseDownloadUrl } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forVisitors } from "~/http/audience.server";
import { redirectToContent } from "~/http/notices.server";

export const loader = endpoint({
  GET: forVisitors(({ viewer, param }) => redirectToContent(courseDownloadUrl(viewer, param("id")))),
});

export const action = loader;
