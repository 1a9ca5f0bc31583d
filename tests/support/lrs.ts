import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { Readable } from "node:stream";
import { LRS, serveLrs } from "~/content-host/lrs/server";

/** A launch in the record store of this process's site, reached without a socket. */
export async function launchInProcess({
  id = "course",
  standard = "xapi",
  outline = { standard, parts: [{ id: "urn:part", moveOn: "Passed" }] },
  registration = randomUUID(),
  part = 0,
  from = "192.0.2.1",
  via,
} = {}) {
  const course = { id, outline };
  const headers = { "content-type": "application/json", ...(via && { "x-forwarded-for": from }) };
  const socket = Object.assign(new EventEmitter(), { remoteAddress: via ?? from });
  /** The response stays unread until its `read` is called. */
  const ask = async (method, resource, query = {}, body = "") => {
    const chunks =
      body instanceof Readable
        ? body
        : Readable.from([Buffer.from(typeof body === "string" ? body : JSON.stringify(body))]);
    const request = Object.assign(chunks, { method, headers, socket });
    const answer = { read: () => response.emit("close") };
    const response = Object.assign(new EventEmitter(), {
      writeHead: (status) => Object.assign(answer, { status }),
      end: (sent = "") => Object.assign(answer, { text: sent.toString() }),
    });
    const exchange = { request, response, path: LRS + resource, query: `?${new URLSearchParams(query)}` };
    await serveLrs(exchange, { course, token: "grant" });
    return answer;
  };
  const send = async (...request) => {
    const answer = await ask(...request);
    answer.read();
    return answer;
  };
  const { token, actor, activityId } = JSON.parse(
    (await send("POST", "session", {}, { registration, part, url: "" })).text,
  );
  headers.authorization = `Basic ${token}`;
  return {
    send,
    ask,
    socket,
    key: `${id}/${registration}`,
    state: (stateId) => ({ activityId, agent: JSON.stringify(actor), stateId }),
    did: (more) => ({ actor, verb: { id: "urn:passed" }, object: { id: activityId }, ...more }),
  };
}
