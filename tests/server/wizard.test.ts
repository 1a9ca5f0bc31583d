import { expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, PASSWORD, siteForFile } from "../support/server";
import { zip } from "../support/zip";

const site = siteForFile();

async function begin(sample) {
  const member = await Client.member(site);
  await member.submit("/wizard/about", { name: "Maya", professional_title: "Designer", bio: "Hello" });
  await member.submit("/wizard/work-sample", sample);
  return member;
}

test("the draft outlives the session, and several submissions make one project", async () => {
  const first = await begin({ title: "Ladders", course_zip: new File([plainCourse()], "ladders.zip") });
  await first.submit("/wizard/tools", { tools: ["Storyline"], other_tools: "vyond, Articulate Storyline" });
  await first.submit("/wizard/process", { process_statement: "Ask <first>.\n\nThen build.", go: "back" });
  await first.submit("/wizard/impact", { impact_statement: "Fewer falls." });
  await first.post("/logout");

  const member = new Client(site);
  await member.post("/api/login", { email_or_username: first.email, password: PASSWORD });
  expect((await member.get("/wizard")).headers.get("Location")).toBe("/wizard/resume");
  expect((await member.get("/wizard/resume")).text).toContain("ladders.zip");

  const resume = new File([zip({ "word/document.xml": "<w/>" })], "cv.docx");
  const answers = await Promise.all(
    [{ resume }, { resume }, {}].map((fields) => member.submit("/wizard/resume", fields)),
  );
  answers.push(await member.submit("/wizard/resume", {}));
  expect(answers.map((answer) => answer.headers.get("Location"))).toEqual(Array(4).fill("/account"));
  expect((await member.get("/account")).text).toContain("Your portfolio has been created.");

  expect((await member.get("/api/profile")).json).toMatchObject({
    name: "Maya",
    tools: ["Articulate Storyline", "Vyond"],
    process_statement: "Ask <first>.\n\nThen build.",
    resume_filename: "cv.docx",
    projects: [
      {
        title: "Ladders",
        process_details: "<p>Ask &lt;first&gt;.</p><p>Then build.</p>",
        impact_summary: "<p>Fewer falls.</p>",
        scorm_url: expect.any(String),
      },
    ],
  });
});

test("a refused file holds up Next, but not Back or Finish later", async () => {
  const member = await begin({});
  const send = (go) => member.submit("/wizard/work-sample", { go, title: go, course_zip: new File(["junk"], "a.zip") });
  expect([(await send("next")).status, (await send("back")).status, (await send("later")).status]).toEqual([
    422, 303, 303,
  ]);
  expect((await member.get("/wizard/work-sample")).text).toContain('value="later"');
});
