import { Link } from "@remix-run/react";
import { type ComponentProps, createContext, useContext } from "react";

/** True where links must load whole pages, or where no router will ever run. */
export const PlainLinks = createContext(false);

export function Anchor({ to, ...rest }: Omit<ComponentProps<"a">, "ref"> & { to: string }) {
  return useContext(PlainLinks) ? <a href={to} {...rest} /> : <Link to={to} {...rest} />;
}
