import { isDrawn } from "../things";
import type { Adapter } from "./adapter";

/** An author can have the course ignore the address that it starts on, but it follows later ones. */
export const adapter: Adapter = {
  current({ document }) {
    const id = /\blocation-id-(\S+)/.exec(document.documentElement.className)?.[1];
    const isLoading = [...document.querySelectorAll(".js-loading, body > .loading")].some(isDrawn);
    return id && !isLoading ? { id, title: document.title.split(" | ").pop() ?? "" } : undefined;
  },

  goTo({ location }, id) {
    location.replace(new URL(`#/id/${id}`, location.href));
  },
};
