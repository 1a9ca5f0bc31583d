import { useEffect, useRef, useState } from "react";
import { Notice, type NoticeData } from "~/ui/notice";
import { placeToast } from "~/ui/place-toast";
import { useSite } from "./use-site";

const BRIEF_MS = 3000;
const READING_MS_PER_CHARACTER = 80;

/** The message that the last action left for this page. Only good news floats and goes away. */
export function SiteNotice({ floats }: { floats?: boolean }) {
  const { notice } = useSite();
  const [cleared, setCleared] = useState<NoticeData>();
  const element = useRef<HTMLDivElement>(null);
  const isToast = notice?.tone === "success" && (floats || notice.brief);

  useEffect(() => {
    if (!notice || !isToast) return;
    // By the next frame the router has scrolled, and a form that was saved has closed.
    const frame = requestAnimationFrame(() => element.current && placeToast(element.current));
    const timer = setTimeout(
      () => setCleared(notice),
      Math.max(BRIEF_MS, notice.text.length * READING_MS_PER_CHARACTER),
    );
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [notice, isToast]);

  if (!notice || notice === cleared) return null;
  const message = <Notice tone={notice.tone}>{notice.text}</Notice>;
  return isToast ? (
    <div ref={element} className="toast">
      {message}
    </div>
  ) : (
    message
  );
}
