import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { type Answer, Client } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { writePackage } from "./packages";

/** Sends the input, and returns the status that it was answered with. */
export type Attempt = () => Promise<number>;

export interface HostileInput {
  name: string;
  /** The size that is just under its limit. */
  under: number;
  /** At least ten times the limit, or the most that a request can carry. */
  over: number;
  /** Does all that is not to be timed. */
  prepare(site: Site, size: number): Promise<Attempt>;
}

const accents = (count: number): string => "\u0301".repeat(count / 2) + "\u0323".repeat(count / 2);
const statusOf = async (answer: Promise<Answer>): Promise<number> => (await answer).status;

function manifest(items: string, resource: string): string {
  return `<manifest><organizations><organization>${items}</organization></organizations><resources>${resource}</resources></manifest>`;
}

/** The course is uploaded, and then its owner opens the project, which makes the check-up. */
function course(filesFor: (size: number) => Record<string, string>): HostileInput["prepare"] {
  return async (site, size) => {
    const [owner, zip] = [await Client.member(site), readFileSync(await writePackage("hostile.zip", filesFor(size)))];
    const id = await owner.createProject();
    return async () => {
      const { status } = await owner.uploadCourse(id, zip);
      await owner.get(`/project/${id}`);
      return status;
    };
  };
}

/** The text is saved, and then its edit page is opened. */
function richText(htmlFor: (size: number) => string): HostileInput["prepare"] {
  return async (site, size) => {
    const owner = await Client.member(site);
    const id = await owner.createProject();
    return async () => {
      const { status } = await owner.put(`/api/projects/${id}`, { content: htmlFor(size) });
      await owner.get(`/project/edit/${id}`);
      return status;
    };
  };
}

async function ownerOf(site: Site, projects: number, fields: Record<string, string> = {}): Promise<Client> {
  const owner = await Client.member(site);
  for (let count = 0; count < projects; count++) await owner.createProject(fields);
  return owner;
}

/** Returns the way for a visitor to put a state document in a new xAPI course's record store. */
async function recordStoreOf(site: Site): Promise<(stateId: string, body: string) => Promise<number>> {
  const owner = await Client.member(site);
  const tincan = '<tincan><activity id="https://example.com/a"><launch>index.html</launch></activity></tincan>';
  const zip = readFileSync(await writePackage("xapi.zip", { "tincan.xml": tincan }));
  const { scorm_url: stage } = (await owner.uploadCourse(await owner.createProject(), zip)).json;
  const [url, registration] = [`${stage}/lrs/`, randomUUID()];
  const { token, actor, activityId } = (
    await new Client({ url }).post("session", { registration, part: 0, url: stage })
  ).json;
  const lrs = new Client({ url }, { Authorization: `Basic ${token}`, "X-Experience-API-Version": "1.0.3" });
  return (stateId, body) =>
    statusOf(
      lrs.put(`activities/state?${new URLSearchParams({ activityId, agent: JSON.stringify(actor), stateId })}`, body),
    );
}

export const HOSTILE_INPUTS: HostileInput[] = [
  {
    name: "Accents in a contact message",
    under: 4800,
    over: 1_000_000,
    prepare: async (site, size) => () =>
      statusOf(new Client(site).post("/contact", { name: "A", email: "a@example.com", message: accents(size) })),
  },
  {
    name: "Accents in a login",
    under: 240,
    over: 1_000_000,
    prepare: async (site, size) => () =>
      statusOf(new Client(site).post("/api/login", { email_or_username: accents(size), password: "x" })),
  },
  {
    name: "Characters of xml:base, over 1,000 files",
    under: 1900,
    over: 1_000_000,
    prepare: course((size) => ({
      "imsmanifest.xml": manifest(
        "",
        `<resource href="a.html" xml:base="${"b".repeat(size)}">${'<file href="f.js"/>'.repeat(1000)}</resource>`,
      ),
    })),
  },
  {
    name: "Characters of one href, in 500 items",
    under: 400,
    over: 100_000,
    prepare: course((size) => ({
      "imsmanifest.xml": manifest(
        '<item identifierref="r"/>'.repeat(500),
        `<resource identifier="r" href="index.html?${"x".repeat(size)}"/>`,
      ),
    })),
  },
  {
    name: "Commas in a srcset",
    under: 7900,
    over: 1_000_000,
    prepare: course((size) => ({ "index.html": `<img srcset="${",".repeat(size)}">` })),
  },
  {
    name: "Blank lines in a script",
    under: 31_000,
    over: 1_000_000,
    prepare: course((size) => ({ "index.html": `<script>${"\n".repeat(size)}</script>` })),
  },
  {
    name: "Bytes in two pages that redirect to each other",
    under: 2_000_000,
    over: 20_000_000,
    prepare: course((size) => {
      const page = (to: string): string =>
        `<script>location = ["${to}", "${to}", "${to}", "${to}"][0]</script>${"<i></i>   ".repeat(size / 10)}`;
      return { "index.html": page("b.html"), "b.html": page("index.html") };
    }),
  },
  {
    name: "Items in a rich-text list",
    under: 9900,
    over: 190_000,
    prepare: richText((size) => `<ul>${"<li>a</li>".repeat(size)}</ul>`),
  },
  {
    name: "Unclosed tags in rich text",
    under: 190,
    over: 190_000,
    prepare: richText((size) => `<p>${"<b>".repeat(size)}x`),
  },
  {
    name: "Megapixels, in each of eight pictures at once",
    under: 49,
    over: 490,
    async prepare(site, size) {
      const side = Math.round(Math.sqrt(size * 1e6));
      const create = { width: side, height: side, channels: 3, background: "#3a7" } as const;
      const png = new Uint8Array(await sharp({ create, limitInputPixels: false }).png().toBuffer());
      const owners = await Promise.all(Array.from({ length: 8 }, () => Client.member(site)));
      const ids = await Promise.all(owners.map((owner) => owner.createProject()));
      const send = (owner: Client, index: number): Promise<number> =>
        statusOf(owner.submit(`/api/projects/${ids[index]}/image`, { project_image: new File([png], "a.png") }));
      return async () => Math.max(...(await Promise.all(owners.map(send))));
    },
  },
  {
    name: "Full-length projects in an API list",
    under: 7,
    over: 100,
    async prepare(site, size) {
      const long = `<p>${"word ".repeat(19_900)}</p>`;
      const { id } = await ownerOf(site, size, { content: long, process_details: long, impact_summary: long });
      return () => statusOf(new Client(site).get(`/api/projects?limit=100&user_id=${id}`));
    },
  },
  {
    name: "Documents of 1 MB put in the record store",
    under: 3,
    over: 100,
    async prepare(site, size) {
      const put = await recordStoreOf(site);
      return async () => {
        let status = 0;
        for (let count = 0; count < size; count++)
          status = Math.max(status, await put(String(count), "x".repeat(1_000_000)));
        return status;
      };
    },
  },
  {
    name: "Projects, when their owner changes theme and name",
    under: 100,
    over: 1000,
    async prepare(site, size) {
      const owner = await ownerOf(site, size);
      return () => statusOf(owner.put("/api/profile", { theme: "nocturne", name: "Sample Designer" }));
    },
  },
];
