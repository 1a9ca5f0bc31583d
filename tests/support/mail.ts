import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";

/** A real mail server on loopback, for the tests of one file. */
export async function mailForFile() {
  const mailbox = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) =>
      password === "p@ss" ? done(null, { user: "site" }) : done(new Error("Refused")),
    async onData(stream, { envelope }, done) {
      const text = Buffer.concat(await stream.toArray())
        .toString()
        .replaceAll("=\r\n", "")
        .replaceAll("=3D", "=");
      mailbox.push({ to: envelope.rcptTo.map(({ address }) => address).join(), text });
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  afterAll(() => smtp.close());

  return {
    mailbox,
    settings: { SMTP_URL: `smtp://site:p%40ss@127.0.0.1:${smtp.server.address().port}`, APP_URL: "http://folio.test" },
  };
}
