import { eq } from "drizzle-orm";
import { config } from "~/platform/config.server";
import { db } from "~/platform/database.server";
import { lookUpAddresses, lookUpTexts } from "~/platform/dns.server";
import { DAY, MINUTE } from "~/platform/format";
import { enqueue, enqueueOnce, findJob } from "~/platform/jobs.server";
import { canEmailLinks, sendMail } from "~/platform/mail.server";
import { usingReserve } from "~/platform/reserve.server";
import { domains } from "~/platform/schema/domains";
import { sign } from "~/platform/secret.server";
import { getAccount } from "../accounts/records.server";
import { siteSettings } from "../settings/settings.server";
import { type Domain, domainAt, findDomain, isWithin } from "./records.server";
import { type DnsRecord, DOMAIN_PATH, type Findings } from "./views";

const RECORD_PREFIX = "_coursefolio.";
const VALUE_PREFIX = "coursefolio-verification=";
/** DNS allows 253 characters, and the record's name has to fit too. */
export const MAX_NAME_LENGTH = 253 - RECORD_PREFIX.length;
/** A record that is lost in a move between DNS hosts should not take a portfolio down. */
const GRACE = 3 * DAY;
/** While its member is still setting it up. */
const EAGER = { forMs: 2 * DAY, everyMs: 10 * MINUTE };

/** It names the member, so one member's record proves nothing for another. */
export function proofRecord({ userId, name }: Domain): DnsRecord {
  const token = Buffer.from(sign("domain", `${userId} ${name}`), "base64url").toString("hex");
  return { type: "TXT", name: RECORD_PREFIX + name, value: VALUE_PREFIX + token };
}

export function lapsesAt({ missingSince }: Domain): Date | null {
  return missingSince && new Date(missingSince.getTime() + GRACE);
}

export function queueCheck(memberId: string): void {
  enqueueOnce("check-domain", { memberId });
}

export function queueDueChecks(): void {
  const isDue = ({ proof, findings, checkedAt, createdAt }: Domain): boolean => {
    const isEager = !(proof && findings?.address === "here") && Date.now() - createdAt.getTime() < EAGER.forMs;
    return Date.now() - (checkedAt?.getTime() ?? 0) >= (isEager ? EAGER.everyMs : DAY);
  };
  for (const { userId } of db().select().from(domains).all().filter(isDue))
    if (!findJob("check-domain", { memberId: userId })) queueCheck(userId);
}

/** Asks DNS about the member's domain, and gives or ends its proof. */
export async function checkDomain(memberId: string, appOrigin = config().appUrl): Promise<void> {
  const claim = findDomain(memberId);
  if (!claim) return;
  const findings = await findingsFor(claim, appOrigin);
  usingReserve(() => {
    const domain = findDomain(memberId);
    if (domain?.name === claim.name) record(domain, findings);
  });
}

async function findingsFor(domain: Domain, appOrigin: string | undefined): Promise<Findings> {
  const { name, value } = proofRecord(domain);
  const [texts, theirs, ours] = await Promise.all([
    lookUpTexts(name),
    lookUpAddresses(domain.name),
    appOrigin ? lookUpAddresses(new URL(appOrigin).hostname) : undefined,
  ]);
  // Some DNS hosts keep the quotation marks or spaces that were pasted with a value.
  const isFound = texts?.some((text) => text.replace(/["\s]/g, "").toLowerCase() === value);
  const record = !texts ? "unanswered" : isFound ? "found" : texts.length > 0 ? "different" : "missing";
  return { record, address: compare(theirs, ours), siteAddresses: ours ?? [] };
}

/** One stray address, such as an old AAAA record, sends some visitors elsewhere. */
function compare(theirs: string[] | undefined, ours: string[] | undefined): Findings["address"] {
  if (theirs?.length === 0) return "missing";
  if (!theirs || !ours?.length) return "unanswered";
  return theirs.every((address) => ours.includes(address)) ? "here" : "elsewhere";
}

function record(domain: Domain, findings: Findings): void {
  const change = (values: Partial<Domain>): unknown =>
    db().update(domains).set(values).where(eq(domains.userId, domain.userId)).run();
  change({ findings, checkedAt: new Date() });
  if (domain.proof === "admin" || findings.record === "unanswered") return;

  if (findings.record === "found") {
    const isFree = !domainAt(domain.name) && !isWithin(domain.name, [config().appUrl, config().contentUrl]);
    change({ missingSince: null, ...(isFree && { proof: "dns" }) });
  } else if (domain.proof && !domain.missingSince) {
    change({ missingSince: new Date() });
    if (canEmailLinks()) enqueue("email-lost-record", { memberId: domain.userId });
  } else if (domain.proof && Number(lapsesAt(domain)) <= Date.now()) {
    change({ proof: null, missingSince: null });
  }
}

export async function emailLostRecord({ memberId }: { memberId: string }): Promise<void> {
  const domain = findDomain(memberId);
  if (!domain?.missingSince) return;
  await sendMail({
    fromName: siteSettings().site_name,
    to: getAccount(memberId).email,
    subject: `Your portfolio will stop showing at ${domain.name}`,
    text: `The DNS record that proves ${domain.name} is yours has gone. Put it back within ${GRACE / DAY} days to keep your portfolio at that address. This page shows the record:\n\n${config().appUrl}${DOMAIN_PATH}\n`,
  });
}
