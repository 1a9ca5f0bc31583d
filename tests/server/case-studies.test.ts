import sharp from "sharp";
import { expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, publish, raw, siteForFile } from "../support/server";

const site = siteForFile();
const cover = new File(
  [
    await sharp({ create: { width: 1200, height: 675, channels: 3, background: "red" } })
      .png()
      .toBuffer(),
  ],
  "cover.png",
);

test("every field is stored, and rich text is sanitised", async () => {
  const owner = await Client.member(site);
  const id = await owner.createProject({
    client: "Acme",
    year: "2021",
    url: "example.com/work",
    content: '<p onclick="x()">Hello <script>alert(1)</script><b>you</b></p>',
    process_details: "One\n\nTwo < three",
    tag_names: ["sam"],
    tools: [{ id: 3, name: "captivate" }],
    is_featured: true,
  });
  expect((await new Client(site).get(`/api/projects/${id}/public`)).json).toMatchObject({
    client: "Acme",
    year: 2021,
    url: "https://example.com/work",
    content: "<p>Hello <strong>you</strong></p>",
    process_details: "<p>One</p><p>Two &lt; three</p>",
    tags: ["SAM"],
    tool_names: ["Adobe Captivate"],
    is_featured: false,
  });
});

test("impact details go in and out, and a locked project keeps them", async () => {
  const owner = await Client.member(site);
  const path = `/api/projects/${await owner.createProject({ password: "x" })}/impact-details`;
  const impact = {
    summary: "<p>Fewer falls.</p>",
    metrics: { timeSaved: "2 hours", costReduced: "", engagementIncrease: 0, completionRate: 92 },
    tags: ["compliance"],
  };
  expect((await owner.post(path, impact)).json).toEqual(impact);
  expect((await owner.post(path, { ...impact, summary: "" })).json.error).toBe("Impact summary is required.");
  expect([(await owner.get(path)).json, (await new Client(site).get(path)).status]).toEqual([impact, 403]);
});

test("an unlisted project opens by its link, and a draft only for its owner", async () => {
  const { id, owner, root } = await publish(site, { visibility: "unlisted" });
  const { image_path: image } = (await owner.submit(`/api/projects/${id}/image`, { project_image: cover })).json;
  const statuses = async (client) => {
    const answers = [client.get(`/project/${id}`), client.get(`/embed/${id}`), raw(`${root}a.js`), raw(image)];
    return (await Promise.all(answers)).map(({ status }) => status);
  };
  expect(await statuses(new Client(site))).toEqual([200, 200, 200, 200]);
  await owner.put(`/api/projects/${id}`, { visibility: "draft" });
  expect(await statuses(await Client.member(site))).toEqual([404, 404, 404, 404]);
  expect(await statuses(owner)).toEqual([200, 404, 404, 404]);
});

test("the zip downloads for its owner, and for viewers only while that is allowed", async () => {
  const { id, owner, root } = await publish(site);
  const visitor = new Client(site);
  for (const path of [
    `/api/projects/${id}/download-course-zip`,
    `/uploads/projects/project_${id}/course_zips/course.zip`,
  ]) {
    expect((await visitor.get(path)).status).toBe(403);
    const { body, headers } = await raw((await owner.get(path)).headers.get("Location"));
    expect([body.equals(plainCourse()), headers["content-disposition"]]).toEqual([
      true,
      expect.stringMatching(/^attachment.*course\.zip/),
    ]);
  }
  expect((await raw(`${root.replace("/play.", "/download.")}course.zip`)).status).toBe(404);

  await owner.put(`/api/projects/${id}`, { allow_download: true });
  const url = (await visitor.get(`/api/projects/${id}/download-course-zip`)).headers.get("Location");
  expect((await raw(url)).status).toBe(200);
  await owner.put(`/api/projects/${id}`, { password: "x" });
  expect((await raw(url)).status).toBe(404);
});

test("an image file and an image URL exclude each other", async () => {
  const owner = await Client.member(site);
  const both = await owner.submit("/project/create", {
    title: "x",
    image_url: "example.com/a.png",
    project_image: cover,
  });
  expect(both.text).toContain("Use either an image file or an image URL, not both.");

  const id = await owner.createProject({ image_url: "example.com/a.png" });
  await owner.submit(`/api/projects/${id}/image`, { project_image: cover });
  expect((await owner.get(`/api/projects/${id}`)).json).toMatchObject({
    image_url: null,
    image_path: expect.stringMatching(/1200\.webp$/),
  });
});

test("only the embed may be framed", async () => {
  const { id } = await publish(site);
  const framing = async (path) =>
    (await raw(site.url + path)).headers["content-security-policy"].includes("frame-ancestors 'none'");
  expect([await framing(`/embed/${id}`), await framing(`/project/${id}`), await framing(`/embed/${id}/x`)]).toEqual([
    false,
    true,
    true,
  ]);
});
