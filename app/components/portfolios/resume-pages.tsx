import { useEffect, useRef, useState } from "react";
import { SANDBOX } from "../artefacts/frame-rights";

/** The viewer loads once its tab is in sight. Without scripts there is only the link above it. */
export function ResumePages({ viewerUrl }: { viewerUrl: string }) {
  const box = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watch = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && setSeen(true));
    if (box.current) watch.observe(box.current);
    return () => watch.disconnect();
  }, []);
  return (
    <div ref={box} className="resume-pages" data-frame={viewerUrl}>
      {isSeen && <iframe title="Resume" src={viewerUrl} sandbox={SANDBOX} />}
    </div>
  );
}
