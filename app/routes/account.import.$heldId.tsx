import { Link, useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { importArchive, previewImport } from "~/domain/transfer/importing.server";
import { forMembers } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { formatBytes } from "~/platform/format";
import { Form, Submit } from "~/ui/form";

const FIELD_NAMES: Record<string, string> = {
  linkedin_url: "LinkedIn link",
  website_url: "website link",
  avatar_path: "photo",
  avatar: "photo",
  is_out_of_search: "search setting",
  accent_color: "accent colour",
  about_html: "About text",
  about_order: "order of About sections",
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const loader = forMembers(async ({ viewer, param }) => {
  const { bytes, ...preview } = await previewImport(viewer, param("heldId"));
  return { ...preview, size: formatBytes(bytes) };
});

export const action = forMembers(({ request, viewer, param }) =>
  submitForm(request, z.object({}), async () => {
    const ids = await importArchive(viewer, param("heldId"));
    return redirectWithNotice(
      request,
      "/account/projects",
      `Imported your profile and ${counted(ids.length, "project")}.`,
    );
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Import() {
  const { profile, projects, size } = useLoaderData<typeof loader>();
  const replaced = new Intl.ListFormat("en-GB").format(
    new Set(profile.map((name) => FIELD_NAMES[name] ?? name.replaceAll("_", " "))),
  );
  return (
    <Form className="form text-width">
      <h2>Ready to import</h2>
      <p>
        Nothing has changed yet. This will add {counted(projects.length, "project")} and {size} of files.
        {replaced && ` In your profile it will replace your ${replaced}.`}
      </p>
      <ul className="rows">
        {projects.map(({ title, hasCourse, artefacts, becomesDraft, isRepeat }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: they have no ids yet, and two may share a title
          <li key={index}>
            <div className="row-main">
              <strong dir="auto">{title}</strong>
              {becomesDraft && <span className="badge">Was protected: arrives as a draft</span>}
              {isRepeat && <span className="badge">You already have one with this title</span>}
              <p className="hint">
                {[hasCourse ? "A course" : "No course", artefacts > 0 && counted(artefacts, "artefact")]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p className="hint">
        Each course is checked as it is added. If anything fails, nothing is added. Passwords, share links and messages
        are not imported.
        {projects.some(({ becomesDraft }) => becomesDraft) &&
          " You will be asked for a new password when you publish a project that was protected."}
      </p>
      <div className="actions">
        <Submit busyLabel="Importing...">Import</Submit>
        <Link to="/account/export" className="button quiet">
          Cancel
        </Link>
      </div>
    </Form>
  );
}
