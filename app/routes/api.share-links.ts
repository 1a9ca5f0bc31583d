import { z } from "zod";
import { shareLinkJson } from "~/api/share-links.server";
import { paged, pageFields } from "~/domain/paging";
import { shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink, ownLink } from "~/domain/sharing/links.server";
import { linksOf, summaryOf } from "~/domain/sharing/reports.server";
import { endpoint, readPayload, readQuery } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forMembers(({ viewer, url }) => {
    const links = linksOf(viewer.member.id);
    const read = (limit: number, offset: number) =>
      links.slice(offset, offset + limit).map((link) => shareLinkJson(summaryOf(viewer.origins, link)));
    return json(paged(readQuery(url, z.object(pageFields(100))), links.length, read));
  }),
  POST: forMembers(async ({ request, viewer }) => {
    const id = createShareLink(viewer, await readPayload(request, shareLinkForm));
    return json(shareLinkJson(summaryOf(viewer.origins, ownLink(viewer, id))), { status: 201 });
  }),
});

export const action = loader;
