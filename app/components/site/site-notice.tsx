import { useEffect, useState } from "react";
import { Notice, type NoticeData } from "~/ui/notice";
import { useSite } from "./use-site";

const BRIEF_MS = 3000;

/** The message that the last action left for this page. */
export function SiteNotice() {
  const { notice } = useSite();
  const [cleared, setCleared] = useState<NoticeData>();
  useEffect(() => {
    const timer = notice?.brief ? setTimeout(() => setCleared(notice), BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return notice && notice !== cleared ? <Notice tone={notice.tone}>{notice.text}</Notice> : null;
}
