import { freePorts } from "../../scripts/support/site";
import { Client, expect, PASSWORD, play, settled, startSite, test } from "../support/browser";
import { hasCaddy, startCaddy } from "../support/caddy";
import { startDns } from "../support/dns";
import { plainCourse } from "../support/packages";

test.use({ ignoreHTTPSErrors: true });

test("behind Caddy, the first admin signs up, and their course plays over https, on their domain too", async ({
  page,
  context,
}) => {
  test.skip(!hasCaddy, "Caddy is not installed.");
  const [port] = await freePorts(1);
  const [app, content] = ["folio.localhost", "content.folio.localhost"].map((host) => `https://${host}:${port}`);
  const dns = await startDns();
  const site = await startSite({ ...dns.settings, APP_URL: app, CONTENT_URL: content, TRUST_PROXY: "true" });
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

    const [admin, own] = [new Client(site), `https://jane.localhost:${port}`];
    const { user } = (await admin.post("/api/login", { email_or_username: "boss", password: PASSWORD })).json;
    await admin.put("/api/profile", { domain: "jane.localhost" });
    const stranger = await context.newPage();
    await expect(stranger.goto(own)).rejects.toThrow("ERR_SSL_PROTOCOL_ERROR");
    await stranger.close();
    await admin.put(`/api/users/${user.id}`, { domain_approved: true });
    await expect((await play(page, `${own}/work/ladders`)).locator("body")).toContainText("COURSE-OK");
    await admin.put("/api/profile", { domain: "" });
    await page.goto(`${own}/login`);
    await expect(page.locator("body")).toHaveText("There is no portfolio at this address.");
  } finally {
    await caddy.close();
    await site.close();
    dns.close();
  }
});
