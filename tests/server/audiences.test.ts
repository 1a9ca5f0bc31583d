import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, PASSWORD, publish, siteForFile } from "../support/server";

const site = siteForFile();
const files = readdirSync("app/routes");
const modules = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../app/routes/${file}`)));

/** Every loader, action and API method, with the audience that it declares. */
const handlers = files.flatMap((file, index) => {
  const { loader, action, default: screen } = modules[index];
  const methods = loader?.methods ?? { GET: loader, POST: action };
  const declared = Object.entries(methods).filter(([, handler]) => handler);
  const all = screen && !loader ? [["GET", { audience: "inherited" }], ...declared] : declared;
  return all.map(([method, { audience }]) => ({
    file,
    method,
    audience,
    isScreen: Boolean(screen),
    isPaired: !loader?.methods || action === loader,
  }));
});

const world = {};

beforeAll(async () => {
  const admin = await Client.admin(site);
  const owner = new Client(site);
  await owner.post("/api/users", { username: "owner", email: "own-email@example.com", password: PASSWORD });
  Object.assign(owner, (await owner.post("/api/login", { email_or_username: "owner", password: PASSWORD })).json.user);

  const secrets = (mark) => ({
    client: `${mark}-client`,
    content: `${mark}-content`,
    process_details: `${mark}-process`,
    impact_summary: `${mark}-impact`,
    tools: [`${mark}-tool`],
    url: `example.com/${mark}-url`,
  });
  const draft = await publish(site, {
    owner,
    visibility: "draft",
    title: "OWN-draft",
    tags: ["OWN-tag"],
    ...secrets("OWN-draft"),
  });
  const locked = await publish(site, {
    owner,
    password: "NEVER-password",
    description: `${"card ".repeat(20)}OWN-description`,
    ...secrets("OWN-locked"),
  });
  const hidden = await publish(site, { owner, title: "OWN-hidden" });
  await admin.put(`/api/projects/${hidden.id}`, { is_hidden: true });
  await owner.createProject({ visibility: "unlisted", title: "OWN-unlisted" });
  await owner.submit("/wizard/work-sample", {
    title: "OWN-wizard",
    course_zip: new File([plainCourse()], "OWN-file.zip"),
  });
  await new Client(site).submit("/contact", {
    name: "ADMIN-name",
    email: "admin-only@example.com",
    message: "ADMIN-message",
  });

  const [message] = (await admin.get("/api/contact_submissions")).json;
  const packages = [draft, locked, hidden].map(({ root }) => root.split(".")[1]);
  Object.assign(world, {
    owner,
    admin,
    other: await Client.member(site),
    visitor: new Client(site),
    message,
    packages,
    projects: [draft.id, locked.id, hidden.id],
  });
});

function pathsOf(file) {
  const segments = file
    .replace(/\.tsx?$/, "")
    .replaceAll("[.]", "\0")
    .split(".");
  const pattern = `/${segments
    .filter((segment) => segment !== "_index")
    .join("/")
    .replaceAll("\0", ".")}`;
  const ids = pattern.includes("/users/")
    ? [world.owner.id]
    : pattern.includes("contact_sub")
      ? [world.message.id]
      : world.projects;
  const fill = (id) => ({ id, userId: world.owner.id, username: "owner", folder: `project_${id}`, kind: "course" });
  return [...new Set(ids.map((id) => pattern.replace(/\$(\w*)/g, (_, name) => fill(id)[name] ?? "nothing")))];
}

test("every loader, action and API method declares its audience", () => {
  expect(handlers.length).toBeGreaterThan(80);
  expect(handlers.filter(({ audience, isPaired }) => !audience || !isPaired)).toEqual([]);
  expect(handlers.filter(({ file, audience }) => /^admin|contact_sub/.test(file) && audience !== "admins")).toEqual([]);
  expect(
    handlers.filter(
      ({ file, audience }) => /^(account|wizard|dashboard|hold|api\.profile)/.test(file) && audience === "anyone",
    ),
  ).toEqual([]);
});

const ADMITTED = {
  visitor: ["anyone"],
  other: ["anyone", "members"],
  owner: ["anyone", "members"],
  admin: ["anyone", "members", "admins"],
};

test.each(Object.keys(ADMITTED))("the %s gets in only where they should, and sees nothing private", async (role) => {
  const client = world[role];
  const strangers = ["OWN-", "own-email", ...world.packages];
  const forbidden = [
    "NEVER-",
    "$argon2",
    ...(role === "admin" ? [] : ["ADMIN-", "admin-only", "boss@"]),
    ...(role === "visitor" || role === "other" ? strangers : []),
  ];
  let seen = "";

  for (const { file, method, audience, isScreen } of handlers) {
    const isAdmitted = audience === "inherited" || ADMITTED[role].includes(audience);
    // Those who may delete or log out would end the walk by doing so.
    if (method !== "GET" && isAdmitted && (role === "owner" || role === "admin" || file.startsWith("logout"))) continue;

    for (const path of pathsOf(file)) {
      const query = file.includes("_index") ? "index&" : "";
      const only = `_routes=routes/${file.replace(/\.tsx?$/, "")}`;
      const data = path === "/" ? "/_root.data" : `${path}.data`;
      for (const url of [`${path}?${query}`, ...(isScreen ? [`${data}?${query}`, `${data}?${query}${only}`] : [])]) {
        const body =
          method === "GET"
            ? undefined
            : new URLSearchParams({ intent: "delete", id: world.owner.id, title: "Taken", role: "admin" });
        const { status, text, headers } = await client.send(method, url, body);
        const answer = `${text} ${headers.get("Location")}`;
        seen += answer;
        expect(
          forbidden.filter((marker) => answer.includes(marker)),
          `${method} ${url}`,
        ).toEqual([]);
        expect(status, `${method} ${url}`).toBeLessThan(500);
        if (!isAdmitted)
          expect(
            status === 401 || status === 403 || answer.includes("/login?next="),
            `${method} ${url} gave ${status}`,
          ).toBe(true);
      }
    }
  }

  // The markers are really there for those who may see them, and nobody else's writes changed anything.
  if (role === "owner") expect(seen).toMatch(/OWN-wizard/);
  if (role === "owner" || role === "admin")
    for (const marker of ["OWN-draft-content", "OWN-locked-client", "own-email"]) expect(seen).toContain(marker);
  if (role === "admin") expect(seen).toContain("ADMIN-message");
  const { json } = await world.owner.get("/api/profile");
  expect([json.role, json.projects.map((project) => project.title)]).toEqual([
    "user",
    ["OWN-unlisted", "OWN-hidden", "Ladder safety", "OWN-draft"],
  ]);
});
