import { once } from "node:events";
import { createServer } from "node:http";
import { lookup } from "mime-types";

/** Serves an exported site's files from a plain server, under a sub-path, for as long as `use` runs. */
export async function withStaticHost(files, use) {
  const missing = [];
  const server = createServer(({ url }, response) => {
    const name = decodeURIComponent(url.split("?")[0]).replace("/~me/my work/", "");
    if (!files[name]) missing.push(name);
    response.writeHead(files[name] ? 200 : 404, { "Content-Type": lookup(name) || "text/plain" }).end(files[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}/~me/my%20work/`, missing);
  } finally {
    server.close().closeAllConnections();
  }
}
