import { currentPackage } from "~/domain/courses/packages.server";
import { filesOfPackage } from "~/domain/courses/storage.server";
import { deleteHeldUpload } from "~/domain/files/held-uploads.server";
import { replaceCourse } from "~/domain/projects/editing.server";
import { viewProject } from "~/domain/projects/views.server";
import { openGrant } from "~/domain/uploads/grant-access.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { runJobs } from "~/jobs/runner.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { newMember, newProject } from "./domain";
import { plainCourse } from "./packages";

/** Checks and stores a file as one of `UPLOAD_KINDS`, and returns the id under which it is held. */
export async function hold(viewer, kind, file) {
  const key = tempKey();
  await store.write(key, Buffer.from(await file.arrayBuffer()));
  try {
    return await kind.accept(viewer, { key, name: file.name, bytes: file.size });
  } finally {
    await store.remove(key);
  }
}

/** Holds a file and puts it to use. As after a request, a refused file is dropped, and removals have run. */
export async function withHeld(viewer, kind, file, use) {
  const id = await hold(viewer, kind, file);
  try {
    return await use(id);
  } finally {
    deleteHeldUpload(id);
    await runJobs(["files"]);
  }
}

/** Returns the course as its owner's player gets it. */
export async function uploadCourse(owner, id, bytes, name = "course.zip") {
  await withHeld(owner, UPLOAD_KINDS.course, new File([bytes], name), (held) => replaceCourse(owner, id, held));
  return viewProject(owner, id).details.course;
}

/** A new member's project with a course in it. */
export async function publish({ course = plainCourse(), owner, ...fields } = {}) {
  const designer = owner ?? newMember();
  const id = await newProject(designer, fields);
  return { owner: designer, id, course: await uploadCourse(designer, id, course) };
}

/** A file of the project's course, found as the content host finds it. */
export async function courseFile(projectId, path) {
  const files = await filesOfPackage(currentPackage(projectId).id);
  return String(await store.read(files.keyOf(files.find(path))));
}

/** Whether the grant in a content address still holds. */
export const opens = (url) => openGrant(new URL(url).pathname.split("/")[1]) !== undefined;
