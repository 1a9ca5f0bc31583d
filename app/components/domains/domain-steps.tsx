import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { DnsRecord, DomainStatus, Findings } from "~/domain/own-domains/views";
import { Day } from "~/ui/day";
import { FormSection } from "~/ui/fields";
import { RowButton } from "~/ui/list-controls";
import { Notice } from "~/ui/notice";
import { RecordCard } from "./record-card";

const RECORD_FINDINGS: Record<Findings["record"], string> = {
  found: "The record is there.",
  different: "There is a record with this name, but its value is not the one below.",
  missing: "The record is not there yet.",
  unanswered: "DNS did not answer, so the record could not be checked.",
};

const ADDRESS_FINDINGS: Record<Findings["address"], string> = {
  here: "It leads here.",
  elsewhere: "It leads somewhere else. Delete its other A, AAAA and CNAME records, and turn off any proxy for it.",
  missing: "It leads nowhere yet.",
  unanswered: "Where it leads could not be checked.",
};

const NOT_CHECKED = "Not checked yet.";

/** The two things that a domain needs, each with what DNS last said of it. */
export function DomainSteps({ status }: { status: DomainStatus }) {
  const { name, proof, findings, checkedAt, lapsesAt, target } = status;
  const isProved = Boolean(proof) && !lapsesAt;
  const leadsHere = findings?.address === "here";
  const addresses = (findings?.siteAddresses ?? []).map(
    (value): DnsRecord => ({ type: value.includes(":") ? "AAAA" : "A", name, value }),
  );
  return (
    <>
      <Summary status={status} />
      <FormSection
        title="1. Prove that it is yours"
        hint="Add this record in your domain's DNS settings, and leave it there. An admin of this site can approve the domain instead."
      >
        <Finding isDone={isProved}>
          {proof === "admin" ? "An admin has approved it." : findings ? RECORD_FINDINGS[findings.record] : NOT_CHECKED}
        </Finding>
        {proof !== "admin" && <RecordCard record={status.proofRecord} />}
        {!isProved && (
          <p className="hint">
            Many DNS settings add your domain to the end of a name by themselves. Then type only the part before it, or
            @ if there is none.
          </p>
        )}
      </FormSection>
      <FormSection
        title="2. Point it here"
        hint="This record sends your visitors here. It takes the place of any that leads to your old site. Leave your email's MX records as they are."
      >
        <Finding isDone={leadsHere}>{findings ? ADDRESS_FINDINGS[findings.address] : NOT_CHECKED}</Finding>
        {!leadsHere && (
          <>
            {!addresses.some(({ value }) => target.includes(value)) && (
              <>
                <RecordCard record={{ type: "CNAME", name, value: target }} />
                <p className="hint">
                  A domain with nothing in front, such as example.com, cannot have a CNAME record. Give it{" "}
                  {addresses.length > 0 ? "this instead:" : `the same A records as ${target}.`}
                </p>
              </>
            )}
            {addresses.map((record) => (
              <RecordCard key={record.value} record={record} />
            ))}
          </>
        )}
        <div className="actions">
          <RowButton
            fields={{ intent: "check", id: name }}
            className={isProved && leadsHere ? "button" : "button primary"}
          >
            Check now
          </RowButton>
          <p className="hint">
            {checkedAt && (
              <>
                Last checked <Day date={checkedAt} withTime />.{" "}
              </>
            )}
            A change can take from minutes to a day to show. We keep checking.
          </p>
        </div>
      </FormSection>
    </>
  );
}

function Summary({ status: { shownName, url, proof, isTaken, findings, lapsesAt } }: { status: DomainStatus }) {
  if (isTaken)
    return (
      <Notice tone="error">Another member has since proved {shownName}. If it is yours, ask this site's admin.</Notice>
    );
  if (lapsesAt)
    return (
      <Notice tone="error">
        The record that proves {shownName} has gone. Put it back by <Day date={lapsesAt} />, or your portfolio will stop
        showing there.
      </Notice>
    );
  if (proof && findings?.address === "here")
    return (
      <Notice tone="success">
        Your portfolio is at <a href={url}>{shownName}</a>.
      </Notice>
    );
  const missing = [!proof && "prove that it is yours", findings?.address !== "here" && "point it here"].filter(Boolean);
  return (
    <Notice tone="info">
      Still to do for {shownName}: {missing.join(", and ")}.
      {proof && " The links that you copy already use it, and work only once it leads here."}
    </Notice>
  );
}

function Finding({ isDone, children }: { isDone: boolean; children: ReactNode }) {
  return (
    <p className="dns-finding" data-done={isDone || undefined}>
      {isDone ? <CircleCheck aria-hidden /> : <Circle aria-hidden />} <span>{children}</span>
    </p>
  );
}
