import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(() => new Response("OK\n", { headers: { "Cache-Control": "no-store" } }));
