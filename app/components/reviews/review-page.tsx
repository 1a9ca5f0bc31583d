import type { MetaFunction } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { MessageSquare } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Thread } from "~/domain/reviews/views";
import type { ReviewPageData } from "~/http/review-page.server";
import { Notice } from "~/ui/notice";
import { reloadWhenRestored } from "~/ui/reload-when-restored";
import { useRefresh } from "~/ui/use-refresh";
import type { PlayerControl } from "../courses/player";
import { NOT_INDEXED } from "../site/meta";
import { Page } from "../site/page";
import { Composer } from "./composer";
import { goTo } from "./going";
import { MarkerPicker, Markers } from "./markers";
import { ReviewHeader } from "./review-header";
import { ReviewedWork } from "./reviewed-work";
import { ThreadList } from "./thread-list";
import { useHere } from "./use-here";
import { usePinning } from "./use-pinning";
import { Finishing, VerdictList } from "./verdicts";
import { isAtPlace } from "./work";

const REFRESH_MS = 30_000;
const LOST = "That comment's place could not be opened. It may not be in this version.";

export const meta: MetaFunction<() => ReviewPageData> = ({ data }) => [
  { title: data ? `Review: ${data.project.title}` : "Link not available" },
  NOT_INDEXED,
];

export function ReviewPage() {
  const page = useLoaderData<() => ReviewPageData>();
  const { guest, threads, verdicts, designer } = page;
  // The comments are kept up to date. The work stays as it was loaded, so that nothing restarts under a reviewer.
  const [loaded] = useState(page);
  const isOutdated = page.version !== loaded.version;
  const [work, player] = [useRef<HTMLDivElement>(null), useRef<PlayerControl>(null)];
  const here = useHere(work, loaded.pins);
  const pinning = usePinning(here, player);
  const [problem, setProblem] = useState("");
  const [pressed, setPressed] = useState<string>();
  const [query] = useSearchParams();
  useRefresh(pinning.isHeld || query.has("reply") || query.has("edit") ? undefined : REFRESH_MS);
  useEffect(reloadWhenRestored, []);

  function go(thread: Thread): void {
    if (isOutdated) {
      history.replaceState(history.state, "", `#comment-${thread.id}`);
      location.reload();
      return;
    }
    const element = goTo(thread, player.current);
    setPressed(thread.id);
    setProblem(element ? "" : LOST);
    if (element) here.lookAt(element);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only the address that the page was loaded at leads to a comment
  useEffect(() => {
    const linked = threads.find(({ id }) => location.hash === `#comment-${id}`);
    if (linked?.pin.place) setTimeout(() => go(linked));
  }, []);

  function write(): void {
    setPressed(undefined);
    player.current?.leave();
    document.querySelector<HTMLElement>(".composer textarea")?.focus();
  }

  const atHere = threads.filter(({ pin }) => here.pin && isAtPlace(pin, here.pin));
  const writeHere = (
    <button
      type="button"
      className="button primary write-here"
      onClick={() => {
        void pinning.holdHere();
        write();
      }}
    >
      <MessageSquare aria-hidden /> Comment here{atHere.length > 0 && ` (${atHere.length})`}
    </button>
  );
  // On a screen that scrolls, a marker is right only for the comment that was just opened or written.
  const scrolls = here.pin?.page || (here.pin?.place.startsWith("course:") && !loaded.details.course?.size);
  const latest = pressed ?? threads.findLast(({ isOwn, number }) => isOwn && number > loaded.total)?.id;
  const marked = atHere
    .filter(({ id, resolvedAt }) => id === latest || !(resolvedAt || scrolls))
    .map(({ number, pin }) => ({ label: String(number), pin }));
  // An earlier version's saved state is not used, so its lesson opens at the top.
  const adrift = atHere.find(
    ({ id, version, pin }) =>
      id === pressed && scrolls && !pin.page && version < loaded.version && typeof pin.x === "number",
  );
  if (pinning.pin && here.pin && isAtPlace(pinning.pin, here.pin)) marked.push({ label: "+", pin: pinning.pin });
  const composer = (
    <Composer
      {...{ guest, pinning }}
      pins={loaded.pins}
      here={here.pin}
      version={loaded.version}
      courseId={loaded.details.course?.id}
      pictureLimit={page.rule.limit}
    />
  );

  return (
    <Page designer={designer} header={guest ? null : undefined} floatsNotices>
      <ReviewHeader page={page} version={loaded.version} />
      <div className="reviewing">
        <div ref={work} className="review-work">
          {isOutdated && (
            <Notice tone="info">
              There is a new version.{" "}
              <button type="button" className="link" onClick={() => location.reload()}>
                Show it
              </button>
            </Notice>
          )}
          {problem && <Notice tone="info">{problem}</Notice>}
          <ReviewedWork page={loaded} control={player} lostText={LOST}>
            {writeHere}
            {adrift && (
              <p className="hint" role="status">
                This marker was placed in version {adrift.version}, perhaps further down the page.
              </p>
            )}
          </ReviewedWork>
          {writeHere}
        </div>
        <aside className="review-panel" aria-label="Feedback">
          {guest && composer}
          <ThreadList page={page} here={here.pin} onGo={go} />
          {!guest && composer}
          {(guest || verdicts.length > 0) && (
            <section id="finishing" data-returns-to="finishing" className="stack">
              <h2>{guest ? "Finish your review" : "Decisions"}</h2>
              <VerdictList verdicts={verdicts} mayPublish={!guest} />
              {guest && (
                <Finishing
                  guest={guest}
                  designerName={designer.name}
                  version={loaded.version}
                  given={verdicts.find(({ isOwn, version }) => isOwn && version === loaded.version)}
                />
              )}
            </section>
          )}
          {guest && (
            <p className="hint">
              Everyone with this link sees your name and comments. A comment on the course reopens it as you had it,
              with any answers that you typed there. A cookie marks your comments as yours to change.
            </p>
          )}
        </aside>
      </div>
      {here.pin && <Markers at={here.pin} marked={marked} />}
      {pinning.isPicking && pinning.pin && (
        <MarkerPicker
          at={pinning.pin}
          onPick={(point) => {
            pinning.pick(point);
            write();
          }}
        />
      )}
    </Page>
  );
}
