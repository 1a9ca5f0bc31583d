import { type ComponentProps, type ReactNode, useEffect } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { PlainLinks } from "~/ui/anchor";
import { reloadWhenRestored } from "~/ui/reload-when-restored";
import { Page } from "../site/page";

interface ShareFrameProps {
  designer: Designer;
  width?: ComponentProps<typeof Page>["width"];
  /** Whether the page says what is counted. */
  isCounted?: boolean;
  children: ReactNode;
}

/** Its links load whole pages, since a private course is framed only in a page that was loaded in isolation. */
export function ShareFrame({ designer, width, isCounted = true, children }: ShareFrameProps) {
  useEffect(reloadWhenRestored, []);
  return (
    <PlainLinks.Provider value={true}>
      <Page width={width} designer={designer} header={null}>
        {children}
        {isCounted && (
          <p className="hint">
            This is a private link. <bdi>{designer.name}</bdi> can see how often it and each project are opened, and how
            often courses are played and completed and tours are taken. Your name and address are not recorded, and your
            answers and scores are not passed on to them.
          </p>
        )}
      </Page>
    </PlainLinks.Provider>
  );
}
