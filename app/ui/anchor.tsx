import { Link } from "@remix-run/react";
import { type ComponentProps, createContext, useContext } from "react";

/** True where links must load whole pages, or where no router will ever run. */
export const PlainLinks = createContext(false);

type AnchorProps = Omit<ComponentProps<"a">, "ref"> & {
  /** Not relative to the route: it is used as it stands. */
  to: string;
  preventScrollReset?: boolean;
};

/** The router's link is costly to render, and a list has a hundred. The server writes the same markup without it. */
export function Anchor({ to, preventScrollReset, ...rest }: AnchorProps) {
  if (useContext(PlainLinks) || typeof document === "undefined") return <a href={to} {...rest} />;
  return <Link to={to} discover="none" preventScrollReset={preventScrollReset} {...rest} />;
}
