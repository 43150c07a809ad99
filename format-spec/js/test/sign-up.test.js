// Runs docs/browser.md: its commands build the site, and Chromium types into its form.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { blocksOf, follow, newFolder, shell } from "./kit.js";
import { newPage, serve } from "./site.js";

const PAGE = "docs/browser.md";
const LEAKED = ["hunter2", "contraseña"];
const GOOD = "plinth gravel ocelot 72";
const WARNING = /has leaked/;
const ALL_CLEAR = /is not among/;
const UNCHECKED = /not been checked/;
const FAILED = /could not be checked/;

const sha1 = (/** @type {string} */ text) => createHash("sha1").update(text).digest("hex");

const folder = newFolder();
const site = join(folder, "site");
const list = LEAKED.map((password) => `${sha1(password).toUpperCase()}:17043\r\n`);
writeFileSync(join(folder, "pwnedpasswords.txt"), list.join(""));
symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
follow(PAGE, folder);
for (const { language, code } of blocksOf(PAGE)) if (language === "sh") shell(folder, code);
const filter = readFileSync(join(site, "leaked.mayhap"));

/**
 * @param {import("node:test").TestContext} t
 * @param {Record<string, import("./site.js").Fault>} [faults]
 */
async function visit(t, faults) {
  const { origin, requests } = await serve(t, site, faults);
  const page = await newPage(t);
  /** @type {string[]} */
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto(`${origin}/signup.html`);
  const field = page.getByLabel("Password");
  const status = page.getByRole("status");
  return {
    page,
    field,
    requests,
    /** Of all that the page asked for, at any host. */
    urls,
    says: async () => (await status.textContent()) ?? "",
    comesToSay: (/** @type {RegExp} */ hasText) => status.filter({ hasText }).waitFor(),
    async type(/** @type {string} */ password) {
      await field.press("ControlOrMeta+A");
      await field.pressSequentially(password);
    },
  };
}

test("it fetches the filter once, warns at each key, and sends nothing more", async (t) => {
  const form = await visit(t);
  await form.type("h");
  await form.comesToSay(ALL_CLEAR);
  const loaded = [...form.urls];
  for (const password of LEAKED) {
    await form.type(password);
    assert.match(await form.says(), WARNING);
    await form.field.press("Backspace");
    assert.match(await form.says(), ALL_CLEAR);
  }
  await form.type(GOOD);
  assert.match(await form.says(), ALL_CLEAR);
  await form.page.waitForLoadState("networkidle");

  assert.deepEqual(form.urls, loaded);
  assert.equal(form.requests.filter(({ url }) => url === "/leaked.mayhap").length, 1);
  for (const { method, url, headers, body } of form.requests) {
    assert.match(`${method} ${url} ${body}`, /^GET \/(signup\.|leaked\.|mayhap\/)[\w./-]+ $/);
    assert.doesNotMatch(headers, /hunter|contrase|plinth/);
  }
  assert.equal(await form.field.evaluate((field) => Reflect.get(field, "spellcheck")), false);
});

test("a leaked password cannot be submitted, and a good one goes only in a body", async (t) => {
  const form = await visit(t);
  await form.page.getByLabel("E-mail").fill("ann@mail.example");
  await form.type("hunter2");
  await form.comesToSay(WARNING);
  await form.field.press("Enter");
  await form.type(GOOD);
  await Promise.all([form.page.waitForURL("**/signup"), form.field.press("Enter")]);
  const carriers = form.requests.filter((sent) => /hunter|plinth/.test(JSON.stringify(sent)));
  assert.deepEqual(
    carriers.map(({ method, url, body }) => [
      method,
      url,
      new URLSearchParams(body).get("password"),
    ]),
    [["POST", "/signup", GOOD]],
  );
});

test("what is typed before the filter arrives is checked when it does", async (t) => {
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  const form = await visit(t, { "/leaked.mayhap": (_, serveFile) => opened.then(serveFile) });
  await form.type("hunter2");
  assert.match(await form.says(), UNCHECKED);
  gate.emit("open");
  await form.comesToSay(WARNING);
});

/** @type {[string, string, import("./site.js").Fault][]} */
const FAULTS = [
  ["is missing", "/leaked.mayhap", (response) => response.writeHead(404).end()],
  ["is a web page", "/leaked.mayhap", (response) => response.end("<!doctype html>")],
  ["is cut off", "/leaked.mayhap", (response) => response.end(filter.subarray(0, -1))],
  [
    "is damaged",
    "/leaked.mayhap",
    (response) => response.end(Buffer.from(filter).fill(7, 150, 160)),
  ],
  ["never comes", "/leaked.mayhap", (response) => response.destroy()],
  ["is missing", "/mayhap/dist/mayhap.wasm", (response) => response.writeHead(404).end()],
];
for (const [what, path, fault] of FAULTS) {
  test(`if ${path} ${what}, no password looks fine`, async (t) => {
    const form = await visit(t, { [path]: fault });
    await form.type("hunter2");
    await form.comesToSay(FAILED);
    await form.type(GOOD);
    assert.match(await form.says(), FAILED);
  });
}

test("if the script does not run, no password looks fine", async (t) => {
  const form = await visit(t, {
    "/mayhap/src/web.js": (response) => response.writeHead(404).end(),
  });
  await form.type("hunter2");
  assert.match(await form.says(), UNCHECKED);
});

test("a password that cannot be read does not keep the verdict of the one before", async (t) => {
  const form = await visit(t);
  await form.type("hunter");
  await form.comesToSay(ALL_CLEAR);
  await form.page.evaluate(() => document.execCommand("insertText", false, "\ud83d"));
  assert.match(await form.says(), FAILED);
});
