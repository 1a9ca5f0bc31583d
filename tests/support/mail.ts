import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";

/**
 * A real mail server on loopback, for the tests of one file. While `isDown` it turns every connection away, and while
 * `rejectsLinks` it refuses each message by quoting its link, as a spam filter does.
 */
export async function mailForFile() {
  const mail = {
    mailbox: [],
    rejected: [],
    reset() {
      for (const list of [mail.mailbox, mail.rejected]) list.length = 0;
      Object.assign(mail, { isDown: false, rejectsLinks: false, unknownAddress: "" });
    },
  };
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onConnect: (_session, done) => done(mail.isDown ? new Error("Down for maintenance") : null),
    onAuth: ({ password }, _session, done) =>
      password === "p@ss" ? done(null, { user: "site" }) : done(new Error("Refused")),
    onRcptTo: ({ address }, _session, done) => done(address === mail.unknownAddress ? new Error("No such user") : null),
    async onData(stream, { envelope }, done) {
      const text = Buffer.concat(await stream.toArray())
        .toString()
        .replaceAll("=\r\n", "")
        .replaceAll("=3D", "=");
      (mail.rejectsLinks ? mail.rejected : mail.mailbox).push({
        to: envelope.rcptTo.map(({ address }) => address).join(),
        text,
      });
      done(mail.rejectsLinks ? new Error(`Blocked ${/http:\S+/.exec(text)}`) : null);
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  afterAll(() => smtp.close());

  return Object.assign(mail, {
    settings: { SMTP_URL: `smtp://site:p%40ss@127.0.0.1:${smtp.server.address().port}`, APP_URL: "http://folio.test" },
  });
}
