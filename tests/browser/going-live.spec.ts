import { freePorts } from "../../scripts/support/site";
import { expect, PASSWORD, play, settled, startSite, test } from "../support/browser";
import { hasCaddy, startCaddy } from "../support/caddy";
import { plainCourse } from "../support/packages";

test.use({ ignoreHTTPSErrors: true });

test("behind Caddy, the first admin signs up, uploads a course and plays it over https", async ({ page, context }) => {
  test.skip(!hasCaddy, "Caddy is not installed.");
  const [port] = await freePorts(1);
  const [app, content] = ["folio.localhost", "content.folio.localhost"].map((host) => `https://${host}:${port}`);
  const site = await startSite({ APP_URL: app, CONTENT_URL: content, TRUST_PROXY: "true" });
  const caddy = await startCaddy("folio.localhost", site.env, port);
  try {
    await page.goto(/https\S+\/setup\S+/.exec(site.output())[0]);
    await settled(page);
    const fields = { username: "boss", email: "boss@example.com", password: PASSWORD, password_confirmation: PASSWORD };
    for (const [name, value] of Object.entries(fields)) await page.locator(`main [name=${name}]`).fill(value);
    await page.locator("main button[type=submit]").first().click();
    await page.waitForURL((url) => url.pathname !== "/setup");
    expect(await context.cookies()).toContainEqual(expect.objectContaining({ name: "__Host-PHPSESSID", secure: true }));

    const { project, scorm_url: stage } = await page.evaluate(
      async (bytes) => {
        const post = async (path, body, headers) => (await fetch(path, { method: "POST", body, headers })).json();
        const made = await post("/api/projects", '{"title":"Ladders"}', { "Content-Type": "application/json" });
        const form = new FormData();
        form.append("course_zip", new File([new Uint8Array(bytes)], "course.zip"));
        return post(`/api/projects/${made.project.id}/course`, form);
      },
      [...plainCourse()],
    );
    expect(new URL(stage).origin).toBe(content);
    await context.clearCookies();
    await expect((await play(page, `${app}/project/${project.id}`)).locator("body")).toContainText("COURSE-OK");
  } finally {
    await caddy.close();
    await site.close();
  }
});
