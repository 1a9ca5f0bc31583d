import { Form, Link, useActionData, useLocation, useNavigation } from "@remix-run/react";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { FailureBanner } from "./failure-banner";
import { isRejection } from "./form-state";
import { Pager } from "./pager";

/** A list keeps all of its state in the URL, the row that is open included, so that it needs no script. */
export function useListLink(): (changes: Record<string, string | number | null>) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const params = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ edit: null, delete: null, ...changes })) {
      if (value === null) params.delete(name);
      else params.set(name, String(value));
    }
    return [pathname, params.toString()].filter(Boolean).join("?");
  };
}

export function useOpenRow(purpose: "edit" | "delete"): string | null {
  return new URLSearchParams(useLocation().search).get(purpose);
}

export function ListPager({ list: { page, totalPages } }: { list: { page: number; totalPages: number } }) {
  const link = useListLink();
  return <Pager page={page} pages={totalPages} hasNext={page < totalPages} pathTo={(to) => link({ page: to })} />;
}

interface RowButtonProps {
  fields: Record<string, string>;
  className?: string;
  autoFocus?: boolean;
  label?: string;
  /** It keeps its place and the focus, but does nothing. */
  isIdle?: boolean;
  children: ReactNode;
}

export function RowButton({ fields, className = "button quiet", autoFocus, label, isIdle, children }: RowButtonProps) {
  const busy = useNavigation().state === "submitting";
  const answer: unknown = useActionData();
  const isOwn = isRejection(answer) && Object.entries(fields).every(([name, value]) => answer.values[name] === value);
  return (
    <>
      <Form
        method="post"
        onSubmit={(event) => (busy || isIdle) && event.preventDefault()}
        preventScrollReset={fields.intent === "move"}
      >
        {Object.entries(fields).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button
          type="submit"
          className={className}
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the link that had the focus
          autoFocus={autoFocus}
          aria-label={label}
          aria-disabled={isIdle || undefined}
        >
          {children}
        </button>
      </Form>
      {isOwn && answer.failure && <FailureBanner failure={answer.failure} />}
    </>
  );
}

export function MoveButtons({
  id,
  name,
  isFirst,
  isLast,
}: {
  id: string;
  name: string;
  isFirst: boolean;
  isLast: boolean;
}) {
  return (
    <>
      <RowButton fields={{ intent: "move", way: "up", id }} label={`Move ${name} up`} isIdle={isFirst}>
        <ArrowUp aria-hidden />
      </RowButton>
      <RowButton fields={{ intent: "move", way: "down", id }} label={`Move ${name} down`} isIdle={isLast}>
        <ArrowDown aria-hidden />
      </RowButton>
    </>
  );
}

/** Delete, which becomes Confirm and Cancel in place. */
export function DeleteControl({
  id,
  name,
  question,
  verb = "Delete",
}: {
  id: string;
  name: string;
  question: string;
  verb?: string;
}) {
  const link = useListLink();
  if (useOpenRow("delete") !== id) {
    return (
      <Link to={link({ delete: id })} className="button quiet danger" aria-label={`${verb} ${name}`} preventScrollReset>
        {verb}
      </Link>
    );
  }
  return (
    <fieldset className="confirm" aria-labelledby={`confirm-${id}`}>
      <p id={`confirm-${id}`}>{question}</p>
      <RowButton fields={{ intent: verb.toLowerCase(), id }} className="button primary danger" autoFocus>
        Confirm
      </RowButton>
      <Link to={link({})} className="button" preventScrollReset>
        Cancel
      </Link>
    </fieldset>
  );
}

export function ListFilter({ label, children }: { label: string; children?: ReactNode }) {
  const { search } = useLocation();
  return (
    <Form key={search} className="list-filter">
      <label className="field">
        <span>{label}</span>
        <input type="search" name="q" defaultValue={new URLSearchParams(search).get("q") ?? ""} />
      </label>
      {children}
      <button type="submit" className="button">
        Filter
      </button>
    </Form>
  );
}
