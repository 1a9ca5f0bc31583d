import { data } from "@remix-run/node";
import { incomingBudget } from "~/domain/files/upload-room.server";
import { deleteComment, editComment, PICTURE_RULE, postComment, setResolved } from "~/domain/reviews/comments.server";
import { commentEditForm, commentForm, verdictForm } from "~/domain/reviews/forms";
import { ownerSeat, type Seat, seatByLink } from "~/domain/reviews/seats.server";
import { giveVerdict, publishTestimonial, verdictsAt } from "~/domain/reviews/verdicts.server";
import { filterIn, filterThreads } from "~/domain/reviews/views";
import { guestAt, markSeen, summaryAt, threadsAt, workAt } from "~/domain/reviews/views.server";
import { DAY } from "~/platform/format";
import { newToken } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { store } from "~/platform/store/store.server";
import type { RequestContext } from "./audience.server";
import { type Body, readBody } from "./body.server";
import { signedCookie } from "./cookies.server";
import { submitBody } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import { limitAction } from "./rate-limits.server";
import { backToList, rowAction } from "./row-actions.server";
import { SHARE_HEADERS } from "./share-pages.server";

/** All that says which comments are a guest's. It is given when they first write. */
const guestCookie = signedCookie<string>("guest", 365 * DAY);

/** The page is at `/r/:token` for guests, and at `/review/:id` for its owner. */
function seatOf({ viewer, param }: RequestContext, guestKey: string): Seat {
  return param("token") ? seatByLink(viewer, param("token"), guestKey) : ownerSeat(viewer, param("id"));
}

export async function reviewPage(context: RequestContext) {
  const guestKey = guestCookie.read(context.request) ?? "";
  const work = await workAt(seatOf(context, guestKey));
  const seat = seatOf(context, guestKey);
  const { note, dueAt, closedAt } = seat.review;
  const [all, filter] = [threadsAt(seat), filterIn(context.url.searchParams)];
  const writers = new Map(all.flatMap((thread) => [thread, ...thread.replies]).map(({ by, name }) => [by, name]));
  const summary = seat.isOwner ? summaryAt(seat) : null;
  if (summary?.counts.new) markSeen(seat);
  const guest = guestAt(seat);
  const page = {
    ...{ ...work, note, dueAt, summary, filter },
    isClosed: closedAt !== null,
    version: seat.project.version,
    guest: seat.isOwner
      ? null
      : { ...guest, isKnown: guest.name !== "", name: guest.name || (context.viewer.member?.name ?? "") },
    threads: filterThreads(all, filter),
    total: all.length,
    writers: [...writers].map(([value, label]) => ({ value, label })),
    versions: [...new Set(all.map(({ version }) => version))].sort((a, b) => b - a),
    verdicts: verdictsAt(seat),
    rule: PICTURE_RULE,
  };
  return data(page, { headers: SHARE_HEADERS });
}

export type ReviewPageData = Awaited<ReturnType<typeof reviewPage>>["data"];

export async function changeReview(context: RequestContext) {
  const guestKey = guestCookie.read(context.request) ?? newToken();
  const budget = incomingBudget(seatOf(context, guestKey).review.id);
  let body: Body | undefined;
  try {
    body = await readBody(context.request, { picture: PICTURE_RULE }, budget);
    return await submit(context, guestKey, body);
  } finally {
    budget.release();
    await Promise.all(Object.values(body?.uploads ?? {}).map(({ key }) => store.remove(key)));
  }
}

function submit(context: RequestContext, guestKey: string, { fields, uploads, refusals }: Body) {
  const { request, url } = context;
  const seat = (): Seat => seatOf(context, guestKey);
  if (fields.as_owner && !seat().isOwner) throw new Refusal("User not authenticated. Please login.", { status: 401 });
  const { picture } = uploads;
  const body = { fields, refusals, held: {}, attached: picture && { picture: `${picture.name} ${picture.bytes}` } };
  const write = async (change: () => unknown, notice: () => string): Promise<Response> => {
    if (!seat().isOwner) await limitAction(request, "comment");
    await change();
    const cookies = seat().isOwner ? [] : [guestCookie.write(request, guestKey)];
    return redirectWithNotice(request, backToList(url), notice(), cookies);
  };
  const onRow = (act: (id: string) => void, notice: string) =>
    rowAction(context, (id) => {
      act(id);
      return notice;
    })(fields);

  switch (fields.intent ?? "comment") {
    case "comment":
    case "reply":
      return submitBody(body, { schema: commentForm, uploads: {} }, (given) => {
        const earlier = guestAt(seat()).email;
        const notice = (): string =>
          (given.thread ? "Reply posted." : "Comment posted.") + aboutAddress(seat(), earlier, given.email);
        return write(() => postComment(seat, given, picture), notice);
      });
    case "edit":
      return submitBody(body, { schema: commentEditForm, uploads: {} }, (changes) =>
        write(
          () => editComment(seat(), changes),
          () => "Comment saved.",
        ),
      );
    case "verdict":
      return submitBody(body, { schema: verdictForm, uploads: {} }, (given) =>
        write(
          () => giveVerdict(seat(), given),
          () => "Thank you. Your review is recorded.",
        ),
      );
    case "delete":
      return onRow((id) => deleteComment(seat(), id), "Comment deleted.");
    case "resolve":
      return onRow(
        (id) => setResolved(seat(), id, fields.resolved === "1"),
        fields.resolved === "1" ? "Resolved." : "Reopened.",
      );
    case "publish":
      return onRow((id) => publishTestimonial(seat(), id), "The testimonial is on your About page.");
    default:
      throw new Refusal("This page has no such form.", { status: 400 });
  }
}

function aboutAddress(seat: Seat, earlier: string, given: string | null | undefined): string {
  const { email, mayGiveEmail } = guestAt(seat);
  if (seat.isOwner || !mayGiveEmail || !given || given === earlier) return "";
  return email === given
    ? ` To get replies, open the email that has been sent to ${given}.`
    : " Your address was not kept, since too many have been given today. Try it again tomorrow.";
}
