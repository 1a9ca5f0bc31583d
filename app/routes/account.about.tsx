import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { AboutListEditor } from "~/components/account/about-lists";
import { heldId } from "~/domain/fields";
import { ABOUT_LIST_NAMES, type AboutList } from "~/domain/portfolios/about";
import { aboutOf, deleteEntry, entryId, moveInAbout, saveEntry } from "~/domain/portfolios/about.server";
import { entryForm } from "~/domain/portfolios/about-forms.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { aboutTextForm } from "~/domain/portfolios/forms";
import { savedAboutText } from "~/domain/portfolios/saved-forms.server";
import { formValues } from "~/domain/revisions.server";
import { toPlainText } from "~/domain/writing/plain-text.server";
import { forMembers } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { rowAction } from "~/http/row-actions.server";
import { Form, Submit } from "~/ui/form";
import { RichTextField } from "~/ui/rich-text/field";

const PATH = "/account/about";

export const loader = forMembers(({ viewer }) => {
  const [{ html, order, entries }, saved] = [aboutOf(viewer.member.id), savedAboutText(viewer)];
  return {
    username: viewer.member.username,
    values: formValues({ ...saved, values: { ...saved.values, about_html_text: toPlainText(html) } }),
    lists: order.map((list) => ({
      list,
      entries: entries[list].map((entry) => ({ id: entryId(list, entry), entry })),
    })),
  };
});

export const action = forMembers((context) => {
  const { request, viewer } = context;
  const saved = (text: string): Response => redirectWithNotice(request, PATH, { tone: "success", text, brief: true });
  const entryHandler = (list: AboutList) =>
    formHandler(z.intersection(entryForm(list), z.object({ id: heldId })), ({ id, ...entry }) => {
      saveEntry(viewer, list, entry, id);
      return saved("Entry saved.");
    });
  return submitOneOf(request, {
    text: formHandler(
      aboutTextForm,
      (changes) => {
        updateProfile(viewer, changes);
        return saved("About saved.");
      },
      () => savedAboutText(viewer),
    ),
    ...Object.fromEntries(ABOUT_LIST_NAMES.map((list) => [list, entryHandler(list)])),
    move: rowAction(context, (id, { way }) => {
      moveInAbout(viewer, id, way === "up" ? -1 : 1);
      return "Order saved.";
    }),
    delete: rowAction(context, (id) => {
      deleteEntry(viewer, id);
      return "Entry deleted.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

const loadEditor = async () => (await import("~/ui/rich-text/text-editor")).TextEditor;

export default function EditAbout() {
  const { username, values, lists } = useLoaderData<typeof loader>();
  return (
    <div className="stack text-width">
      <h2>Your About page</h2>
      <Form intent="text" values={values} writer={username} savedAt={PATH}>
        <RichTextField
          name="about_html"
          label="Your story"
          hint="It follows your bio, and takes headings, lists and links, but not pictures."
          loadEditor={loadEditor}
        />
        <div className="actions">
          <Submit>Save story</Submit>
        </div>
      </Form>
      <p className="hint">These follow it, in this order. Visitors do not see one that is empty.</p>
      {lists.map((one, index) => (
        <AboutListEditor key={one.list} {...one} isFirst={index === 0} isLast={index === lists.length - 1} />
      ))}
    </div>
  );
}
