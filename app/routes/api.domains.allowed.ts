import { domainAt } from "~/domain/own-domains/records.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { parseHostName } from "~/platform/host-names";
import { Refusal } from "~/platform/refusal";

/** Caddy asks here before it gets a certificate for a name. */
export const loader = endpoint({
  GET: forAnyone(({ url }) => {
    const domain = domainAt(parseHostName((url.searchParams.get("domain") ?? "").slice(0, 300)) ?? "");
    if (!domain) throw new Refusal("No member has proved that domain.", { status: 404 });
    return json({ domain: domain.name });
  }),
});

export const action = loader;
