import contentDisposition from "content-disposition";
import { getAccount } from "~/domain/accounts/records.server";
import { dataExport, EXPORT_FORMATS, type ExportFormat } from "~/domain/transfer/exporting.server";
import type { OpenExport } from "~/domain/uploads/grant-access.server";
import { keyedMutex } from "~/platform/concurrency";
import { config } from "~/platform/config.server";
import { errorCode } from "~/platform/refusal";
import { writeZip } from "~/platform/zip/writing.server";
import { siteExport } from "~/static-site/site";
import type { ContentRequest } from "./exchange";
import { sendProblem } from "./problems";

/** An export holds a list of all its files until it is sent, so a member's downloads of one format take turns. */
const withLock = keyedMutex();

export async function serveExport(
  { request, response, path }: ContentRequest,
  { memberId }: OpenExport,
): Promise<void> {
  const format = EXPORT_FORMATS.find((name) => path === `${name}.zip`);
  if (!format) return sendProblem(response, "missing");
  await withLock(`${memberId} ${format}`, async () => {
    if (!response.destroyed) await sendExport({ request, response }, memberId, format);
  });
}

async function sendExport(
  { request, response }: Pick<ContentRequest, "request" | "response">,
  memberId: string,
  format: ExportFormat,
): Promise<void> {
  const sources = format === "site" ? await siteExport(memberId, config().appUrl) : await dataExport(memberId);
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
