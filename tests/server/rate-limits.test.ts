import { beforeAll, expect, test } from "vitest";
import { mailForFile } from "../support/mail";
import { Client, command, PASSWORD, siteForFile } from "../support/server";

const { mailbox, settings } = await mailForFile();
const site = siteForFile({ TRUST_PROXY: "true", SMTP_URL: settings.SMTP_URL });
const from = (address) => new Client(site, { "X-Forwarded-For": address });

beforeAll(async () => {
  await Client.member(site, "regular");
});

async function countAllowed(most, send) {
  for (let n = 0; n < most; n++) if ((await send(n)).status === 429) return n;
  return most;
}

test("a class of 40 behind one address signs up, mistypes and logs in together", async () => {
  const pupils = Array.from({ length: 40 }, async (_, n) => {
    const [pupil, username] = [from("192.0.2.1"), `pupil${n}`];
    const joined = await pupil.post("/api/users", { username, email: `${username}@example.com`, password: PASSWORD });
    const logIn = async (password) =>
      (await pupil.post("/api/login", { email_or_username: username, password })).status;
    return [joined.status, await logIn("typo"), await logIn(PASSWORD)].join();
  });
  expect(new Set(await Promise.all(pupils))).toEqual(new Set(["201,401,200"]));
});

test("sign-up, contact and reset each stop at their limit, for that address alone", async () => {
  const signUp = (client) =>
    client.post("/api/users", { username: "regular", email: "a@example.com", password: PASSWORD });
  const contact = (client) => client.submit("/contact", { name: "A", email: "a@example.com", message: "Hi" });
  const reset = (client) => client.submit("/forgot-password", { email_or_username: "nobody" });
  for (const [send, limit] of [
    [signUp, 120],
    [contact, 50],
    [reset, 60],
  ]) {
    expect(await countAllowed(200, () => send(from("192.0.2.2")))).toBe(limit);
    expect((await send(from("192.0.2.3"))).status).not.toBe(429);
  }
});

test("only the proxy's own entry is believed, and an IPv6 network counts as one", async () => {
  const guess = (address) => from(address).post("/api/login", { email_or_username: "regular", password: "guess" });
  expect(await countAllowed(30, (n) => guess(`198.51.100.${n}, 192.0.2.4`))).toBe(10);
  expect(await countAllowed(30, (n) => guess(`2001:db8::${n + 1}`))).toBe(10);
});

test.each(["mail", "command"])("a reset by %s unlocks an account that wrong logins locked", async (way) => {
  const [{ username }, client, password] = [await Client.member(site), from("192.0.2.5"), "a brand new password"];
  const logIn = (tried) => client.post("/api/login", { email_or_username: username, password: tried });
  expect(await countAllowed(30, () => logIn("guess"))).toBe(10);

  if (way === "command") await command(site.env, "admin", "reset-password", username, "--password", password);
  else {
    await client.submit("/forgot-password", { email_or_username: username });
    await expect.poll(() => mailbox.length).toBe(1);
    const [, code] = /hour:\s+(\S+)/.exec(mailbox[0].text);
    await client.submit(`/reset-password?token=${code}`, {
      new_password: password,
      new_password_confirmation: password,
    });
  }
  expect((await logIn(password)).status).toBe(200);
});
