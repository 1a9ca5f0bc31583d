import type { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import proxyAddr from "proxy-addr";
import { siteCache } from "~/platform/caches.server";
import { keyedMutex } from "~/platform/concurrency";
import { config } from "~/platform/config.server";
import { KB } from "~/platform/format";
import { networkOf } from "~/platform/networks.server";
import { Refusal } from "~/platform/refusal";
import type { ContentRequest, ContentResponse } from "../exchange";
import { LRS_LIMITS } from "./limits";

const MAX_ADDRESS_LENGTH = 64;
/** A request's headers and objects. */
const REQUEST_BYTES = 32 * KB;

const bytesByNetwork = siteCache(() => new Map<string, number>());
const queues = keyedMutex();

/** What one request holds of its network's allowance, from its arrival until its response has been sent. */
export class Traffic {
  readonly network: string;
  readonly #totals = bytesByNetwork();
  readonly #socket: Socket;
  readonly #response: ContentResponse;
  #bytes = 0;

  constructor({ request, response }: ContentRequest) {
    [this.#socket, this.#response] = [request.socket, response];
    const address = proxyAddr(request, config().trustsProxy) ?? "";
    // Anyone can get a /48, and would otherwise count as 65,536 networks.
    this.network = networkOf(address.slice(0, MAX_ADDRESS_LENGTH), 48);
  }

  admit(): void {
    this.take(REQUEST_BYTES);
  }

  take(bytes: number): void {
    if ((this.#totals.get(this.network) ?? 0) + bytes > LRS_LIMITS.trafficBytes)
      throw new Refusal("Too many requests from your network are under way. Try again in a moment.", { status: 429 });
    this.#add(bytes);
  }

  /** A network gets one call for each turn of the event loop. Otherwise all that arrived together would run unbroken. */
  inTurn<Response extends { body?: Buffer | string }>(respond: () => Response): Promise<Response> {
    return queues(this.network, async () => {
      await setImmediate();
      this.take(0);
      const response = respond();
      // It is too late to refuse, since the call may have stored something.
      this.#add(Buffer.byteLength(response.body ?? ""));
      return response;
    });
  }

  releaseOnceSent(): void {
    if (this.#bytes === 0) return;
    const [socket, response] = [this.#socket, this.#response];
    const release = (): void => {
      socket.off("close", release);
      this.#add(-this.#bytes);
    };
    if (socket.destroyed) release();
    // A pipelined response that is still waiting for its socket is not told when that closes.
    else for (const emitter of [response, socket.setMaxListeners(0)]) emitter.once("close", release);
  }

  #add(bytes: number): void {
    this.#bytes += bytes;
    const total = (this.#totals.get(this.network) ?? 0) + bytes;
    if (total > 0) this.#totals.set(this.network, total);
    else this.#totals.delete(this.network);
  }
}
