import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Answers every https request of a browser context from a server on loopback, so that no real provider is asked.
 * `answer` gets the address that was wanted, and returns a body, with headers if it needs them.
 */
export async function standIn(context, answer = (url) => `<!doctype html><title>Stand-in</title><p>${url.host}</p>`) {
  const requests = [];
  const server = createServer((request, response) => {
    const given = answer(new URL(decodeURIComponent(request.url.slice(1))));
    response.writeHead(200, { "Content-Type": "text/html", ...given.headers }).end(given.body ?? given);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.on("close", () => server.close());
  await context.route(/^https:/, async (route) => {
    const [url, headers] = [route.request().url(), await route.request().allHeaders()];
    requests.push({ url, referer: headers.referer });
    const response = await route.fetch({ url: `http://127.0.0.1:${server.address().port}/${encodeURIComponent(url)}` });
    // Playwright would let any origin read an answer that does not say.
    const allowed = { "access-control-allow-origin": "https://nobody.example", ...response.headers() };
    await route.fulfill({ response, headers: allowed });
  });
  return requests;
}
