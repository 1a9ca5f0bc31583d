import { courseDownloadUrl } from "~/domain/projects/views.server";
import { forAnyone } from "~/http/audience.server";
import { redirectToContent } from "~/http/notices.server";

export const loader = forAnyone(({ viewer, param }) =>
  redirectToContent(courseDownloadUrl(viewer, param("folder").replace(/^project_/, ""))),
);
