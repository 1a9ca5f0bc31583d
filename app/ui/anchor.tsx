import { Link } from "@remix-run/react";
import { type ComponentProps, createContext, useContext } from "react";

/** True while pages are rendered to files, where links are relative and no router will ever run. */
export const StaticContext = createContext(false);

export function Anchor({ to, ...rest }: Omit<ComponentProps<"a">, "ref"> & { to: string }) {
  return useContext(StaticContext) ? <a href={to} {...rest} /> : <Link to={to} {...rest} />;
}
