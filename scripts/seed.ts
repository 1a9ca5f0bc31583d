import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { ZipFile } from "yazl";
import { countMembers, register } from "../app/domain/accounts/members.server";
import { findSessionByToken, startSession } from "../app/domain/accounts/sessions.server";
import type { Member, MemberViewer } from "../app/domain/accounts/viewer";
import { ANONYMOUS } from "../app/domain/accounts/viewer";
import { SAMPLE_MEDIA, type SampleMedia } from "../app/domain/courses/sample-media";
import type { SampleCourse } from "../app/domain/courses/samples";
import { SAMPLE_COURSES } from "../app/domain/courses/samples";
import { parseOrRefuse } from "../app/domain/fields";
import { aboutFields } from "../app/domain/portfolios/about.server";
import { updateProfile } from "../app/domain/portfolios/editing.server";
import type { FigureEdits } from "../app/domain/projects/artefacts/figure-edits";
import { createProject } from "../app/domain/projects/editing.server";
import { projectForm } from "../app/domain/projects/forms.server";
import { measureValues } from "../app/domain/projects/measure-fields";
import { SAMPLES, samplePortfolio, sampleProject } from "../app/domain/samples/portfolios.server";
import type { SampleWork } from "../app/domain/samples/sample";
import type { UploadKind } from "../app/domain/uploads/kinds.server";
import { UPLOAD_KINDS } from "../app/domain/uploads/kinds.server";
import { figureHtml, replaceFigures } from "../app/domain/writing/figures";
import { config } from "../app/platform/config.server";
import { friendlyErrorMessage } from "../app/platform/friendly-errors";
import { newId } from "../app/platform/ids.server";
import { Refusal } from "../app/platform/refusal";
import { tempKey } from "../app/platform/store/keys.server";
import { createStoreFolders, store } from "../app/platform/store/store.server";
import { withDatabase } from "../app/site.server";
import { invoice } from "../samples/courses/invoice";
import { ladder } from "../samples/courses/ladder";
import { refund } from "../samples/courses/refund";
import { packageFiles } from "../samples/packaging";
import { buildWorkers } from "./support/assets";

const PASSWORD = "sample password";
const SCRIPTS = { ladder, refund, invoice };
const ORIGINS = { app: "http://localhost", content: "http://localhost" };

try {
  await buildWorkers();
  await withDatabase(seed);
} catch (error) {
  console.error(friendlyErrorMessage(error) ?? error);
  process.exitCode = 1;
}

async function seed(): Promise<void> {
  // Its admin's password is public, so it must never be added to a real site.
  if (countMembers() > 0)
    throw new Refusal(
      `The site in ${config().dataDir} already has members. Only an empty one is seeded: set DATA_DIR and UPLOADS_DIR to new folders.`,
    );
  await createStoreFolders();

  await addMember("admin", "admin");
  for (const { work, username, name, title, ...profile } of SAMPLES) {
    const viewer = await addMember(username, "user");
    const { bio, theme, skills, availability, processStatement } = profile;
    const { pitch, look, about } = samplePortfolio(username);
    updateProfile(viewer, {
      name: `${name} (sample)`,
      professional_title: title,
      bio,
      theme,
      skills,
      availability,
      process_statement: processStatement,
      pitch,
      accent_color: look.accent?.chosen,
      type_pairing: look.type,
      project_grid: look.grid,
      wordmark: look.wordmark,
      ...aboutFields(about),
    });
    for (const piece of work.toReversed()) await addProject(viewer, piece);
  }
  const names = ["admin", ...SAMPLES.map(({ username }) => username)];
  console.log(`Seeded ${config().dataDir}. Log in as ${names.join(", ")}, with the password “${PASSWORD}”.`);
}

async function addMember(username: string, role: Member["role"]): Promise<MemberViewer> {
  const member = await register({ username, email: `${username}@example.com`, password: PASSWORD }, () => role);
  return { ...ANONYMOUS, ...findSessionByToken(startSession(member)), origins: ORIGINS } as MemberViewer;
}

async function addProject(viewer: MemberViewer, work: SampleWork): Promise<void> {
  const { details } = sampleProject(ORIGINS, samplePortfolio(viewer.member.username), work.id);
  const [edits, ids] = [{} as FigureEdits, new Map<string, string>()];
  for (const { id, place, layout, title, caption, alt, transcript } of details.artefacts) {
    const file = await artefactFile(work, id);
    if (!file) continue;
    const [file_held, newOne] = [await upload(viewer, UPLOAD_KINDS.artefact, ...file), newId()];
    edits[newOne] = { file_held, place, layout, title, caption, alt, transcript };
    ids.set(id, figureHtml(newOne));
  }
  const changes = parseOrRefuse(projectForm(), {
    ...work,
    ...details.phases,
    ...measureValues(details.impact.measures),
    content: replaceFigures(details.content, (id) => ids.get(id) ?? ""),
    figure_edits: edits,
    process_details: details.process,
    process_template: work.template,
    impact_summary: details.impact.summary,
    project_image_held: await upload(viewer, UPLOAD_KINDS.image, `${work.cover}.png`, await picture(work.cover)),
    course_zip_held:
      work.course && (await upload(viewer, UPLOAD_KINDS.course, `${work.course}.zip`, await courseZip(work.course))),
  });
  await createProject(viewer, changes);
}

/** The sample's prototype has no address outside, and is left out. */
async function artefactFile(work: SampleWork, id: string): Promise<[name: string, bytes: Buffer] | undefined> {
  if (work.pictures.some(({ file }) => file === id)) return [`${id}.png`, await picture(id)];
  const name = SAMPLE_MEDIA[id as SampleMedia]?.name;
  return name ? [name, readFileSync(`samples/media/${name}`)] : undefined;
}

async function upload(viewer: MemberViewer, kind: UploadKind, name: string, bytes: Buffer): Promise<string> {
  const key = tempKey();
  await store.write(key, bytes);
  return kind.accept(viewer, { key, name, bytes: bytes.length }).finally(() => store.remove(key));
}

/** The product blocks sharp's SVG reader for the whole process, and these files are our own. */
function picture(name: string): Promise<Buffer> {
  sharp.unblock({ operation: ["VipsForeignLoadSvg"] });
  return sharp(`public/samples/${name}.svg`).png().toBuffer();
}

function courseZip(name: SampleCourse): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(packageFiles(SCRIPTS[name], SAMPLE_COURSES[name].standard)))
    zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return buffer(zip.outputStream);
}
