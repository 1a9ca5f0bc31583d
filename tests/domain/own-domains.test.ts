import { afterAll, beforeEach, expect, test } from "vitest";
import { approveDomain } from "~/domain/admin/domains.server";
import { claimDomain, domainStatus } from "~/domain/own-domains/claims.server";
import { checkDomain, queueDueChecks } from "~/domain/own-domains/proofs.server";
import { domainAt } from "~/domain/own-domains/records.server";
import { runJobs } from "~/jobs/runner.server";
import { DAY, HOUR, MINUTE } from "~/platform/format";
import { startDns } from "../support/dns";
import { newAdmin, newMember, stopClock } from "../support/domain";
import { mailForFile } from "../support/mail";
import { siteForEachTest } from "../support/site";

const [dns, mail] = [await startDns(), await mailForFile()];
afterAll(dns.close);
const site = siteForEachTest({ ...dns.settings, ...mail.settings });
beforeEach(() => {
  Object.assign(dns, { isDown: false, zone: { "folio.test": { A: ["192.0.2.1"] } } });
  mail.reset();
});

function claimed() {
  const [member, advance] = [newMember(), stopClock()];
  claimDomain(member, "jane.test");
  const status = () => domainStatus(member.origins, member.member.id);
  const { name, value } = status().proofRecord;
  return {
    ...{ member, status, value },
    setRecord: (...TXT) => Object.assign(dns.zone, { [name]: { TXT } }),
    async after(ms) {
      await runJobs();
      advance(ms);
      queueDueChecks();
      await runJobs();
      await runJobs();
      return status();
    },
  };
}

test("a check says what is still missing", async () => {
  const { setRecord, value, after } = claimed();
  const findings = async () => (await after(10 * MINUTE)).findings;
  expect(await findings()).toEqual({ record: "missing", address: "missing", siteAddresses: ["192.0.2.1"] });
  setRecord("coursefolio-verification=another");
  dns.zone["jane.test"] = { A: ["192.0.2.1"], AAAA: ["2001:db8::1"] };
  expect([await findings(), domainAt("jane.test")]).toMatchObject([
    { record: "different", address: "elsewhere" },
    undefined,
  ]);
  setRecord(`"${value} "`);
  dns.zone["jane.test"] = { A: ["192.0.2.1"] };
  expect([await findings(), domainAt("jane.test")]).toMatchObject([
    { record: "found", address: "here" },
    { proof: "dns" },
  ]);
});

test("a proof is rechecked, warns its member when the record goes, and ends three days later", async () => {
  const { member, setRecord, value, after } = claimed();
  setRecord(value);
  expect((await after(3 * DAY)).proof).toBe("dns");
  dns.isDown = true;
  for (const _week of [1, 2]) expect(await after(7 * DAY)).toMatchObject({ proof: "dns", lapsesAt: null });
  dns.isDown = false;

  setRecord();
  expect(await after(DAY)).toMatchObject({ proof: "dns", lapsesAt: new Date(Date.now() + 3 * DAY) });
  expect(mail.mailbox).toMatchObject([
    { to: member.member.email, text: expect.stringContaining("http://folio.test/account/domain") },
  ]);
  setRecord(value);
  expect((await after(DAY)).lapsesAt).toBeNull();

  setRecord();
  await after(DAY);
  expect((await after(2 * DAY + HOUR)).proof).toBe("dns");
  expect([(await after(DAY)).proof, domainAt("jane.test")]).toEqual([null, undefined]);
  expect(claimDomain(newMember(), "jane.test")).toBe(true);
});

test("an admin's approval needs no record, and gives way when the site moves to that name", async () => {
  const { member, after } = claimed();
  approveDomain(newAdmin(), member.member.id);
  for (const _week of [1, 2]) expect(await after(7 * DAY)).toMatchObject({ proof: "admin", lapsesAt: null });
  await site.restart({ APP_URL: "https://jane.test" });
  expect(domainAt("jane.test")).toBeUndefined();
});

test("a record proves only the name and the member that it was made for", async () => {
  const { member, setRecord, value, status } = claimed();
  const rival = newMember();
  claimDomain(rival, "jane.test");
  setRecord(value);
  await checkDomain(rival.member.id);
  expect(domainStatus(rival.origins, rival.member.id).proof).toBeNull();

  const checking = checkDomain(member.member.id);
  claimDomain(member, "other.test");
  await checking;
  expect(status()).toMatchObject({ name: "other.test", proof: null });
});
