import { z } from "zod";
import { EXPORT_FORMATS, exportUrl } from "~/domain/transfer/exporting.server";
import { endpoint, readQuery } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { redirectToContent } from "~/http/notices.server";

const query = z.object({ format: z.enum(EXPORT_FORMATS, "format must be site or data.") });

export const loader = endpoint({
  GET: forMembers(({ viewer, url }) => redirectToContent(exportUrl(viewer, readQuery(url, query).format))),
});

export const action = loader;
