import { createContext } from "react";

/** Browsers hide a nonce once the page has loaded, so the empty default is what hydration expects. */
export const NonceContext = createContext("");
