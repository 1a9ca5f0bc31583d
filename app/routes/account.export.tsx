import { redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Download } from "lucide-react";
import { z } from "zod";
import { coursePagePath, type Finding } from "~/domain/courses/check-up/finding";
import { heldId, onField } from "~/domain/fields";
import { projectPath } from "~/domain/projects/views";
import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { siteExportSummary } from "~/domain/transfer/portability.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { Form, Submit } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { UploadField } from "~/ui/upload-field";

const NAMED_FILES = 3;

const schema = z
  .object({ archive_held: heldId })
  .refine((form) => form.archive_held, onField("archive", "Choose the archive to import."));

export const loader = forMembers(async ({ viewer }) => ({
  ...(await siteExportSummary(viewer.member.id)),
  rule: ARCHIVE_UPLOAD.rule(),
}));

export const action = forMembers((context) =>
  submitWithUploads(context, { schema, uploads: { archive: ARCHIVE_UPLOAD } }, (form) =>
    redirect(`/account/import/${encodeURIComponent(form.archive_held)}`, 303),
  ),
);

export { clientAction } from "~/components/site/client-action";

export default function Export() {
  const { included, leftOut, warnings, privacy, rule } = useLoaderData<typeof loader>();
  return (
    <>
      <h2>Export and import</h2>
      <div className="panels">
        <section className="panel">
          <h3>Your site, for any host</h3>
          <p>
            A folder of plain web pages in your theme. Put it on any static host, and its web, SCORM and H5P courses
            play there.
          </p>
          <p className="hint">
            It will hold {included} public {included === 1 ? "project" : "projects"}.
            {leftOut > 0 &&
              ` It leaves out ${leftOut} that ${leftOut === 1 ? "is" : "are"} protected, unlisted or in draft.`}
          </p>
          {warnings.map(({ id, title, reason }) => (
            <Notice key={id} tone="info">
              <Link to={projectPath({ id })}>{title}</Link> will not play there. {reason}
            </Notice>
          ))}
          {privacy.map((project) => (
            <PrivacyNotice key={project.id} {...project} />
          ))}
          <DownloadLink format="site" />
        </section>
        <section className="panel">
          <h3>Your data, to keep or move</h3>
          <p>
            Everything: your profile, every project, your original course zips, artefacts and messages. Another
            Coursefolio site can import it.
          </p>
          <p className="hint">It holds your protected work with no password, so keep it safe.</p>
          <DownloadLink format="data" />
        </section>
      </div>
      <section className="panel">
        <h3>Import from another site</h3>
        <Form hasFiles className="form text-width">
          <UploadField
            name="archive"
            label="Data archive"
            hint={`The zip that “Download my data” gave you, up to ${rule.limit}. You will see what it adds before anything changes.`}
            accept=".zip"
            sendTo="/hold/archive"
            rule={rule}
          />
          <div className="actions">
            <Submit className="button" busyLabel="Checking...">
              Preview import
            </Submit>
          </div>
        </Form>
      </section>
    </>
  );
}

function PrivacyNotice({ id, title, findings }: { id: string; title: string; findings: Finding[] }) {
  return (
    <Notice tone="info">
      <div className="intro">
        <p>
          Anyone will be able to read the course files of <bdi>{title}</bdi>.
        </p>
        {findings.map(({ kind, title: found, items, more = 0 }) => (
          <p key={kind}>
            <strong>{found}:</strong> {items.slice(0, NAMED_FILES).join(", ")}
            {items.length + more > NAMED_FILES && ` and ${items.length + more - NAMED_FILES} more`}
          </p>
        ))}
        <Link to={coursePagePath({ id })}>See what to do in its check-up</Link>
      </div>
    </Notice>
  );
}

function DownloadLink({ format }: { format: string }) {
  return (
    <div className="actions">
      <a href={`/api/profile/export?format=${format}`} className="button primary">
        <Download aria-hidden /> Download my {format}
      </a>
    </div>
  );
}
