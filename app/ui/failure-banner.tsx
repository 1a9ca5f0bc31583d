import { CircleAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Failure } from "./form-state";

export function FailureBanner({ failure }: { failure: Failure }) {
  const banner = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new failure takes the focus again
  useEffect(() => banner.current?.focus(), [failure]);

  return (
    <div ref={banner} className="error-summary failure" role="alert" tabIndex={-1}>
      <CircleAlert aria-hidden />
      <div>
        <h2>{failure.heading}</h2>
        <p>{failure.cause}</p>
        {failure.needsLogin && (
          <a href="/login" target="_blank" rel="noopener">
            Log in in a new tab
          </a>
        )}
      </div>
    </div>
  );
}
