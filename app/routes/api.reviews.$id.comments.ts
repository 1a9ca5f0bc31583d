import contentDisposition from "content-disposition";
import { z } from "zod";
import { commentsJson } from "~/api/reviews.server";
import { oneOf } from "~/domain/fields";
import { ownerSeat } from "~/domain/reviews/seats.server";
import { threadsAsCsv } from "~/domain/reviews/spreadsheet.server";
import { filterIn, filterThreads } from "~/domain/reviews/views";
import { threadsAt } from "~/domain/reviews/views.server";
import { safeFileName } from "~/domain/transfer/names";
import { endpoint, readQuery } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

const query = z.object({ format: oneOf("format", ["json", "csv"], "json") });

export const loader = endpoint({
  GET: forMembers(({ viewer, url, param }) => {
    const seat = ownerSeat(viewer, param("id"));
    const threads = filterThreads(threadsAt(seat), filterIn(url.searchParams));
    if (readQuery(url, query).format === "json") return json({ data: commentsJson(threads) });
    const headers = {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": contentDisposition(safeFileName(`${seat.review.label} comments.csv`)),
      "Cache-Control": "no-store",
    };
    return new Response(threadsAsCsv(threads), { headers });
  }),
});

export const action = loader;
