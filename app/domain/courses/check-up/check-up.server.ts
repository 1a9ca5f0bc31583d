import { and, eq } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { checkUps } from "~/platform/schema/uploads";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import type { TaskInput, TaskResult } from "~/workers/tasks";
import type { Package } from "../packages.server";
import { findPackage } from "../packages.server";
import type { CheckUp, Finding } from "./finding";
import { expiryFinding } from "./finding";

/** Raise this when the checks change, so that stored results are made again. */
const VERSION = 2;
const LEVELS: Finding["level"][] = ["problem", "privacy", "advice"];

const withLock = keyedMutex();

/** Made when the owner first looks, so that it never delays a course from playing. */
export async function checkUpOf(course: Package): Promise<CheckUp> {
  const checkUp = await storedReport(course, "runCheckUp", ({ message }) => ({
    recognised: [["Title", course.outline.title]],
    repairs: course.outline.repairs ?? [],
    findings: [
      {
        kind: "unchecked",
        level: "advice",
        title: "The check-up could not be completed",
        advice: "The course may still play. Try it, and look through its files yourself before you share it.",
        items: [message],
      },
    ],
  }));
  const findings = checkUp.findings.map((one) => (one.kind === "expiry" ? expiryFinding(one.items) : one));
  return { ...checkUp, findings: findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)) };
}

/** Why the course would not play from a static host, or nothing if no reason is found. */
export function exportProblemOf(course: Package): Promise<string> {
  return storedReport(course, "findExportProblem", () => "It was too large to check, so try it there.");
}

/** Runs the task once for each launch page, and keeps its result with the package. */
function storedReport<Name extends "runCheckUp" | "findExportProblem">(
  course: Package,
  task: Name,
  pastLimit: (refusal: Refusal) => TaskResult<Name>,
): Promise<TaskResult<Name>> {
  const { id, outline, ownerId } = course;
  const madeFor = `${VERSION} ${outline.parts[0].path}`;
  const report = withLock<unknown>(`${id} ${task}`, async () => {
    const stored = db()
      .select()
      .from(checkUps)
      .where(and(eq(checkUps.packageId, id), eq(checkUps.task, task)))
      .get();
    if (stored?.madeFor === madeFor) return stored.result;

    const input = { id, outline } as TaskInput<Name>;
    const result = await runInWorker(task, input, { memberId: ownerId, subject: "The course" }).catch((error) => {
      if (error instanceof WorkerLimitRefusal) return pastLimit(error);
      throw findPackage(id) ? error : new Refusal("That course has just been deleted.", { status: 404 });
    });
    try {
      if (findPackage(id))
        db()
          .insert(checkUps)
          .values({ packageId: id, task, madeFor, result })
          .onConflictDoUpdate({ target: [checkUps.packageId, checkUps.task], set: { madeFor, result } })
          .run();
    } catch (error) {
      // On a full disk it is shown without being kept.
      if (!asRefusal(error)) throw error;
    }
    return result;
  });
  return report as Promise<TaskResult<Name>>;
}
