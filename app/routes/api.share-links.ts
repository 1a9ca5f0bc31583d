import { z } from "zod";
import { shareLinkJson } from "~/api/share-links.server";
import { pageFields } from "~/domain/paging";
import { shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink, ownLink } from "~/domain/sharing/links.server";
import { pageOfLinks, summaryOf } from "~/domain/sharing/reports.server";
import { endpoint, readPayload, readQuery } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forMembers(async ({ viewer, url }) => {
    const page = await pageOfLinks(viewer, readQuery(url, z.object(pageFields(100))));
    return json({ ...page, data: page.data.map(shareLinkJson) });
  }),
  POST: forMembers(async ({ request, viewer }) => {
    const id = createShareLink(viewer, await readPayload(request, shareLinkForm));
    return json(shareLinkJson(summaryOf(viewer.origins, ownLink(viewer, id))), { status: 201 });
  }),
});

export const action = loader;
