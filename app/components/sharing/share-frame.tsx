import type { ReactNode } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { PlainLinks } from "~/ui/anchor";
import { Page } from "../site/page";

/** Its links load whole pages, since a private course is framed only in a page that was loaded in isolation. */
export function ShareFrame({ designer, children }: { designer: Designer; children: ReactNode }) {
  return (
    <PlainLinks.Provider value={true}>
      <Page theme={designer.theme} header={null}>
        {children}
        <p className="hint">
          This is a private link. <bdi>{designer.name}</bdi> can see how often it and each project are opened, and how
          often courses are played and completed. Your name and address are not recorded, and your answers and scores
          are not passed on to them.
        </p>
      </Page>
    </PlainLinks.Provider>
  );
}
