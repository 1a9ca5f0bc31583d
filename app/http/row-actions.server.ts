import { asRefusal } from "~/platform/refusal";
import type { NoticeData } from "~/ui/notice";
import type { RequestContext } from "./audience.server";
import type { Fields } from "./body.server";
import { redirectWithNotice } from "./notices.server";

/** The list's own address, without the row that was open for editing or confirming. */
export function backToList({ pathname, searchParams }: URL): string {
  const kept = new URLSearchParams(
    [...searchParams].filter(([name]) => !["edit", "delete", "reply", "finish", "index"].includes(name)),
  );
  return kept.size > 0 ? `${pathname}?${kept}` : pathname;
}

/** A button on a list's row, for `submitOneOf`. `act` returns what to tell the person; a refusal is told instead. */
export function rowAction(
  { request, url }: RequestContext,
  act: (id: string, fields: Fields) => string | NoticeData | Promise<string | NoticeData>,
  to = backToList(url),
) {
  return async (fields: Fields): Promise<Response> => {
    try {
      const told = await act(String(fields.id), fields);
      const notice: NoticeData = typeof told === "string" ? { tone: "success", text: told } : told;
      return redirectWithNotice(request, to, { ...notice, brief: true });
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) throw error;
      // A list keeps its place, but this message is at the top and has to be read.
      return redirectWithNotice(request, `${backToList(url)}#main`, { tone: "error", text: refusal.message });
    }
  };
}

export function pageNumber(url: URL): number {
  const page = Number(url.searchParams.get("page"));
  return Number.isSafeInteger(page) && page > 0 ? page : 1;
}
