import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { Client, PASSWORD } from "../../scripts/support/client";
import { archiveOf } from "./archives";
import { addArtefact, pdf } from "./files";
import { courseOfParts, plainCourse } from "./packages";

const secrets = (mark) => ({
  client: `${mark}-client`,
  content: `${mark}-content`,
  process_details: `${mark}-process`,
  impact_summary: `${mark}-impact`,
  tools: [`${mark}-tool`],
  url: `example.com/${mark}-url`,
});

/** As the owner's emails would give it. */
function mailTokenOf({ dataDir }, reviewId) {
  const secret = readFileSync(`${dataDir}/secret`, "utf8").trim();
  const signature = createHmac("sha256", secret).update(`review mail\n${reviewId}`).digest("base64url").slice(0, 22);
  return reviewId + Buffer.from(signature, "base64url").toString("hex");
}

/**
 * One of every private record. Its text is marked with who may see it: `ONLY-` the owner, `OWN-` admins too, `LINK-`
 * the open share link's readers too, `GUEST-` the open review link's, `ADMIN-` admins alone, and `NEVER-` nobody.
 */
export async function privateRecords(site) {
  const [admin, other, visitor, owner] = [
    await Client.admin(site),
    await Client.member(site),
    new Client(site),
    new Client(site),
  ];
  await owner.post("/api/users", { username: "owner", email: "own-email@example.com", password: PASSWORD });
  Object.assign(owner, (await owner.post("/api/login", { email_or_username: "owner", password: PASSWORD })).json.user);

  const project = async (mark, fields) => {
    const id = await owner.createProject({ ...secrets(mark), ...fields });
    const stage = new URL((await owner.uploadCourse(id, courseOfParts(["one", `${mark}-place`]))).json.scorm_url);
    await addArtefact(owner, id, { file: pdf(`${mark}-file.pdf`), caption: `${mark}-artefact` });
    const [artefact] = (await owner.get(`/api/projects/${id}`)).json.artefacts;
    const { stop } = (await owner.post(`/api/projects/${id}/stops`, { place: "part:one", note: `${mark}-stop` })).json;
    return { id, stopId: stop.id, artefactId: artefact.id, packageId: stage.pathname.split(".")[1] };
  };
  const draft = await project("OWN-draft", { visibility: "draft", title: "OWN-draft", tags: ["OWN-tag"] });
  const locked = await project("OWN-locked", {
    title: "Locked",
    password: "NEVER-password",
    description: `${"card ".repeat(20)}OWN-description`,
  });
  const hidden = await project("OWN-hidden", { title: "OWN-hidden" });
  const shared = await project("LINK-shared", { title: "Shared", password: "NEVER-password" });
  await owner.createProject({ visibility: "unlisted", title: "OWN-unlisted" });

  const share = async (note, projects) => {
    const fields = { label: "ONLY-label", note, project_ids: projects.map(({ id }) => id) };
    const { id, url } = (await owner.post("/api/share-links", fields)).json;
    const token = url.split("/").pop();
    const pages = (await visitor.get(url)).text.match(new RegExp(`(?<=/s/${token}/)\\w{20}`, "g"));
    return { id, token, aliases: [...new Set(pages)] };
  };
  const [open, revoked] = [await share("LINK-note", [shared, hidden]), await share("ONLY-note", [locked])];
  await owner.delete(`/api/share-links/${revoked.id}`);

  const review = async (mark, { id: projectId }) => {
    const made = await owner.post(`/api/projects/${projectId}/reviews`, { label: "ONLY-review", note: `${mark}-note` });
    const { id, url } = made.json.review;
    const guest = new Client(site);
    const words = { name: `${mark}-name`, email: "NEVER-guest@example.com", comment: `${mark}-comment` };
    await guest.submit(url, words);
    await guest.submit(url, { intent: "verdict", outcome: "approved", testimonial: "ONLY-testimonial" });
    const [comment] = (await owner.get(`/api/reviews/${id}/comments`)).json.data;
    return { id, token: url.split("/").pop(), commentId: comment.id, mailToken: mailTokenOf(site, id) };
  };
  const inReview = await project("GUEST-draft", { visibility: "draft", title: "GUEST-draft" });
  const reviews = [
    await review("GUEST", inReview),
    await review("ONLY-closed", draft),
    await review("ONLY-hidden", hidden),
  ];
  await owner.delete(`/api/reviews/${reviews[1].id}`);
  await admin.put(`/api/projects/${hidden.id}`, { is_hidden: true });

  await owner.submit("/wizard/work-sample", {
    title: "ONLY-wizard",
    course_zip: new File([plainCourse()], "ONLY-file.zip"),
  });
  const archive = new File([archiveOf([{ fields: { title: "ONLY-import" } }])], "ONLY-archive.zip");
  const heldId = (await owner.submit("/hold/archive", { file: archive })).json.id;
  await visitor.submit("/message/owner", { name: "ONLY-name", email: "a@example.com", message: "ONLY-message" });
  await visitor.submit("/contact", { name: "ADMIN-name", email: "admin-only@example.com", message: "ADMIN-message" });
  const [submission] = (await admin.get("/api/contact_submissions")).json;

  return {
    owner,
    admin,
    other,
    visitor,
    projects: [draft, locked, hidden],
    shared,
    open,
    revoked,
    inReview,
    reviews,
    heldId,
    submission,
  };
}
