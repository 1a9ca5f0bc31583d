import { createSocket } from "node:dgram";
import { once } from "node:events";
import ipaddr from "ipaddr.js";

const TYPES = { 1: "A", 16: "TXT", 28: "AAAA" };
const [SERVER_FAILURE, NO_SUCH_NAME] = [2, 3];

/** A DNS server on loopback. `zone[name][type]` lists its answers. While `isDown` it answers every question with a failure. */
export async function startDns() {
  const socket = createSocket("udp4");
  const dns = { zone: {}, isDown: false, close: () => socket.close() };
  socket.on("message", (query, { port, address }) => {
    const labels = [];
    let at = 12;
    for (; query[at] > 0; at += query[at] + 1) labels.push(query.toString("latin1", at + 1, at + 1 + query[at]));
    const [type, records] = [query.readUInt16BE(at + 1), dns.zone[labels.join(".").toLowerCase()]];
    const answers = (dns.isDown ? [] : (records?.[TYPES[type]] ?? [])).map((value) => {
      const data = TYPES[type] === "TXT" ? [value.length, ...Buffer.from(value)] : ipaddr.parse(value).toByteArray();
      return Buffer.from([0xc0, 12, 0, type, 0, 1, 0, 0, 0, 60, 0, data.length, ...data]);
    });
    const code = dns.isDown ? SERVER_FAILURE : records ? 0 : NO_SUCH_NAME;
    const head = Buffer.from([query[0], query[1], 0x81, 0x80 | code, 0, 1, 0, answers.length, 0, 0, 0, 0]);
    socket.send(Buffer.concat([head, query.subarray(12, at + 5), ...answers]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  return Object.assign(dns, { settings: { DNS_SERVERS: `127.0.0.1:${socket.address().port}` } });
}
