import type { Agent } from "~/stage/xapi/statement";
import { type Call, jsonResponse, type LrsResponse, refusal, required } from "./call";
import { parseJsonBody } from "./json";

const IDENTIFIERS = ["mbox", "mbox_sha1sum", "openid", "account"] as const;

/** The same for the same person, however the rest of their details are written. Empty if they have no identifier. */
export function identityOf(agent: Agent | undefined): string {
  const name = IDENTIFIERS.find((identifier) => agent?.[identifier]);
  if (!agent || !name) return "";
  return JSON.stringify(name === "account" ? [agent.account?.homePage, agent.account?.name] : [agent[name]].flat());
}

export function agentParam(call: Call): Agent {
  const agent = parseJsonBody(required(call, "agent"), "The parameter “agent”") as Agent;
  if (!identityOf(agent)) throw refusal(400, "The agent has no mbox, mbox_sha1sum, openid or account.");
  return agent;
}

export function describePerson(call: Call): LrsResponse {
  const agent = agentParam(call);
  const known = (["name", ...IDENTIFIERS] as const).flatMap((name) => (agent[name] ? [[name, [agent[name]]]] : []));
  return jsonResponse({ objectType: "Person", ...Object.fromEntries(known) });
}
