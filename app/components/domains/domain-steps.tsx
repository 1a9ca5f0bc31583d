import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { DomainStatus, Findings } from "~/domain/own-domains/views";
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
  const { name, zone, proof, findings, checkedAt, lapsesAt, addressRecords } = status;
  const isProved = Boolean(proof) && !lapsesAt;
  const leadsHere = findings?.address === "here";
  return (
    <>
      <Summary status={status} />
      <FormSection
        title="1. Prove that it is yours"
        hint={`Add this record in the DNS settings for ${zone}, and leave it there. An admin of this site can approve the domain instead.`}
      >
        <Finding isDone={isProved}>
          {proof === "admin" ? "An admin has approved it." : findings ? RECORD_FINDINGS[findings.record] : NOT_CHECKED}
        </Finding>
        {proof !== "admin" && <RecordCard record={status.proofRecord} zone={zone} />}
      </FormSection>
      <FormSection
        title="2. Point it here"
        hint="This sends your visitors here, in place of any old site. Leave your email's MX records as they are."
      >
        <Finding isDone={leadsHere}>{findings ? ADDRESS_FINDINGS[findings.address] : NOT_CHECKED}</Finding>
        {!leadsHere && addressRecords.map((record) => <RecordCard key={record.value} record={record} zone={zone} />)}
        {!leadsHere && addressRecords.length === 0 && (
          <p>
            It needs an A record with this site's address.{" "}
            {findings ? "That could not be looked up, so ask this site's admin." : "Press Check now to look that up."}
          </p>
        )}
        {name === zone && (
          <p className="hint">
            To have www.{zone} work too, set it to forward to {zone} at your registrar.
          </p>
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
