import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { renderPage } from "~/http/rendering.server";

vi.mock("@remix-run/react", () => ({
  RemixServer() {
    throw new Error("Cannot be drawn");
  },
}));

test("a page that throws while it is drawn fails its request, and not the process", async () => {
  const unhandled = vi.fn();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  process.on("unhandledRejection", unhandled);
  onTestFinished(() => {
    process.off("unhandledRejection", unhandled);
    logged.mockRestore();
  });

  await expect(renderPage({}, "http://localhost/", "nonce")).rejects.toThrow("Cannot be drawn");
  await sleep(50);
  expect(unhandled).not.toHaveBeenCalled();
});
