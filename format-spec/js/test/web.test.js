// The README's worker in Chromium: as plain modules, and through Vite.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { blocksOf, golden, newFolder } from "./kit.js";
import { newPage, serve } from "./site.js";

/** A project whose page asks about "apple" itself, and has the worker ask about "date". */
function project(specifier = "mayhap") {
  const folder = newFolder();
  const worker = blocksOf("format-spec/js/README.md").find(({ name }) => name === "worker.js");
  const files = {
    "worker.js": worker?.code ?? assert.fail(),
    "index.html": `<script type="module">
      import { open } from "mayhap";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.postMessage("date");
      worker.onmessage = async ({ data }) => {
        const filter = await open(fetch("/fruit.mayhap"));
        document.body.innerHTML = \`<p>\${filter.mayContain("apple")} \${JSON.stringify(data)}\`;
      };
    </script>`,
  };
  for (const [name, code] of Object.entries(files)) {
    writeFileSync(join(folder, name), code.replace('"mayhap"', `"${specifier}"`));
  }
  writeFileSync(join(folder, "fruit.mayhap"), golden("example"));
  cpSync("node_modules/mayhap", join(folder, "node_modules/mayhap"), { recursive: true });
  return folder;
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} origin
 */
async function checkAnswers(t, origin) {
  const page = await newPage(t);
  await page.goto(`${origin}/index.html`);
  assert.equal(await page.textContent("p"), 'true {"maybe":false}');
}

const PLAIN = "/node_modules/mayhap/src/web.js";

test("a page and a worker import it with no bundler", async (t) => {
  await checkAnswers(t, (await serve(t, project(PLAIN))).origin);
});

test("Vite bundles it", async (t) => {
  const root = project();
  await vite.build({ root, logLevel: "warn" });
  cpSync(join(root, "fruit.mayhap"), join(root, "dist/fruit.mayhap"));
  await checkAnswers(t, (await serve(t, join(root, "dist"))).origin);
});

test("Vite's development server serves it", async (t) => {
  const server = await vite.createServer({
    root: project(),
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  await checkAnswers(t, new URL(server.resolvedUrls?.local[0] ?? "").origin);
});

test("a missing mayhap.wasm is named, and the next opening tries again", async (t) => {
  let tries = 0;
  const { origin } = await serve(t, project(PLAIN), {
    "/node_modules/mayhap/dist/mayhap.wasm": (response, serveFile) =>
      tries++ === 0 ? response.end("<!doctype html>") : serveFile(),
  });
  const page = await newPage(t);
  await page.goto(`${origin}/blank`);
  const ask = () =>
    page.evaluate(async (entry) => {
      /** @type {typeof import("mayhap")} */
      const { open } = await import(entry);
      return (await open(fetch("/fruit.mayhap"))).mayContain("apple");
    }, PLAIN);
  await assert.rejects(ask, /mayhap\.wasm gave status 200, and no WebAssembly/);
  assert.deepEqual([await ask(), await ask(), tries], [true, true, 2]);
});
