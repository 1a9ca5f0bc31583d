import { Link, useLocation } from "@remix-run/react";
import { fieldLabel } from "~/domain/field-label";
import { sendFailure } from "./failures";
import { Page } from "./page";

type Fields = Record<string, string | string[]>;

/** Fields that nobody typed in. */
const UNWRITTEN =
  /^(intent|id|revision|form_id|go|package|next_page|figure_edits|layout|thread|version|outcome)$|_(held|refusal|remove|ids|mode|template)$|^place(_|$)|^marked_/;
const MAX_SHOWN = 150;

/** Without scripts, this holds a form that could not be saved: its session ended, its record has gone or the server failed. */
export function RescuePage({ error, fields }: { error: { status: number }; fields: Fields }) {
  const { pathname, search } = useLocation();
  const { heading, cause, needsLogin } = sendFailure(error, pathname, fields.intent);
  const maySendAgain = needsLogin || error.status >= 500;
  const shown = new Set(
    Object.keys(fields)
      .filter((name) => isWriting(name, fields))
      .slice(0, MAX_SHOWN),
  );

  return (
    <Page width="text">
      <h1>{heading}</h1>
      <p className="lead" role="alert">
        {cause} Nothing was saved.{" "}
        {shown.size > 0 &&
          `This page is holding your writing, so ${maySendAgain ? "keep it open" : "copy what you need"}.`}
      </p>
      <form method="post" action={pathname + search} encType="multipart/form-data" className="form">
        <div className="actions">
          {needsLogin && (
            <a href="/login" target="_blank" rel="noopener" className="button">
              Log in in a new tab
            </a>
          )}
          {maySendAgain ? (
            <button type="submit" className="button primary">
              {shown.size > 0 ? "Save my writing" : "Try Again"}
            </button>
          ) : (
            <Link to="/" className="button">
              Return to Home
            </Link>
          )}
        </div>
        {Object.entries(fields).map(([name, value]) =>
          shown.has(name) ? (
            <Writing key={name} name={name} text={[value].flat().filter(Boolean).join(", ")} />
          ) : (
            [...new Set([value].flat())].map((one) => (
              <input key={`${name} ${one}`} type="hidden" name={name} value={one} />
            ))
          ),
        )}
      </form>
      {maySendAgain && <p className="hint">A file that had not finished uploading will have to be chosen again.</p>}
    </Page>
  );
}

function isWriting(name: string, fields: Fields): boolean {
  const text = [fields[name]].flat().join("");
  const isChoice = text === "on" || /^(visibility|impact_tags|password)$/.test(name);
  return text !== "" && !isChoice && !UNWRITTEN.test(name) && !(`${name}_text` in fields);
}

function Writing({ name, text }: { name: string; text: string }) {
  return (
    <div className="field">
      <label htmlFor={name}>{fieldLabel(name)}</label>
      {text.length > 70 || text.includes("\n") ? (
        <textarea id={name} name={name} rows={6} dir="auto" defaultValue={text} />
      ) : (
        <input id={name} name={name} type="text" dir="auto" defaultValue={text} />
      )}
    </div>
  );
}
