import { data, type LinksFunction, type MetaFunction } from "@remix-run/node";
import {
  isRouteErrorResponse,
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLocation,
  useRouteError,
} from "@remix-run/react";
import { type ReactNode, useContext } from "react";
import { ErrorPage, explain } from "./components/site/error-page";
import { RescuePage } from "./components/site/rescue-page";
import { TabIcon } from "./components/site/tab-icon";
import { pageTitle, type SiteData } from "./components/site/use-site";
import { homeMember } from "./domain/accounts/members.server";
import { isAdmin } from "./domain/accounts/viewer";
import { countUnread } from "./domain/messages/inbox.server";
import { designerOf } from "./domain/portfolios/profiles.server";
import { countNew } from "./domain/reviews/views.server";
import { siteSettings } from "./domain/settings/settings.server";
import { forVisitors } from "./http/audience.server";
import { takeNotice } from "./http/notices.server";
import styles from "./styles/index.css?url";
import { NonceContext } from "./ui/nonce";
import { useScripted } from "./ui/use-scripted";

export const loader = forVisitors(({ request, viewer }) => {
  const { notice, headers } = takeNotice(request);
  const { site_name: siteName, sign_up: signUp } = siteSettings();
  const member = viewer.member && {
    username: viewer.member.username,
    isAdmin: isAdmin(viewer),
    unread: countUnread(viewer.member.id),
    newInReviews: countNew(viewer.member.id),
    isImpersonated: Boolean(viewer.impersonator),
  };
  const homeId = viewer.domain?.ownerId ?? homeMember()?.id;
  const home = homeId ? designerOf(viewer, homeId) : undefined;
  const site: SiteData = {
    ...{ member, notice, home },
    siteName: viewer.domain && home ? home.name : siteName,
    signUpIsOpen: signUp === "open",
    linksToSite: !viewer.domain,
  };
  return data(site, { headers });
});

export { shouldRevalidate } from "./components/reviews/revalidation";

export const links: LinksFunction = () => [{ rel: "stylesheet", href: styles }];

/** Every screen has its own, so this one is for error pages. */
export const meta: MetaFunction = ({ error, matches, location }) =>
  pageTitle(matches, explain(error, location.pathname).heading);

export function Layout({ children }: { children: ReactNode }) {
  const nonce = useContext(NonceContext);
  const isEmbed = useLocation().pathname.startsWith("/embed/");
  return (
    <html lang="en" data-scripted={useScripted() || undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <Links />
        <TabIcon />
      </head>
      <body>
        {children}
        {/* It needs storage, which a browser may deny to a page that is framed by another site. */}
        {!isEmbed && <ScrollRestoration nonce={nonce} />}
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function Root() {
  return <Outlet />;
}

export function ErrorBoundary() {
  const error = useRouteError();
  const { pathname } = useLocation();
  if (isRouteErrorResponse(error) && error.data?.rescued)
    return <RescuePage error={error} fields={error.data.rescued} />;
  return <ErrorPage {...explain(error, pathname)} />;
}
