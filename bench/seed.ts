import { writeFileSync } from "node:fs";
import { OUTLINE_VERSION } from "~/domain/courses/outline";
import { PLACES_VERSION } from "~/domain/courses/places/lists.server";
import { BUILT_IN_TAGS, BUILT_IN_TOOLS } from "~/domain/labels/built-in";
import { indexDesigner } from "~/domain/portfolios/indexing.server";
import { indexProject } from "~/domain/projects/indexing.server";
import { assignSlug } from "~/domain/projects/slugs.server";
import { writeText } from "~/domain/projects/text.server";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import { coursePlaces } from "~/platform/schema/tours";
import { files, packages } from "~/platform/schema/uploads";
import { openSite } from "~/site.server";
import { COMMONEST_WORD, oneOf, seeded, words } from "./random";

/** What a run needs to know of the site that it was given. */
export interface Seeded {
  projectIds: string[];
  usernames: string[];
  /** The oldest project, whose whole title is the commonest word. */
  exactTitleId: string;
}

const [total = 0, reportPath = ""] = [Number(process.argv[2]), process.argv[3]];
const random = seeded(total);
const some = (names: string[], most: number): string[] => [
  ...new Set(Array.from({ length: 1 + random() * most }, () => oneOf(random, names))),
];
const prose = (paragraphs: number): string =>
  Array.from({ length: paragraphs }, () => `<p>${words(random, 45)}</p>`).join("");
const IMAGE = { width: 1600, height: 900, widths: [480, 960, 1600] };
const report: Seeded = { projectIds: [], usernames: [], exactTitleId: "" };

// Rows are written directly, and have no files behind them. No page that is measured reads one.
const site = await openSite();
for (let made = 0; made < total; ) {
  transaction(() => {
    for (const end = Math.min(total, made + 2000); made < end; ) {
      const ownerId = addMember();
      for (let own = 2 + Math.floor(random() * 9); own > 0 && made < total; own--) addProject(ownerId, made++ === 0);
      indexDesigner(ownerId);
    }
  });
}
await site.close();
writeFileSync(reportPath, JSON.stringify(report));

function addMember(): string {
  const [id, username] = [newId(), `designer${report.usernames.length}`];
  const profile = {
    name: `${words(random, 1)} ${newId().slice(0, 7)}`,
    professionalTitle: words(random, 4),
    bio: words(random, 60),
    skills: some(BUILT_IN_TAGS, 6),
    tools: some(BUILT_IN_TOOLS, 6),
  };
  db()
    .insert(users)
    .values({ id, username, email: `${username}@example.com`, passwordHash: "", ...profile })
    .run();
  report.usernames.push(username);
  return id;
}

function addProject(ownerId: string, isFirst: boolean): void {
  const id = newId();
  const title = isFirst ? COMMONEST_WORD : words(random, 3 + Math.floor(random() * 4));
  const visibility = isFirst || random() < 0.92 ? "public" : "unlisted";
  db()
    .insert(projects)
    .values({
      ...{
        id,
        ownerId,
        title,
        visibility,
        description: words(random, 28),
        role: words(random, 3),
        client: words(random, 2),
      },
      ...{
        year: 2015 + Math.floor(random() * 12),
        tags: some(BUILT_IN_TAGS, 4),
        tools: some(BUILT_IN_TOOLS, 3),
        isFeatured: random() < 0.01,
      },
      piece: "course",
      processTemplate: "sam",
      impactMetrics: { completionRate: 90 },
    })
    .run();
  writeText(id, {
    content: prose(3),
    phases: { sam_preparation: prose(1), sam_design: prose(1) },
    impactSummary: prose(1),
  });
  const stored = { ownerId, projectId: id, bytes: 1000, state: "current" } as const;
  const part = { id: "a", title, path: "index_lms.html", suffix: "" };
  const outline = {
    version: OUTLINE_VERSION,
    title,
    tool: "Articulate Storyline",
    standard: "scorm12",
    parts: [part],
    size: null,
    frameset: false,
    cover: IMAGE,
  };
  if (random() < 0.8) {
    const packageId = newId();
    db()
      .insert(packages)
      .values({ ...stored, id: packageId, name: "course.zip", outline })
      .run();
    db().insert(coursePlaces).values({ packageId, version: PLACES_VERSION, places: [] }).run();
  }
  if (random() < 0.5)
    db()
      .insert(files)
      .values({ ...stored, id: newId(), name: "cover.png", kind: "image", mediaType: "image/webp", image: IMAGE })
      .run();
  if (visibility === "public") assignSlug({ id, ownerId, title });
  indexProject(id);
  report.projectIds.push(id);
  if (isFirst) report.exactTitleId = id;
}
