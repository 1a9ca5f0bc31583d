import { Link, useActionData } from "@remix-run/react";
import { ABOUT_LISTS, type AboutList, type Entry, fieldsOfList } from "~/domain/portfolios/about";
import { TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { isRejection } from "~/ui/form-state";
import { DeleteControl, MoveButtons, useFragment, useListLink, useOpenRow } from "~/ui/list-controls";
import { AboutEntry } from "../portfolios/about-entry";

interface AboutListProps {
  list: AboutList;
  entries: { id: string; entry: Entry }[];
  isFirst: boolean;
  isLast: boolean;
}

export function AboutListEditor({ list, entries, ...place }: AboutListProps) {
  const { heading, noun } = ABOUT_LISTS[list];
  const [open, link, fragment] = [useOpenRow("edit"), useListLink(), useFragment()];
  const answer: unknown = useActionData();
  // An entry that has since changed elsewhere has no row, and what was typed for it must still be shown.
  const isOrphan = isRejection(answer) && answer.values.intent === list && !entries.some(({ id }) => id === open);
  return (
    <section id={list} className="intro">
      <div className="heading-row">
        <h3>{heading}</h3>
        <div className="row-acts">
          <MoveButtons id={list} name={heading} {...place} />
          <Link to={link({ edit: list }) + fragment(list)} className="button" preventScrollReset>
            Add {noun}
          </Link>
        </div>
      </div>
      <ul className="rows">
        {entries.map(({ id, entry }, index) => {
          const name = entry.name || entry.role || heading;
          return (
            <li key={id}>
              {open === id ? (
                <EntryForm list={list} id={id} values={entry} />
              ) : (
                <>
                  <div className="row-main">
                    <AboutEntry list={list} entry={entry} />
                  </div>
                  <div className="row-acts">
                    {entries.length > 1 && (
                      <MoveButtons id={id} name={name} isFirst={index === 0} isLast={index === entries.length - 1} />
                    )}
                    <Link
                      to={link({ edit: id }) + fragment(list)}
                      className="button quiet"
                      aria-label={`Edit ${name}`}
                      preventScrollReset
                    >
                      Edit
                    </Link>
                    <DeleteControl id={id} name={name} question={`Delete ${name}?`} />
                  </div>
                </>
              )}
            </li>
          );
        })}
        {(open === list || isOrphan) && (
          <li>
            <EntryForm list={list} />
          </li>
        )}
      </ul>
    </section>
  );
}

function EntryForm({ list, id, values }: { list: AboutList; id?: string; values?: Entry }) {
  const link = useListLink();
  return (
    <Form intent={list} values={values} preventScrollReset>
      {id && <input type="hidden" name="id" value={id} />}
      {fieldsOfList(list).map(([name, { label, hint, control, isRequired }], index) => {
        const Control = control === "paragraphs" ? TextArea : TextField;
        return <Control key={name} {...{ name, label, hint }} required={isRequired} autoFocus={index === 0} />;
      })}
      <div className="actions">
        <Submit>Save entry</Submit>
        <Link to={link({})} className="button quiet" preventScrollReset>
          Cancel
        </Link>
      </div>
    </Form>
  );
}
