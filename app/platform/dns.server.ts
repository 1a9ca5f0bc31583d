import { Resolver } from "node:dns/promises";
import { isIP } from "node:net";
import { config } from "./config.server";
import { errorCode } from "./refusal";

/** Both of these give an empty list when DNS says that there is none, and nothing when it does not answer. */
export async function lookUpTexts(name: string): Promise<string[] | undefined> {
  const records = await answerTo(resolver().resolveTxt(name));
  return records?.map((pieces) => pieces.join(""));
}

export async function lookUpAddresses(name: string): Promise<string[] | undefined> {
  const literal = name.replace(/^\[|\]$/g, "");
  if (isIP(literal)) return [literal];
  const [v4, v6] = await Promise.all([answerTo(resolver().resolve4(name)), answerTo(resolver().resolve6(name))]);
  return v4 && v6 && [...v4, ...v6];
}

/** A resolver remembers answers, so each question gets a new one. */
function resolver(): Resolver {
  const fresh = new Resolver({ timeout: 2000, tries: 2 });
  const { dnsServers } = config();
  if (dnsServers) fresh.setServers(dnsServers);
  return fresh;
}

function answerTo<Answer>(question: Promise<Answer[]>): Promise<Answer[] | undefined> {
  return question.catch((error) => (["ENOTFOUND", "ENODATA"].includes(errorCode(error) ?? "") ? [] : undefined));
}
