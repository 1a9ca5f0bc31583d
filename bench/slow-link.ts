import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Lighthouse's slow phone: 1.6 Mbit/s, and 150 ms there and back. */
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ONE_WAY_MS = 75;
const PACKET_BYTES = 2920;
/** A timer that fires late must not cost the link its bandwidth. */
const CATCH_UP_MS = 20;

/** Relays ports on loopback, which all share one link. Unlike a browser's own throttle, it covers every frame. */
export class SlowLink {
  isSlow = true;
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();
  #freeAt = 0;

  async relay(port: number, to: number): Promise<void> {
    const server = createServer({ noDelay: true }, (near) => this.#join(near, connect(to, "127.0.0.1").setNoDelay()));
    this.#servers.push(server);
    await once(server.listen(port, "127.0.0.1"), "listening");
  }

  close(): void {
    for (const server of this.#servers) server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #join(near: Socket, far: Socket): void {
    for (const socket of [near, far])
      this.#sockets.add(socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket)));
    near.on("close", () => far.destroy());
    // A new connection costs a round trip before it carries anything.
    const handshake = sleep(this.isSlow ? 2 * ONE_WAY_MS : 0);
    near.on("data", (bytes) => handshake.then(() => this.#afterDelay(() => far.write(bytes))));
    void this.#sendDown(far, near)
      .catch(() => {})
      .then(() => this.#afterDelay(() => near.end()));
  }

  /** Each connection queues one packet at a time, so they share the link evenly. */
  async #sendDown(far: Socket, near: Socket): Promise<void> {
    for await (const chunk of far as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length && !near.destroyed; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        if (this.isSlow) await this.#waitForRoom(packet.length);
        this.#afterDelay(() => near.write(packet));
      }
    }
  }

  async #waitForRoom(bytes: number): Promise<void> {
    const now = performance.now();
    this.#freeAt = Math.max(this.#freeAt, now - CATCH_UP_MS) + bytes / BYTES_PER_MS;
    if (this.#freeAt > now) await sleep(this.#freeAt - now);
  }

  #afterDelay(deliver: () => void): void {
    if (this.isSlow) setTimeout(deliver, ONE_WAY_MS);
    else deliver();
  }
}
