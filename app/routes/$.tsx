import { forAnyone } from "~/http/audience.server";
import { Refusal } from "~/platform/refusal";

export const loader = forAnyone(() => {
  throw new Refusal("Page Not Found", { status: 404 });
});

export const action = loader;

/** Never shown: having a component is what makes Remix render the error page around the loader's refusal. */
export default function Missing() {
  return null;
}
