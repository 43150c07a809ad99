// A static site on loopback, and headless Chromium to visit it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { shell } from "./kit.js";

/** @import { ServerResponse } from "node:http" */
/** @typedef {(response: ServerResponse, serve: () => Promise<void>) => unknown} Fault */

/**
 * Like many servers, it does not know the type of WebAssembly.
 * @type {Record<string, string>}
 */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? shell(".", "command -v chromium").trim(),
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(() => browser.close());

/**
 * A page with no cache or history, which is closed with the test.
 * @param {import("node:test").TestContext} t
 */
export async function newPage(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  return page;
}

/**
 * Serves a folder until the test ends, and keeps all that it is sent.
 * @param {import("node:test").TestContext} t
 * @param {string} folder
 * @param {Record<string, Fault>} faults what to do in place of serving some paths
 */
export async function serve(t, folder, faults = {}) {
  /** @type {{method: string, url: string, headers: string, body: string}[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method = "", url = "", rawHeaders } = request;
    requests.push({ method, url, headers: rawHeaders.join("\n"), body: await text(request) });
    const serveFile = async () => {
      const bytes = await readFile(join(folder, url)).catch(() => undefined);
      const type = TYPES[extname(url)] ?? "text/plain";
      response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes ?? "not found");
    };
    await (faults[url] ?? serveFile)(response, serveFile);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, requests };
}
