import { expect, onTestFinished, test, vi } from "vitest";
import { chunksOf } from "~/http/chunks.server";

test("a body may be slow, but one that sends nothing for two minutes is dropped with a reason", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const { readable: body, writable } = new TransformStream();
  const writer = writable.getWriter();
  const chunks = chunksOf(new Request("http://localhost/", { method: "POST", body, duplex: "half" }));
  const after = async (seconds, then) => {
    const next = chunks.next().catch((error) => error);
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    then?.();
    return next;
  };

  for (const byte of [1, 2, 3])
    expect((await after(110, () => writer.write(Uint8Array.of(byte)))).value).toEqual(Uint8Array.of(byte));
  expect(await after(121)).toMatchObject({ status: 408, message: expect.stringContaining("stalled") });
});
