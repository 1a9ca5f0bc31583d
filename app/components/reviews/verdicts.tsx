import { Link } from "@remix-run/react";
import { OUTCOMES, type Verdict } from "~/domain/reviews/views";
import { Day } from "~/ui/day";
import { Checkbox, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { RowButton, useFragment, useListLink, useOpenRow } from "~/ui/list-controls";
import { type Guest, NameField } from "./guest-fields";

/** `mayPublish` is for the owner. */
export function VerdictList({ verdicts, mayPublish }: { verdicts: Verdict[]; mayPublish?: boolean }) {
  return (
    <ul className="rows verdicts">
      {verdicts.map(({ id, name, outcome, version, createdAt, testimonial, isNew }) => (
        <li key={id}>
          <p className="comment-head">
            <strong dir="auto">{name}</strong>
            <span className="badge" data-outcome={outcome}>
              {OUTCOMES[outcome]}
            </span>
            {isNew && <span className="badge new">New</span>}
            <span className="hint">
              Version {version}, <Day date={createdAt} />
            </span>
          </p>
          {testimonial && mayPublish && (
            <div className="stack">
              <blockquote dir="auto" className="comment-text">
                {testimonial.text} {testimonial.role && <span className="hint">({testimonial.role})</span>}
              </blockquote>
              {testimonial.isPublished ? (
                <Link to="/account/about">It is on your About page.</Link>
              ) : testimonial.hasConsent ? (
                <RowButton fields={{ intent: "publish", id }} className="button">
                  Publish this testimonial
                </RowButton>
              ) : (
                <p className="hint">For you alone: they have not agreed to its being published.</p>
              )}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

interface FinishingProps {
  guest: Guest;
  designerName: string;
  version: number;
  /** Theirs on this version. */
  given: Verdict | undefined;
}

export function Finishing({ guest, designerName, version, given }: FinishingProps) {
  const [link, fragment] = [useListLink(), useFragment()];
  const isAsked = useOpenRow("finish") !== null;
  if (!guest.isKnown && !isAsked)
    return (
      <Link to={link({ finish: 1 }) + fragment("finishing")} className="button" preventScrollReset replace>
        I'm done reviewing
      </Link>
    );

  const { text: testimonial, role, hasConsent: consent } = given?.testimonial ?? {};
  const isApproved = given?.outcome === "approved";
  return (
    <Form
      intent="verdict"
      values={{ name: guest.name, testimonial, reviewer_role: role, consent }}
      preventScrollReset
      replace
    >
      <input type="hidden" name="version" value={version} />
      {!guest.isKnown && <NameField />}
      {isApproved && (
        <>
          <TextArea
            name="testimonial"
            label="Testimonial (optional)"
            hint="A few words on the work, or on working together."
            rows={3}
          />
          <TextField name="reviewer_role" label="Your role and organisation" />
          <Checkbox
            name="consent"
            label={`${designerName} may publish this, with my name and role`}
            hint="Otherwise it is for them alone. You can take it back here while this link is open."
          />
        </>
      )}
      <div className="actions">
        <Submit name="outcome" value="approved" className={isApproved ? "button primary" : "button"} busyLabel={null}>
          {isApproved ? "Save testimonial" : "Approve"}
        </Submit>
        {given?.outcome !== "needs_changes" && (
          <Submit name="outcome" value="needs_changes" className="button" busyLabel={null}>
            Needs changes
          </Submit>
        )}
      </div>
    </Form>
  );
}
