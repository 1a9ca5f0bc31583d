import contentDisposition from "content-disposition";
import { getAccount } from "~/domain/accounts/records.server";
import { dataExport, EXPORT_FORMATS } from "~/domain/transfer/exporting.server";
import type { OpenExport } from "~/domain/uploads/grant-access.server";
import { siteUrl } from "~/platform/config.server";
import { errorCode } from "~/platform/refusal";
import { writeZip } from "~/platform/zip/writing.server";
import { siteExport } from "~/static-site/site";
import type { ContentRequest } from "./exchange";
import { sendProblem } from "./problems";

export async function serveExport(
  { request, response, path }: ContentRequest,
  { memberId }: OpenExport,
): Promise<void> {
  const format = EXPORT_FORMATS.find((name) => path === `${name}.zip`);
  if (!format) return sendProblem(response, "missing");
  const sources = format === "site" ? await siteExport(memberId, siteUrl()) : await dataExport(memberId);
  response.writeHead(200, {
    "Content-Type": "application/zip",
    "Content-Disposition": contentDisposition(
      `${getAccount(memberId).username}-${format}-${new Date().toISOString().slice(0, 10)}.zip`,
    ),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  if (request.method === "HEAD") return void response.end();
  await writeZip(sources, response).catch((error) => {
    if (errorCode(error) !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
