import { Form, Link, useActionData, useFormAction, useLocation, useNavigation } from "@remix-run/react";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { FailureBanner } from "./failure-banner";
import { isRejection } from "./form-state";
import { Pager } from "./pager";
import { SearchInput } from "./search-input";
import { useScripted } from "./use-scripted";

/** A list keeps all of its state in the URL, the row that is open included, so that it needs no script. */
export function useListLink(): (changes: Record<string, string | number | null>) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const params = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ edit: null, delete: null, reply: null, finish: null, ...changes })) {
      if (value === null) params.delete(name);
      else params.set(name, String(value));
    }
    return [pathname, params.toString()].filter(Boolean).join("?");
  };
}

export function useOpenRow(purpose: "edit" | "delete" | "reply" | "finish"): string | null {
  return new URLSearchParams(useLocation().search).get(purpose);
}

/** Without scripts each step loads a page, and a fragment brings it back to the control. It outlasts a redirect. */
export function useFragment(): (controlId: string) => string {
  const isScripted = useScripted();
  return (controlId) => (isScripted ? "" : `#${controlId}`);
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
  /** It leads to another page, which should open at its top. */
  leavesPage?: boolean;
  children: ReactNode;
}

export function RowButton({
  fields,
  className = "button quiet",
  autoFocus,
  label,
  isIdle,
  leavesPage,
  children,
}: RowButtonProps) {
  const busy = useNavigation().state === "submitting";
  const answer: unknown = useActionData();
  const isOwn = isRejection(answer) && Object.entries(fields).every(([name, value]) => answer.values[name] === value);
  const id = buttonId(fields);
  const action = useFormAction();
  const fragment = useFragment();
  return (
    <>
      <Form
        method="post"
        onSubmit={(event) => (busy || isIdle) && event.preventDefault()}
        action={leavesPage ? action : action + fragment(id)}
        preventScrollReset={!leavesPage}
      >
        {Object.entries(fields).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button
          id={id}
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

/** It leaves out the values that a press switches, so that Hide and Unhide are one button. */
function buttonId(fields: Record<string, string>): string {
  return Object.entries(fields)
    .map(([name, value]) => (["intent", "id", "way"].includes(name) ? value : name))
    .join("-");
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
  leavesPage,
}: {
  id: string;
  name: string;
  question: string;
  verb?: string;
  leavesPage?: boolean;
}) {
  const link = useListLink();
  const fragment = useFragment();
  const fields = { intent: verb.toLowerCase(), id };
  const controlId = buttonId(fields);
  if (useOpenRow("delete") !== id) {
    return (
      <Link
        id={controlId}
        to={link({ delete: id })}
        className="button quiet danger"
        aria-label={`${verb} ${name}`}
        preventScrollReset
      >
        {verb}
      </Link>
    );
  }
  return (
    <fieldset className="confirm" aria-labelledby={`confirm-${id}`} data-returns-to={controlId}>
      <p id={`confirm-${id}`}>{question}</p>
      <RowButton fields={fields} leavesPage={leavesPage} className="button primary danger" autoFocus>
        Confirm
      </RowButton>
      <Link to={link({}) + fragment(controlId)} className="button" preventScrollReset>
        Cancel
      </Link>
    </fieldset>
  );
}

export function ListFilter({ label, hint, children }: { label: string; hint?: string; children?: ReactNode }) {
  const { search } = useLocation();
  return (
    <Form className="list-filter" preventScrollReset>
      <label className="field" htmlFor="list-filter">
        <span>{label}</span>
        <SearchInput
          id="list-filter"
          text={new URLSearchParams(search).get("q") ?? ""}
          aria-describedby={hint && "list-filter-hint"}
        />
      </label>
      {children}
      <button type="submit" className="button">
        Filter
      </button>
      {hint && (
        <p id="list-filter-hint" className="hint">
          {hint}
        </p>
      )}
    </Form>
  );
}
