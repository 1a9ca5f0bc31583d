import { readFileSync } from "node:fs";
import sharp from "sharp";
import { ladder } from "../samples/courses/ladder";
import { packageFiles } from "../samples/packaging";
import { Client } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { writePackage } from "./packages";
import { photograph } from "./play-course";

export interface PublicPage {
  name: string;
  path: string;
  maxScriptKb: number;
}

const ABOUT = { description: "A sample for the benchmark.", content: "Some words about it." };

/** Makes the pages that are measured in a browser. */
export async function publicPages(site: Site): Promise<PublicPage[]> {
  const owner = await Client.member(site);
  await owner.put("/api/profile", { name: "Sample Designer", title: "Learning designer", bio: ABOUT.description });
  let id = "";
  for (const name of ["refund", "invoice", "ladder"]) id = await projectWithCourse(owner, name, `Sample: ${name}`);
  const illustrated = await illustratedProject(await Client.member(site));
  return [
    { name: "Landing", path: "/", maxScriptKb: 120 },
    { name: "Portfolio", path: `/portfolio/${owner.username}`, maxScriptKb: 120 },
    { name: "Project", path: `/project/${id}`, maxScriptKb: 120 },
    { name: "Search", path: "/search?q=sample", maxScriptKb: 120 },
    { name: "Project with ten pictures, a PDF and an embed", path: `/project/${illustrated}`, maxScriptKb: 130 },
  ];
}

async function projectWithCourse(owner: Client, cover: string, title: string): Promise<string> {
  const id = await owner.createProject({ title, ...ABOUT });
  await owner.uploadCourse(id, readFileSync(await writePackage("ladder.zip", packageFiles(ladder, "scorm12"))));
  const picture = await sharp(`public/samples/${cover}.svg`).png().toBuffer();
  await owner.submit(`/api/projects/${id}/image`, { project_image: new File([new Uint8Array(picture)], "cover.png") });
  return id;
}

/** Each of its artefacts is a figure in the write-up. */
async function illustratedProject(owner: Client): Promise<string> {
  const id = await projectWithCourse(owner, "ladder", "An illustrated case study");
  const artefacts: Record<string, string | File>[] = [];
  for (let number = 1; number <= 10; number++) {
    const file = new File([new Uint8Array(await photograph(1600, 900))], `${number}.jpg`);
    artefacts.push({ file, alt: `Screen ${number}` });
  }
  const pdf = new File([readFileSync("build/samples/media/coaching-guide.pdf")], "Guide.pdf");
  artefacts.push({ file: pdf, title: "Guide" }, { url: "https://vimeo.com/76979871", title: "Walk-through" });

  let content = "";
  for (const fields of artefacts) {
    const { json } = await owner.submit(`/api/projects/${id}/artefacts`, fields);
    if (!json.artefact) throw new Error(json.error);
    content += `<p>${ABOUT.content}</p><figure data-artefact="${json.artefact.id}"></figure>`;
  }
  await owner.put(`/api/projects/${id}`, { content });
  return id;
}
