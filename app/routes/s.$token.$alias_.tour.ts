import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { receiveTourEvent } from "~/http/share-pages.server";

export const loader = endpoint({ POST: forAnyone(receiveTourEvent) });

export const action = loader;
